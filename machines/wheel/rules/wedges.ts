import * as z from 'zod/mini';

export const MOST_PRIZE_CHARACTERS = 20;

export const wedgeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('cash'),
    value: z.int().check(z.positive()),
    /** In the host's own words. A consonant that is on the board wins it, beside the value. */
    prize: z.optional(z.string().check(z.maxLength(MOST_PRIZE_CHARACTERS))),
  }),
  z.object({ kind: z.literal('bankrupt') }),
  z.object({ kind: z.literal('loseTurn') }),
]);

export type Wedge = z.infer<typeof wedgeSchema>;

/** The top wedge by round. Later rounds keep the last value. */
const TOP_VALUES = [2500, 3500, 3500, 5000];

/** Clockwise from the wedge that starts under the pointer. The penalties are a third apart. */
// prettier-ignore
const LAYOUT = [
  'top', 550, 800, 600, 'bankrupt', 900, 500, 700,
  650, 850, 500, 750, 'loseTurn', 800, 550, 700,
  600, 900, 500, 650, 'bankrupt', 750, 600, 700,
] as const;

export function wedgesForRound(roundIndex: number): Wedge[] {
  const topValue = TOP_VALUES[Math.min(roundIndex, TOP_VALUES.length - 1)];
  if (topValue === undefined) {
    throw new RangeError(`There is no round with the index ${roundIndex}.`);
  }
  return LAYOUT.map((entry) =>
    entry === 'bankrupt' || entry === 'loseTurn'
      ? { kind: entry }
      : { kind: 'cash', value: entry === 'top' ? topValue : entry },
  );
}
