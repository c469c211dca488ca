/* Where a game's cards came from and went, worked out from any seat's log. */
import { byId, countCards, geometryOf } from '../../../../machines/islands';
import type { Board, GameEvent } from '../../../../machines/islands';

/** Counts of cards. They have no kinds, since a stolen card's kind stays secret. */
export interface CardTally {
  /** From the land and Year of Plenty, and from rivals by a robbery or a Monopoly. */
  gained: number;
  tradedIn: number;
  tradedOut: number;
  stolen: number;
  discarded: number;
  /** Those that a roll would have paid, but for the robber. They never reached the hand. */
  blocked: number;
}

/** The board as it ends, but with the robber where it began. */
export type Ground = Pick<Board, 'grid' | 'tiles' | 'robber'>;

const NO_TALLY: CardTally = {
  gained: 0,
  tradedIn: 0,
  tradedOut: 0,
  stolen: 0,
  discarded: 0,
  blocked: 0,
};

function countHandovers(tallies: readonly CardTally[], event: GameEvent): void {
  const own = byId(tallies, event.seat);
  if (event.type === 'received') {
    own.gained += countCards(event.cards);
  } else if (event.type === 'discarded') {
    own.discarded += 1;
  } else if (event.type === 'stole') {
    own.gained += 1;
    byId(tallies, event.from).stolen += 1;
  } else if (event.type === 'monopolised') {
    own.gained += event.taken.reduce((sum, count) => sum + count, 0);
  } else if (event.type === 'tradedWithBank' || event.type === 'traded') {
    own.tradedIn += countCards(event.take);
    own.tradedOut += countCards(event.give);
    if (event.type === 'traded') {
      byId(tallies, event.partner).tradedIn += countCards(event.give);
      byId(tallies, event.partner).tradedOut += countCards(event.take);
    }
  }
}

function countBlocked(
  tallies: readonly CardTally[],
  log: readonly GameEvent[],
  ground: Ground,
): void {
  const { hexes } = geometryOf(ground.grid);
  const buildings = new Map<number, { seat: number; size: number }>();
  let { robber } = ground;
  for (const event of log) {
    if (event.type === 'built' && (event.kind === 'settlement' || event.kind === 'city')) {
      buildings.set(event.at, { seat: event.seat, size: event.kind === 'city' ? 2 : 1 });
    } else if (event.type === 'robberMoved') {
      robber = event.hex;
    } else if (event.type === 'rolled' && robber !== null) {
      const isRolled = ground.tiles[robber]?.number === event.total;
      const corners = isRolled ? byId(hexes, robber).corners : [];
      for (const { seat, size } of corners.flatMap((corner) => buildings.get(corner) ?? [])) {
        byId(tallies, seat).blocked += size;
      }
    }
  }
}

/** By seat. */
export function cardTallies(
  log: readonly GameEvent[],
  seatCount: number,
  ground: Ground,
): CardTally[] {
  const tallies = Array.from({ length: seatCount }, () => ({ ...NO_TALLY }));
  log.forEach((event) => countHandovers(tallies, event));
  countBlocked(tallies, log, ground);
  return tallies;
}
