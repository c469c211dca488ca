import * as z from 'zod/mini';

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('FLIP'), square: z.int() }),
  /** `name` is a place in the set-up's list of names. */
  z.object({ type: z.literal('NAME'), name: z.int() }),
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
  'won',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Cue {
  readonly type: Outcome;
}
