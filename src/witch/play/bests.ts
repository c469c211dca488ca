import * as z from 'zod/mini';
import { parseWith } from '../../../machines/kit';
import type { WitchView } from '../../../machines/witch';
import { compareResults, resultSchema } from '../../app/records/results';
import type { Result } from '../../app/records/results';
import { createRemembered } from '../../app/storage/remembered';

const bestsSchema = z.object({
  version: z.literal(1),
  results: z.record(z.string(), resultSchema),
});

const [bests, changeBests] = createRemembered<z.infer<typeof bestsSchema>>({
  key: 'witch.bests',
  name: 'best scores',
  parse: (stored) => parseWith(bestsSchema, stored, 'the best scores'),
  initial: { version: 1, results: {} },
});

const keyOf = ({ theme, level }: WitchView): string => `${theme.id}/${level}`;

export function resultOf({ scores, attempts, lastMoveAt }: WitchView): Result {
  return { score: Math.max(...scores), attempts, time: lastMoveAt };
}

/** A best is one person's own work, on a whole board. */
function competes({ seats, isAssisted, isPractice }: WitchView): boolean {
  return seats.length === 1 && !isAssisted && !isPractice;
}

/** The best result on this theme and level, if this game competes with it. */
export function bestFor(view: WitchView): Result | undefined {
  return competes(view) ? bests().results[keyOf(view)] : undefined;
}

export function keepIfBest(view: WitchView): void {
  if (!view.isWon || !competes(view)) {
    return;
  }
  const result = resultOf(view);
  const best = bestFor(view);
  if (!best || compareResults(result, best) > 0) {
    changeBests({ results: { ...bests().results, [keyOf(view)]: result } });
  }
}
