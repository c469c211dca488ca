import * as z from 'zod/mini';
import { hasPirate, isFog, isLand, isSea } from './board/board';
import type { Board } from './board/board';
import { groundSuits, piecesOn, siteOf, SITES } from './board/pieces';
import type { IslandsRefusal } from './refusal';
import { COLOURS, PIECE_KINDS } from './vocabulary';

const id = z.int().check(z.minimum(0));

export const tableMoveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('REVEAL'), hex: id }),
  z.object({
    type: z.literal('PLACE'),
    kind: z.enum(PIECE_KINDS),
    colour: z.enum(COLOURS),
    /** A corner for a building, an edge for a road or a ship. */
    at: id,
  }),
  z.object({ type: z.literal('REMOVE'), site: z.enum(SITES), at: id }),
  z.object({ type: z.literal('MOVE_ROBBER'), hex: id }),
  z.object({ type: z.literal('MOVE_PIRATE'), hex: id }),
  z.object({ type: z.literal('ROLL') }),
]);

export type TableMove = z.infer<typeof tableMoveSchema>;
type Placement = Extract<TableMove, { type: 'PLACE' }>;

function whyNotPlaced(board: Board, { kind, colour, at }: Placement): IslandsRefusal | undefined {
  if (kind === 'ship' && !board.hasShips) {
    return { code: 'noShips' };
  }
  if (!groundSuits(board, kind, at)) {
    return { code: 'wrongGround', kind };
  }
  const there = piecesOn(board, siteOf(kind))[at];
  const isUpgrade = kind === 'city' && there?.kind === 'settlement' && there.colour === colour;
  return there && !isUpgrade
    ? { code: 'inTheWay', colour: there.colour, kind: there.kind }
    : undefined;
}

/** The table keeps only the rules that wood and cardboard would. The group keeps the rest. */
export function whyNotOnTable(board: Board, move: TableMove): IslandsRefusal | undefined {
  switch (move.type) {
    case 'REVEAL':
      return isFog(board, move.hex) ? undefined : { code: 'noFogThere' };
    case 'PLACE':
      return whyNotPlaced(board, move);
    case 'REMOVE':
      return piecesOn(board, move.site)[move.at] ? undefined : { code: 'noPieceThere' };
    case 'MOVE_ROBBER':
      if (move.hex === board.robber) {
        return { code: 'robberAlreadyThere' };
      }
      return isLand(board, move.hex) ? undefined : { code: 'robberNeedsLand' };
    case 'MOVE_PIRATE':
      if (!hasPirate(board)) {
        return { code: 'noPirate' };
      }
      if (move.hex === board.pirate) {
        return { code: 'pirateAlreadyThere' };
      }
      return isSea(board, move.hex) ? undefined : { code: 'pirateNeedsSea' };
    case 'ROLL':
      return undefined;
  }
}

/** All but a roll, which does not depend on the board. */
export function tableMoves(board: Board): TableMove[] {
  const candidates: TableMove[] = [
    ...(['REVEAL', 'MOVE_ROBBER', 'MOVE_PIRATE'] as const).flatMap((type) =>
      board.tiles.map((_, hex) => ({ type, hex })),
    ),
    ...SITES.flatMap((site) =>
      piecesOn(board, site).map((_, at): TableMove => ({ type: 'REMOVE', site, at })),
    ),
    ...PIECE_KINDS.flatMap((kind) =>
      piecesOn(board, siteOf(kind)).flatMap((_, at) =>
        COLOURS.map((colour): TableMove => ({ type: 'PLACE', kind, colour, at })),
      ),
    ),
  ];
  return candidates.filter((move) => whyNotOnTable(board, move) === undefined);
}
