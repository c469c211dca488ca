import * as z from 'zod/mini';
import { deskMoveSchemas } from '../../kit';

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('FLIP'), square: z.int() }),
  /** `name` is a place in the set-up's list of names. */
  z.object({ type: z.literal('NAME'), name: z.int() }),
  deskMoveSchemas.adjustScore,
  deskMoveSchemas.giveTurn,
  deskMoveSchemas.judge,
  deskMoveSchemas.endEarly,
]);

export type Move = z.infer<typeof moveSchema>;

export const OUTCOMES = [
  'turned',
  'unlike',
  'paired',
  'named',
  'misnamed',
  'peeked',
  'swapped',
  'redone',
  'fizzled',
  'ruled',
  'won',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Cue {
  readonly type: Outcome;
}
