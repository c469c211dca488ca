/* What a board is worth to a colour, now and a piece or two from now. */
import { isFog } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { byId, geometryOf } from '../rules/board/geometry';
import {
  leadsOn,
  LINK_KINDS,
  networkOf,
  piecesLeft,
  whyNotOnCorner,
  whyNotOnEdge,
} from '../rules/board/placement';
import type { Colour } from '../rules/vocabulary';

/** The ways, of 36, to roll a number. */
export function pipsOfNumber(number: number | null | undefined): number {
  return number ? 6 - Math.abs(7 - number) : 0;
}

/** There are none under the robber. */
export function pipsOfHex(board: Pick<Board, 'tiles' | 'robber'>, hex: number): number {
  return hex === board.robber ? 0 : pipsOfNumber(board.tiles[hex]?.number);
}

export function pipsAt(board: Pick<Board, 'grid' | 'tiles' | 'robber'>, corner: number): number {
  return byId(geometryOf(board.grid).corners, corner).hexes.reduce(
    (sum, hex) => sum + pipsOfHex(board, hex),
    0,
  );
}

export interface Prospects {
  /** The open corners that are reached now, with one more piece, with two, and so on. */
  readonly spots: readonly (readonly number[])[];
  /** The fewest pieces that would reveal a fog hex; Infinity if that is further than was looked. */
  readonly piecesToFog: number;
  /** Those of the spots that roads lead to. */
  readonly byRoad: readonly number[];
}

/** Looks outward from a colour's pieces, along roads alone and along ships alone. */
export function prospectsOf(board: Board, colour: Colour, furthest: number): Prospects {
  const { corners } = geometryOf(board.grid);
  const network = networkOf(board, colour);
  const isOpen = (corner: number): boolean => whyNotOnCorner(board, corner) === undefined;
  const isFoggy = (corner: number): boolean =>
    byId(corners, corner).hexes.some((hex) => isFog(board, hex));
  const spots = [network.filter(isOpen)];
  const byRoad: number[] = [];
  let piecesToFog = Infinity;

  for (const kind of LINK_KINDS) {
    const left = kind === 'ship' && !board.hasShips ? 0 : piecesLeft(board, colour, kind);
    let frontier = left > 0 ? network.filter((corner) => leadsOn(board, colour, kind, corner)) : [];
    const reached = frontier.slice();
    for (let pieces = 1; pieces <= Math.min(left, furthest); pieces += 1) {
      const onward: number[] = [];
      for (const id of frontier) {
        const { edges, neighbours } = byId(corners, id);
        for (let side = 0; side < edges.length; side += 1) {
          const next = byId(neighbours, side);
          if (whyNotOnEdge(board, kind, byId(edges, side)) !== undefined) {
            continue;
          }
          if (pieces < piecesToFog && (isFoggy(id) || isFoggy(next))) {
            piecesToFog = pieces;
          }
          if (!board.buildings[next] && !reached.includes(next)) {
            reached.push(next);
            onward.push(next);
          }
        }
      }
      const open = onward.filter(isOpen);
      (spots[pieces] ??= []).push(...open);
      if (kind === 'road') {
        byRoad.push(...open);
      }
      frontier = onward;
    }
  }
  return { spots, piecesToFog, byRoad };
}
