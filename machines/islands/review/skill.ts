import type { Mistake, Verdict } from './verdicts';

/** How well one seat chose. */
export interface Skill {
  readonly choices: number;
  readonly totalLoss: number;
  readonly meanLoss: number;
  /** The costliest first. */
  readonly mistakes: readonly (Mistake & { readonly move: number })[];
}

export function skillOf(verdicts: readonly Verdict[], seat: number): Skill {
  const own = verdicts.filter((verdict) => verdict.seat === seat);
  const totalLoss = own.reduce((sum, { loss }) => sum + loss, 0);
  return {
    choices: own.length,
    totalLoss,
    meanLoss: totalLoss / Math.max(1, own.length),
    mistakes: own
      .flatMap(({ move, mistake }) => (mistake ? { ...mistake, move } : []))
      .sort((one, other) => other.loss - one.loss),
  };
}
