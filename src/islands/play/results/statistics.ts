/* Where a game's cards came from and went, worked out from any seat's log. */
import { byId, COSTS, countCards, geometryOf } from '../../../../machines/islands';
import type { Board, GameEvent } from '../../../../machines/islands';

/** Counts of cards. They have no kinds, since a stolen card's kind stays secret. */
export interface CardTally {
  /** From the opening, rolls, discoveries, gold and Year of Plenty. */
  produced: number;
  /** From rivals, by a robbery or a Monopoly. */
  seized: number;
  tradedIn: number;
  tradedOut: number;
  spent: number;
  stolen: number;
  discarded: number;
  /** Lost to a rival's Monopoly. */
  monopolised: number;
  /** Those that a roll would have paid, but for the robber. They never reached the hand. */
  blocked: number;
}

/** The board as it ends, but with the robber where it began. */
export type Ground = Pick<Board, 'grid' | 'tiles' | 'robber'>;

const NO_TALLY: CardTally = {
  produced: 0,
  seized: 0,
  tradedIn: 0,
  tradedOut: 0,
  spent: 0,
  stolen: 0,
  discarded: 0,
  monopolised: 0,
  blocked: 0,
};

const ROAD_BUILDING_LINKS = 2;

function countHandovers(tallies: readonly CardTally[], event: GameEvent): void {
  const own = byId(tallies, event.seat);
  if (event.type === 'received') {
    own.produced += countCards(event.cards);
  } else if (event.type === 'discarded') {
    own.discarded += 1;
  } else if (event.type === 'stole') {
    own.seized += 1;
    byId(tallies, event.from).stolen += 1;
  } else if (event.type === 'monopolised') {
    event.taken.forEach((count, seat) => {
      own.seized += count;
      byId(tallies, seat).monopolised += count;
    });
  } else if (event.type === 'tradedWithBank' || event.type === 'traded') {
    own.tradedIn += countCards(event.take);
    own.tradedOut += countCards(event.give);
    if (event.type === 'traded') {
      byId(tallies, event.partner).tradedIn += countCards(event.give);
      byId(tallies, event.partner).tradedOut += countCards(event.take);
    }
  }
}

/**
 * The log does not say which pieces were free. Those of the opening are, and so are the links that
 * directly follow Road Building. If one of those found no place, then before a paid one can, the
 * player must roll, build on a corner or move a ship.
 */
function countSpending(tallies: readonly CardTally[], log: readonly GameEvent[]): void {
  const firstTurn = log.findIndex(({ type }) => type === 'turnBegan');
  let freeLinks = 0;
  for (const event of firstTurn === -1 ? [] : log.slice(firstTurn)) {
    const own = byId(tallies, event.seat);
    if (event.type === 'played' && event.card === 'roadBuilding') {
      freeLinks = ROAD_BUILDING_LINKS;
    } else if (event.type === 'bought') {
      own.spent += countCards(COSTS.development);
    } else if (event.type === 'built') {
      const isFree = freeLinks > 0 && (event.kind === 'road' || event.kind === 'ship');
      own.spent += isFree ? 0 : countCards(COSTS[event.kind]);
      freeLinks = isFree ? freeLinks - 1 : 0;
    } else if (['turnBegan', 'rolled', 'shipMoved'].includes(event.type)) {
      freeLinks = 0;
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
  countSpending(tallies, log);
  countBlocked(tallies, log, ground);
  return tallies;
}
