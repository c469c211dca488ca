import type { Board } from './board';
import { byId, geometryOf } from './geometry';
import { ownedBy } from './owned';
import type { Colour, PieceKind } from '../vocabulary';

/** A place where a route can go on from one piece to another. */
interface Stop {
  /** The first of the ways out of here, each of which leads to the next. */
  ways: Way | undefined;
  /** How many of them have not been trimmed. */
  open: number;
  /** The longest dead end that has been trimmed from here. */
  tail: number;
  isReached: boolean;
}

/** A road or a ship, seen from one end. Both ends share its `piece`. */
interface Way {
  readonly to: Stop;
  readonly piece: { isUsed: boolean };
  readonly next: Way | undefined;
}

function addWay(from: Stop, to: Stop, piece: Way['piece']): void {
  from.ways = { to, piece, next: from.ways };
  from.open += 1;
}

/**
 * A colour's pieces as a graph. Roads and ships join only at its own building, so a bare corner has
 * a stop for each kind. A route never passes a rival's building, so there each piece has its own.
 */
function stopsOf(board: Board, colour: Colour): Stop[] {
  const { corners, edges } = geometryOf(board.grid);
  const stops: Stop[] = [];
  const shared = new Array<Stop | undefined>(2 * corners.length);

  function stopAt(corner: number, kind: PieceKind | undefined): Stop {
    const building = board.buildings[corner];
    const key = 2 * corner + (!building && kind === 'ship' ? 1 : 0);
    let stop = shared[key];
    if (!stop || (building && building.colour !== colour)) {
      stop = { ways: undefined, open: 0, tail: 0, isReached: false };
      shared[key] = stop;
      stops.push(stop);
    }
    return stop;
  }

  for (const edge of ownedBy(board.links, colour).places) {
    const ends = byId(edges, edge).corners;
    const kind = board.links[edge]?.kind;
    const one = stopAt(ends[0], kind);
    const other = stopAt(ends[1], kind);
    const piece = { isUsed: false };
    addWay(one, other, piece);
    addWay(other, one, piece);
  }
  return stops;
}

/** Trims a dead end back to its fork, and gives the longest route that lies in what is trimmed. */
function trim(end: Stop): number {
  for (let way = end.ways; way && end.open === 1; way = way.next) {
    if (!way.piece.isUsed) {
      const { to, piece } = way;
      const through = end.tail + 1 + to.tail;
      piece.isUsed = true;
      end.open -= 1;
      to.open -= 1;
      to.tail = Math.max(to.tail, end.tail + 1);
      return Math.max(through, trim(to));
    }
  }
  return 0;
}

/** Tries every way on. A route may end down the tail of any stop. */
function walkFrom(stop: Stop): number {
  let longest = stop.tail;
  stop.isReached = true;
  for (let way = stop.ways; way; way = way.next) {
    if (!way.piece.isUsed) {
      way.piece.isUsed = true;
      longest = Math.max(longest, 1 + walkFrom(way.to));
      way.piece.isUsed = false;
    }
  }
  return longest;
}

/** A route that comes up a stop's tail cannot also end down it. */
function routeFrom(stop: Stop): number {
  const { tail } = stop;
  stop.tail = 0;
  const length = tail + walkFrom(stop);
  stop.tail = tail;
  return length;
}

/**
 * The most roads and ships that can be walked in one go. A corner may be passed twice, as a ring
 * with a tail needs, but each piece counts once. Trimming measures all but the rings and the ways
 * between them, so only those are searched.
 */
export function longestRoute(board: Board, colour: Colour): number {
  const stops = stopsOf(board, colour);
  let longest = 0;
  for (const stop of stops) {
    longest = Math.max(longest, trim(stop));
  }
  // A route that began anywhere but at a fork or a tail could have begun sooner.
  for (const stop of stops) {
    if (stop.open > 2 || (stop.open > 0 && stop.tail > 0)) {
      longest = Math.max(longest, routeFrom(stop));
    }
  }
  // What those walks have missed is a bare ring, which may begin anywhere.
  for (const stop of stops) {
    if (stop.open > 0 && !stop.isReached) {
      longest = Math.max(longest, routeFrom(stop));
    }
  }
  return longest;
}
