import * as z from 'zod/mini';
import { hasPirate, isFog, isLand, isSea } from './board';
import type { Board } from './board';
import { groundSuits, piecesOn, siteOf, SITES } from './pieces';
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

function whyNotPlaced(board: Board, { kind, colour, at }: Placement): string | undefined {
  if (kind === 'ship' && !board.hasShips) {
    return 'This scenario has no ships.';
  }
  if (!groundSuits(board, kind, at)) {
    return `A ${kind} needs revealed ${kind === 'ship' ? 'sea' : 'land'} beside it.`;
  }
  const there = piecesOn(board, siteOf(kind))[at];
  const isUpgrade = kind === 'city' && there?.kind === 'settlement' && there.colour === colour;
  return there && !isUpgrade ? `The ${there.colour} ${there.kind} is in the way.` : undefined;
}

/** The table keeps only the rules that wood and cardboard would. The group keeps the rest. */
export function whyNotOnTable(board: Board, move: TableMove): string | undefined {
  switch (move.type) {
    case 'REVEAL':
      return isFog(board, move.hex) ? undefined : 'There is no fog there.';
    case 'PLACE':
      return whyNotPlaced(board, move);
    case 'REMOVE':
      return piecesOn(board, move.site)[move.at] ? undefined : 'There is no piece there.';
    case 'MOVE_ROBBER':
      if (move.hex === board.robber) {
        return 'The robber is already there.';
      }
      return isLand(board, move.hex) ? undefined : 'The robber stands only on revealed land.';
    case 'MOVE_PIRATE':
      if (!hasPirate(board)) {
        return 'This scenario has no pirate.';
      }
      if (move.hex === board.pirate) {
        return 'The pirate is already there.';
      }
      return isSea(board, move.hex) ? undefined : 'The pirate sails only on revealed sea.';
    case 'ROLL':
      return undefined;
  }
}

export function tableMoves(board: Board): TableMove[] {
  const candidates: TableMove[] = [
    { type: 'ROLL' },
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
