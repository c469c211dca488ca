import { copyBoard, isBuilding, isFog, isLand, isSea } from './board';
import type { Board, Piece } from './board';
import { geometryOf } from './geometry';
import { replacePiece } from './owned';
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

/** Puts a piece on a corner or an edge, or clears it. A ship that has moved there also leaves `from`. */
export function withPiece(
  board: Board,
  site: Site,
  at: number,
  piece: Piece | null,
  from?: number,
): Board {
  const changed = copyBoard(board);
  if (site === 'corner') {
    changed.buildings = replacePiece(board.buildings, at, piece, from);
  } else {
    changed.links = replacePiece(board.links, at, piece, from);
  }
  return changed;
}

/** Whether the ground can bear this kind of piece, whatever stands there or near it. */
export function groundSuits(board: Board, kind: PieceKind, at: number): boolean {
  const { corners, edges } = geometryOf(board.grid);
  const hexes = (isBuilding(kind) ? corners[at]?.hexes : edges[at]?.hexes) ?? [];
  const isOnRim = hexes.length === 1;
  for (const hex of hexes) {
    if (
      kind === 'ship' ? isSea(board, hex) || (isOnRim && !isFog(board, hex)) : isLand(board, hex)
    ) {
      return true;
    }
  }
  return false;
}
