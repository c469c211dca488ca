import { hasPirate, isLand, isSea } from './board';
import { cardsOf, countCards, spread } from './cards';
import { byId, geometryOf } from './geometry';
import { publicPoints } from './points';
import { handOver, payBank, playerAt, seatOf, withPlayer, withTurn } from './position';
import type { Position } from './position';
import type { Resource } from './vocabulary';

export type Villain = 'robber' | 'pirate';

const SPARED_UP_TO_POINTS = 2;

export function demandDiscards(position: Position): Position {
  const players = position.players.map((player) => {
    const size = countCards(player.hand);
    return { ...player, discards: size > position.house.discardLimit ? Math.floor(size / 2) : 0 };
  });
  return { ...position, players };
}

export function owesDiscards({ players }: Position): boolean {
  return players.some(({ discards }) => discards > 0);
}

export function discard(position: Position, seat: number, resource: Resource): Position {
  const discards = playerAt(position, seat).discards - 1;
  return withPlayer(payBank(position, seat, cardsOf(resource)), seat, { discards });
}

/** The rivals with a building on a hex, for the robber, or with a ship on it, for the pirate. */
function rivalsAt({ board, seat }: Position, villain: Villain, hex: number): number[] {
  const { corners, edges } = byId(geometryOf(board.grid).hexes, hex);
  const pieces =
    villain === 'robber'
      ? corners.map((corner) => board.buildings[corner])
      : edges.map((edge) => board.links[edge]).filter((link) => link?.kind === 'ship');
  const owners = new Set(pieces.flatMap((piece) => (piece ? seatOf(piece.colour) : [])));
  return [...owners].filter((owner) => owner !== seat).sort();
}

/** The hexes that a villain may move to. A friendly one spares the weak, if it can. */
export function hexesFor(position: Position, villain: Villain): number[] {
  const { board, house } = position;
  const suits = (hex: number): boolean =>
    villain === 'robber' ? isLand(board, hex) : hasPirate(board) && isSea(board, hex);
  const hexes = [...board.tiles.keys()].filter((hex) => hex !== board[villain] && suits(hex));
  if (!house.friendlyRobber) {
    return hexes;
  }
  const harmless = hexes.filter((hex) =>
    rivalsAt(position, villain, hex).every(
      (rival) => publicPoints(position, rival) > SPARED_UP_TO_POINTS,
    ),
  );
  return harmless.length > 0 ? harmless : hexes;
}

export function moveVillain(position: Position, villain: Villain, hex: number): Position {
  const victims = rivalsAt(position, villain, hex).filter(
    (rival) => countCards(playerAt(position, rival).hand) > 0,
  );
  return withTurn({ ...position, board: { ...position.board, [villain]: hex } }, { victims });
}

/** The cards that a steal draws from, each as likely as the next. */
export function lootOf(position: Position, victim: number): Resource[] {
  return spread(playerAt(position, victim).hand);
}

export function steal(position: Position, victim: number, resource: Resource): Position {
  return withTurn(handOver(position, victim, position.seat, cardsOf(resource)), { victims: [] });
}
