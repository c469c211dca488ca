import * as z from 'zod/mini';
import { PIECE_KINDS, RESOURCES } from './vocabulary';

const id = z.int().check(z.minimum(0));
const resource = z.enum(RESOURCES);
const count = z._default(z.int().check(z.minimum(0), z.maximum(24)), 0);
const cards = z.object({ wood: count, brick: count, sheep: count, wheat: count, ore: count });

export const playMoveSchema = z.discriminatedUnion('type', [
  /** `at` is a corner for a building, and an edge for a road or a ship. */
  z.object({ type: z.literal('BUILD'), kind: z.enum(PIECE_KINDS), at: id }),
  z.object({ type: z.literal('MOVE_SHIP'), from: id, to: id }),
  z.object({ type: z.literal('ROLL') }),
  z.object({ type: z.literal('END_TURN') }),
  z.object({ type: z.literal('BUY_CARD') }),
  z.object({ type: z.literal('PLAY_KNIGHT') }),
  z.object({ type: z.literal('PLAY_ROAD_BUILDING') }),
  z.object({ type: z.literal('PLAY_YEAR_OF_PLENTY') }),
  z.object({ type: z.literal('PLAY_MONOPOLY'), resource }),
  /** These two move one card each, which keeps the list of legal moves short. */
  z.object({ type: z.literal('TAKE'), resource }),
  z.object({ type: z.literal('DISCARD'), resource }),
  z.object({ type: z.literal('MOVE_ROBBER'), hex: id }),
  z.object({ type: z.literal('MOVE_PIRATE'), hex: id }),
  z.object({ type: z.literal('PIRATE_TO_FRAME') }),
  /** `at` is an edge. */
  z.object({ type: z.literal('PLACE_HARBOUR'), at: id }),
  z.object({ type: z.literal('STEAL'), from: id }),
  z.object({ type: z.literal('TRADE_BANK'), give: resource, take: resource }),
  /** `give` and `take` are from the mover's side. An offer that `isOpen` leaves one of them empty. */
  z.object({ type: z.literal('OFFER'), give: cards, take: cards, isOpen: z.optional(z.boolean()) }),
  z.object({ type: z.literal('COUNTER'), give: cards, take: cards }),
  /** The one who offered names the `partner` whose answer they take, and withdraws by `DECLINE`. */
  z.object({ type: z.literal('ACCEPT'), partner: z.optional(id) }),
  /** A rival who declines `forTurn` is left out of this turn's later offers. */
  z.object({ type: z.literal('DECLINE'), forTurn: z.optional(z.boolean()) }),
]);

export type PlayMove = z.infer<typeof playMoveSchema>;
export type MoveOf<Type extends PlayMove['type']> = Extract<PlayMove, { type: Type }>;

/** The moves that several seats may be free to make at the same time. */
const SHARED_MOVES: readonly string[] = ['DISCARD', 'TAKE', 'ACCEPT', 'DECLINE', 'COUNTER'];

/** A move as the charts get it. If it could be any of several seats', it says whose it is. */
export function withSeat<Move extends { readonly type: string }>(
  move: Move,
  seat: number | null = null,
): Move & { readonly seat?: number } {
  return seat !== null && SHARED_MOVES.includes(move.type) ? { ...move, seat } : move;
}

/** The seat that `withSeat` has put on an event. */
export function seatOn(event: { readonly type: string }): number | undefined {
  return 'seat' in event && typeof event.seat === 'number' ? event.seat : undefined;
}
