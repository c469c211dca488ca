export interface Figure {
  readonly name: string;
  /** With its unit. */
  readonly measured: string;
  /** Only for what does not depend on the machine's speed. The run fails if it is not kept. */
  readonly limit?: { readonly text: string; readonly isKept: boolean };
}

/** What each `*.bench.ts` file exports as its default. */
export type Benchmark = () => Promise<Figure[]>;

/** The value that this share of the samples does not pass. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

/** A rate with its 95% Wilson interval. */
export function rateOf(hits: number, trials: number): string {
  const z = 1.96;
  const middle = (hits + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  const percent = (share: number): string => (100 * share).toFixed(1);
  return `${hits} of ${trials}, ${percent(hits / trials)}% (${percent(middle - reach)} to ${percent(middle + reach)})`;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, each) => sum + each, 0) / samples.length;
}
