import * as z from 'zod/mini';

/** How well one person did in one game. */
export const resultSchema = z.object({ score: z.int(), attempts: z.int(), time: z.number() });
export type Result = z.infer<typeof resultSchema>;

/** Above 0 if `one` is better: by score, then by fewer attempts, then by less time. */
export function compareResults(one: Result, other: Result): number {
  return one.score - other.score || other.attempts - one.attempts || other.time - one.time;
}
