import { belongsTo } from '../board/board';
import type { Board } from '../board/board';
import { byId, geometryOf } from '../board/geometry';
import { withPiece } from '../board/pieces';
import { isBesidePirate } from '../board/placement';
import { colourOf } from '../position';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import type { Colour } from '../vocabulary';

export const liftShip = (board: Board, edge: number): Board => withPiece(board, 'edge', edge, null);

/**
 * Whether a ship ends its line, or closes a loop. Rivals' buildings count for nothing here, which
 * is why a closed line stays closed when one is built on it.
 */
function isOpenEnded(board: Board, colour: Colour, edge: number): boolean {
  const { corners, edges } = geometryOf(board.grid);
  const [one, other] = byId(edges, edge).corners;
  const isHome = (corner: number): boolean => belongsTo(board.buildings[corner], colour);

  /** By any ship but the one in question. */
  function oneShipFrom(id: number): number[] {
    const corner = byId(corners, id);
    return corner.neighbours.filter((_, side) => {
      const by = byId(corner.edges, side);
      const link = board.links[by];
      return link && by !== edge && link.kind === 'ship' && link.colour === colour;
    });
  }

  /** Whether some line of ships, which stops at a building and repeats no corner, ends well. */
  function sails(line: readonly number[], endsWell: (line: readonly number[]) => boolean): boolean {
    const here = byId(line, line.length - 1);
    const onward = isHome(here) ? [] : oneShipFrom(here).filter((next) => !line.includes(next));
    return endsWell(line) || onward.some((next) => sails([...line, next], endsWell));
  }

  if ([one, other].some((end) => !isHome(end) && oneShipFrom(end).length === 0)) {
    return true;
  }
  const [from, to] = isHome(one) ? [other, one] : [one, other];
  const closesLoop = sails([from], (line) => line.at(-1) === to);
  const endsAtHome = (line: readonly number[]): boolean => isHome(byId(line, line.length - 1));
  return (
    closesLoop &&
    !sails([to, from], (line) => endsAtHome(line) && sails(line.toReversed(), endsAtHome))
  );
}

export function whyNotLifted(
  { board, seat, turn }: Position,
  edge: number,
): BrokenRule | undefined {
  const ship = board.links[edge];
  if (ship?.kind !== 'ship' || ship.colour !== colourOf(seat)) {
    return 'noShipThere';
  }
  if (turn.hasMovedShip) {
    return 'shipAlreadyMoved';
  }
  if (turn.newShips.includes(edge)) {
    return 'shipIsNew';
  }
  if (isBesidePirate(board, edge)) {
    return 'pirateHoldsShip';
  }
  return isOpenEnded(board, ship.colour, edge) ? undefined : 'shipNotAtOpenEnd';
}
