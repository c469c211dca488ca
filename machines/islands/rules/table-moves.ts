import * as z from 'zod/mini';
import { belongsTo, hasPirate, isFog, isLand, isSea } from './board/board';
import type { Board } from './board/board';
import { groundSuits, piecesOn, siteOf, SITES, withPiece } from './board/pieces';
import type { Site } from './board/pieces';
import { refusalFor } from './refusal';
import type { IslandsRefusal } from './refusal';
import { harbourPlaces, liftGift, placeHarbour } from './special/gifts';
import { afterClearing, afterOpeningAt } from './special/special-rules';
import { whyNotToFrame } from './turn/robbery';
import { COLOURS, PIECE_KINDS } from './vocabulary';
import type { Colour } from './vocabulary';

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
  z.object({ type: z.literal('PIRATE_TO_FRAME') }),
  z.object({ type: z.literal('PLACE_HARBOUR'), at: id }),
  z.object({ type: z.literal('ROLL') }),
]);

export type TableMove = z.infer<typeof tableMoveSchema>;
type Placement = Extract<TableMove, { type: 'PLACE' }>;

const FEWEST_COLOURS = 4;

/** A smaller group still has its pick of four colours. */
export const coloursFor = (players: number): Colour[] =>
  COLOURS.slice(0, Math.max(FEWEST_COLOURS, players));

/** A colour's first two settlements are its opening, and a ship takes the gift that it lands on. */
export function placeOnTable(board: Board, { kind, colour, at }: Placement): Board {
  const placed = withPiece(board, siteOf(kind), at, { kind, colour });
  const built = board.buildings.filter((building) => belongsTo(building, colour)).length;
  return kind === 'settlement' && built < 2 ? afterOpeningAt(placed, at) : liftGift(placed, colour);
}

export function removeFromTable(board: Board, site: Site, at: number): Board {
  return withPiece(site === 'corner' ? afterClearing(board, at) : board, site, at, null);
}

/** Whose waiting harbour could go on an edge. */
function harbourTaker(board: Board, at: number): Colour | undefined {
  return COLOURS.find((colour) => harbourPlaces(board, colour).some(({ edge }) => edge === at));
}

export function placeHarbourOnTable(board: Board, at: number): Board {
  const colour = harbourTaker(board, at);
  return colour ? placeHarbour(board, colour, at) : board;
}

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
export function whyNotOnTable(
  board: Board,
  colours: readonly Colour[],
  move: TableMove,
): IslandsRefusal | undefined {
  switch (move.type) {
    case 'REVEAL':
      return isFog(board, move.hex) ? undefined : { code: 'noFogThere' };
    case 'PLACE':
      return colours.includes(move.colour) ? whyNotPlaced(board, move) : { code: 'noSuchColour' };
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
    case 'PIRATE_TO_FRAME':
      return refusalFor(whyNotToFrame(board));
    case 'PLACE_HARBOUR':
      return harbourTaker(board, move.at) ? undefined : { code: 'noPlaceForHarbour' };
    case 'ROLL':
      return undefined;
  }
}

/** All but a roll, which does not depend on the board. */
export function tableMoves(board: Board, colours: readonly Colour[]): TableMove[] {
  const candidates: TableMove[] = [
    ...(['REVEAL', 'MOVE_ROBBER', 'MOVE_PIRATE'] as const).flatMap((type) =>
      board.tiles.map((_, hex) => ({ type, hex })),
    ),
    ...SITES.flatMap((site) =>
      piecesOn(board, site).map((_, at): TableMove => ({ type: 'REMOVE', site, at })),
    ),
    ...PIECE_KINDS.flatMap((kind) =>
      piecesOn(board, siteOf(kind)).flatMap((_, at) =>
        colours.map((colour): TableMove => ({ type: 'PLACE', kind, colour, at })),
      ),
    ),
    { type: 'PIRATE_TO_FRAME' },
    ...colours.flatMap((colour) =>
      harbourPlaces(board, colour).map(({ edge }): TableMove => ({
        type: 'PLACE_HARBOUR',
        at: edge,
      })),
    ),
  ];
  return candidates.filter((move) => whyNotOnTable(board, colours, move) === undefined);
}
