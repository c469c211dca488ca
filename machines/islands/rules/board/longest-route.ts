import { belongsTo } from './board';
import type { Board } from './board';
import { byId, geometryOf } from './geometry';
import { networkOf } from './placement';
import type { Colour, PieceKind } from '../vocabulary';

/** Whether a route just passes through a corner. One that began there could have begun sooner. */
function isMidRoute(board: Board, colour: Colour, corner: number): boolean {
  const building = board.buildings[corner];
  const kinds = byId(geometryOf(board.grid).corners, corner)
    .edges.filter((edge) => belongsTo(board.links[edge], colour))
    .map((edge) => board.links[edge]?.kind);
  return kinds.length === 2 && (building ? building.colour === colour : kinds[0] === kinds[1]);
}

/**
 * The most roads and ships that can be walked in one go. A corner may be passed twice, as a ring
 * with a tail needs, but each piece counts once.
 */
export function longestRoute(board: Board, colour: Colour): number {
  const { corners } = geometryOf(board.grid);
  const walked: number[] = [];
  const isReached = new Uint8Array(corners.length);

  function walkFrom(id: number, cameBy: PieceKind | undefined): number {
    const building = board.buildings[id];
    isReached[id] = 1;
    // A route may begin or end at a rival's building, and never pass through one.
    if (cameBy && building && building.colour !== colour) {
      return 0;
    }
    const { edges, neighbours } = byId(corners, id);
    let longest = 0;
    for (let side = 0; side < edges.length; side += 1) {
      const edge = byId(edges, side);
      const link = board.links[edge];
      if (
        link &&
        link.colour === colour &&
        (!cameBy || building || link.kind === cameBy) &&
        !walked.includes(edge)
      ) {
        walked.push(edge);
        longest = Math.max(longest, 1 + walkFrom(byId(neighbours, side), link.kind));
        walked.pop();
      }
    }
    return longest;
  }

  const network = networkOf(board, colour);
  let longest = 0;
  for (const corner of network.filter((id) => !isMidRoute(board, colour, id))) {
    longest = Math.max(longest, walkFrom(corner, undefined));
  }
  // What those walks have missed is a bare ring, which may begin anywhere.
  for (const corner of network) {
    longest = isReached[corner] ? longest : Math.max(longest, walkFrom(corner, undefined));
  }
  return longest;
}
