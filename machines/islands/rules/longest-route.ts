import type { Board } from './board';
import { byId, geometryOf } from './geometry';
import type { Colour, PieceKind } from './vocabulary';

/**
 * The most roads and ships that can be walked in one go. A corner may be passed twice, as a ring
 * with a tail needs, but each piece counts once.
 */
export function longestRoute(board: Board, colour: Colour): number {
  const { corners, edges } = geometryOf(board.grid);
  const walked = new Set<number>();

  function walkFrom(id: number, cameBy: PieceKind | undefined): number {
    const building = board.buildings[id];
    // A route may begin or end at a rival's building, and never pass through one.
    if (cameBy && building && building.colour !== colour) {
      return 0;
    }
    const corner = byId(corners, id);
    let longest = 0;
    corner.edges.forEach((edge, side) => {
      const link = board.links[edge];
      if (
        link?.colour === colour &&
        !walked.has(edge) &&
        (!cameBy || building || link.kind === cameBy)
      ) {
        walked.add(edge);
        longest = Math.max(longest, 1 + walkFrom(byId(corner.neighbours, side), link.kind));
        walked.delete(edge);
      }
    });
    return longest;
  }

  const ends = new Set(
    edges.flatMap(({ id, corners }) => (board.links[id]?.colour === colour ? corners : [])),
  );
  return Math.max(0, ...[...ends].map((corner) => walkFrom(corner, undefined)));
}
