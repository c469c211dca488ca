import * as z from 'zod/mini';
import { parseWith } from '../../machines/kit';
import type { Setup } from '../../machines/witch';
import { createRemembered } from '../app/storage/remembered';

const resultSchema = z.object({ score: z.int(), attempts: z.int(), time: z.number() });
export type Result = z.infer<typeof resultSchema>;

const bestsSchema = z.object({
  version: z.literal(1),
  results: z.record(z.string(), resultSchema),
});
const preferencesSchema = z.object({ version: z.literal(1), hasClues: z.boolean() });

export const [preferences, changePreferences] = createRemembered<z.infer<typeof preferencesSchema>>(
  {
    key: 'witch.preferences',
    name: 'choice of clues',
    parse: (stored) => parseWith(preferencesSchema, stored, 'the preferences'),
    initial: { version: 1, hasClues: true },
  },
);

const [bests, changeBests] = createRemembered<z.infer<typeof bestsSchema>>({
  key: 'witch.bests',
  name: 'best scores',
  parse: (stored) => parseWith(bestsSchema, stored, 'the best scores'),
  initial: { version: 1, results: {} },
});

const keyOf = ({ theme, level }: Setup): string => `${theme.id}/${level}`;

/** Above 0 if `one` is better: by score, then by fewer attempts, then by less time. */
export function compareResults(one: Result, other: Result): number {
  return one.score - other.score || other.attempts - one.attempts || other.time - one.time;
}

export function bestFor(setup: Setup): Result | undefined {
  return bests().results[keyOf(setup)];
}

export function keepIfBest(setup: Setup, result: Result): void {
  const best = bestFor(setup);
  if (!best || compareResults(result, best) > 0) {
    changeBests({ results: { ...bests().results, [keyOf(setup)]: result } });
  }
}
