/* What a board is worth to a colour, now and a piece or two from now. */
import { sizeOf } from '../rules/board';
import type { Board } from '../rules/board';
import { byId, geometryOf } from '../rules/geometry';
import {
  fogAt,
  leadsOn,
  LINK_KINDS,
  piecesLeft,
  whyNotOnCorner,
  whyNotOnEdge,
} from '../rules/placement';
import type { Colour, Terrain } from '../rules/vocabulary';

/** The ways, of 36, to roll a hex's number. There are none under the robber. */
export function pipsOfHex(board: Pick<Board, 'tiles' | 'robber'>, hex: number): number {
  const number = board.tiles[hex]?.number;
  return number && hex !== board.robber ? 6 - Math.abs(7 - number) : 0;
}

export function pipsAt(board: Pick<Board, 'grid' | 'tiles' | 'robber'>, corner: number): number {
  return byId(geometryOf(board.grid).corners, corner).hexes.reduce(
    (sum, hex) => sum + pipsOfHex(board, hex),
    0,
  );
}

export function outputOf(
  board: Board,
  colour: Colour,
): { own: number; rivals: number; kinds: number } {
  const kinds = new Set<Terrain | undefined>();
  let [own, rivals] = [0, 0];
  for (const { id, hexes } of geometryOf(board.grid).corners) {
    const building = board.buildings[id];
    if (building?.colour === colour) {
      own += sizeOf(building) * pipsAt(board, id);
      hexes
        .filter((hex) => pipsOfHex(board, hex) > 0)
        .forEach((hex) => kinds.add(board.tiles[hex]?.terrain));
    } else if (building) {
      rivals += sizeOf(building) * pipsAt(board, id);
    }
  }
  return { own, rivals, kinds: kinds.size };
}

export interface Prospects {
  /** The open corners that are reached now, with one more piece, and with two. */
  readonly spots: readonly [number[], number[], number[]];
  /** Whether one more piece would reveal a fog hex. */
  readonly isNearFog: boolean;
}

export function prospectsOf(board: Board, colour: Colour): Prospects {
  const { corners, edges } = geometryOf(board.grid);
  const reached = new Set(
    edges.flatMap(({ id, corners }) => (board.links[id]?.colour === colour ? corners : [])),
  );
  const homes = corners.flatMap(({ id }) => (board.buildings[id]?.colour === colour ? id : []));
  const spots: Prospects['spots'] = [[...reached], [], []];
  let isNearFog = false;

  for (const kind of LINK_KINDS) {
    const left = piecesLeft(board, colour, kind);
    let frontier = [...reached, ...homes].filter((corner) => leadsOn(board, colour, kind, corner));
    for (const pieces of [1, 2].slice(0, left)) {
      frontier = frontier.flatMap((id) => {
        const corner = byId(corners, id);
        return corner.neighbours.filter((next, side) => {
          const edge = byId(corner.edges, side);
          const isFree = whyNotOnEdge(board, kind, edge) === undefined;
          isNearFog ||= isFree && pieces === 1 && fogAt(board, edge).length > 0;
          return isFree && !board.buildings[next];
        });
      });
      byId(spots, pieces).push(...frontier);
    }
  }
  const open = (ids: number[]): number[] =>
    ids.filter((id) => whyNotOnCorner(board, id) === undefined);
  return { spots: [open(spots[0]), open(spots[1]), open(spots[2])], isNearFog };
}
