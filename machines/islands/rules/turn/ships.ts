import { belongsTo } from '../board/board';
import type { Board } from '../board/board';
import { byId, geometryOf } from '../board/geometry';
import type { Corner } from '../board/geometry';
import { ownedBy } from '../board/owned';
import { withPiece } from '../board/pieces';
import { isBesidePirate, leadsOn } from '../board/placement';
import { colourOf } from '../position';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import type { Colour } from '../vocabulary';

export const liftShip = (board: Board, edge: number): Board => withPiece(board, 'edge', edge, null);

/** A colour's ships, but for one that might be lifted. */
interface Fleet {
  readonly board: Board;
  readonly corners: readonly Corner[];
  readonly colour: Colour;
  readonly but: number;
}

const isHome = ({ board, colour }: Fleet, corner: number): boolean =>
  belongsTo(board.buildings[corner], colour);

function hasShipOn({ board, colour, but }: Fleet, edge: number): boolean {
  const link = board.links[edge];
  return link ? edge !== but && link.kind === 'ship' && link.colour === colour : false;
}

const isLoose = (fleet: Fleet, end: number): boolean =>
  !isHome(fleet, end) && !byId(fleet.corners, end).edges.some((edge) => hasShipOn(fleet, edge));

/** Whether ships lead from one corner to another without passing a building. */
function reaches(fleet: Fleet, from: number, goal: number): boolean {
  const found = [from];
  for (const here of found) {
    if (isHome(fleet, here)) {
      continue;
    }
    const { edges, neighbours } = byId(fleet.corners, here);
    for (let side = 0; side < edges.length; side += 1) {
      if (hasShipOn(fleet, byId(edges, side))) {
        const next = byId(neighbours, side);
        if (next === goal) {
          return true;
        }
        if (!found.some((corner) => corner === next)) {
          found.push(next);
        }
      }
    }
  }
  return false;
}

/**
 * Whether a line of ships can go on from `here` to a building, repeating no corner, and then from
 * its `otherEnd` to a second building.
 */
function joinsHomes(fleet: Fleet, line: number[], here: number, otherEnd: number | null): boolean {
  if (isHome(fleet, here)) {
    return otherEnd === null || joinsHomes(fleet, line, otherEnd, null);
  }
  const { edges, neighbours } = byId(fleet.corners, here);
  let isJoined = false;
  for (let side = 0; side < edges.length && !isJoined; side += 1) {
    const next = byId(neighbours, side);
    if (hasShipOn(fleet, byId(edges, side)) && !line.some((corner) => corner === next)) {
      line.push(next);
      isJoined = joinsHomes(fleet, line, next, otherEnd);
      line.pop();
    }
  }
  return isJoined;
}

/**
 * Whether a ship ends its line, or closes a loop. Rivals' buildings count for nothing here, which
 * is why a closed line stays closed when one is built on it.
 */
function isOpenEnded(board: Board, colour: Colour, edge: number): boolean {
  const { corners, edges } = geometryOf(board.grid);
  const fleet = { board, corners, colour, but: edge };
  const ends = byId(edges, edge).corners;
  if (isLoose(fleet, ends[0]) || isLoose(fleet, ends[1])) {
    return true;
  }
  const from = isHome(fleet, ends[0]) ? ends[1] : ends[0];
  const to = from === ends[0] ? ends[1] : ends[0];
  return reaches(fleet, from, to) && !joinsHomes(fleet, [from, to], from, to);
}

export function whyNotLifted(
  { board, seat, turn }: Position,
  edge: number,
): BrokenRule | undefined {
  const ship = board.links[edge];
  if (!ship || ship.kind !== 'ship' || ship.colour !== colourOf(seat)) {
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

/** The edges that no ship could be put on once this one is lifted, since it alone leads to them. */
export function cutOffBy(board: Board, colour: Colour, ship: number): number[] {
  const { corners, edges } = geometryOf(board.grid);
  const lost: number[] = [];
  for (const end of byId(edges, ship).corners) {
    if (!leadsOn(board, colour, 'ship', end, ship)) {
      const { edges: sides, neighbours } = byId(corners, end);
      sides.forEach((edge, side) => {
        if (!leadsOn(board, colour, 'ship', byId(neighbours, side), ship)) {
          lost.push(edge);
        }
      });
    }
  }
  return lost;
}

export function liftableShips(position: Position): number[] {
  const { board, seat } = position;
  const { places, ships } = ownedBy(board.links, colourOf(seat));
  return ships === 0 ? [] : places.filter((edge) => whyNotLifted(position, edge) === undefined);
}
