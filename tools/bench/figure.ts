export interface Figure {
  readonly name: string;
  /** With its unit. */
  readonly measured: string;
  readonly target?: string;
}

/** What each `*.bench.ts` file exports as its default. */
export type Benchmark = () => Promise<Figure[]>;

/** The value that this share of the samples does not pass. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}
