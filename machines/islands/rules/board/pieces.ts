import { changeBoard, isBuilding, isFog, isLand, isSea } from './board';
import type { Board, Piece } from './board';
import { replaced } from '../replaced';
import { geometryOf } from './geometry';
import type { PieceKind } from '../vocabulary';

/** Where pieces stand: buildings on corners, roads and ships on edges. */
export const SITES = ['corner', 'edge'] as const;
export type Site = (typeof SITES)[number];

export function siteOf(kind: PieceKind): Site {
  return isBuilding(kind) ? 'corner' : 'edge';
}

export function piecesOn(
  board: Pick<Board, 'buildings' | 'links'>,
  site: Site,
): readonly (Piece | null)[] {
  return site === 'corner' ? board.buildings : board.links;
}

/** Puts a piece on a corner or an edge, or clears it. */
export function withPiece(board: Board, site: Site, at: number, piece: Piece | null): Board {
  const pieces = replaced(piecesOn(board, site), at, piece);
  return changeBoard(board, site === 'corner' ? { buildings: pieces } : { links: pieces });
}

/** Whether the ground can bear this kind of piece, whatever stands there or near it. */
export function groundSuits(board: Board, kind: PieceKind, at: number): boolean {
  const { corners, edges } = geometryOf(board.grid);
  const hexes = (isBuilding(kind) ? corners : edges)[at]?.hexes ?? [];
  if (kind !== 'ship') {
    return hexes.some((hex) => isLand(board, hex));
  }
  const isOnClearRim = hexes.length === 1 && !hexes.some((hex) => isFog(board, hex));
  return isOnClearRim || hexes.some((hex) => isSea(board, hex));
}
