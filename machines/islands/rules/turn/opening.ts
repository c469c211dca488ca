import { placePiece } from './building';
import { byId, geometryOf } from '../board/geometry';
import { payForHexes } from './income';
import { colourOf, withChanges, withTurn } from '../position';
import type { Position } from '../position';
import { afterOpeningAt } from '../special/special-rules';

const settlementsPlaced = ({ board }: Position): number => board.buildings.filter(Boolean).length;

/** A player's first settlement pays nothing, and the second a card for each hex. */
export function placeOpeningSettlement(position: Position, corner: number): Position {
  const opened = withChanges(position, { board: afterOpeningAt(position.board, corner) });
  const placed = withTurn(placePiece(opened, 'settlement', corner), { anchor: corner });
  const isSecond = settlementsPlaced(placed) > placed.players.length;
  const { hexes } = byId(geometryOf(placed.board.grid).corners, corner);
  return isSecond ? payForHexes(placed, hexes, 'one-card') : placed;
}

export function owesOpeningLink({ board, seat, turn }: Position): boolean {
  const edges = geometryOf(board.grid).corners[turn.anchor ?? -1]?.edges;
  return edges?.every((edge) => board.links[edge]?.colour !== colourOf(seat)) ?? false;
}

export function isOpeningOver(position: Position): boolean {
  return settlementsPlaced(position) === 2 * position.players.length;
}

/** Up the seats and back down, so that the last places twice running. */
export function nextToOpen(position: Position): number {
  const placed = settlementsPlaced(position);
  return Math.min(placed, 2 * position.players.length - 1 - placed);
}
