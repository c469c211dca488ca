/* What a host can change of a show. */
import * as z from 'zod/mini';
import { MOST_PRIZE_CHARACTERS, wedgesForRound } from './wedges';
import type { Wedge } from './wedges';

export const MOST_ROUNDS = 200;
export const MOST_AMOUNT = 1_000_000;
/** The wedges that take the prizes, in this order, which spreads them round the wheel. */
const PRIZE_PLACES = [2, 14, 8, 18, 6, 22];
export const MOST_PRIZES = PRIZE_PLACES.length;

export const houseSchema = z.object({
  /** Null is the format's usual number. */
  rounds: z.nullable(
    z.union([z.int().check(z.minimum(1), z.maximum(MOST_ROUNDS)), z.literal('all')]),
  ),
  isForPoints: z.boolean(),
  /** They repeat round the wheel. Without any, it has the usual ones. */
  amounts: z.array(z.int().check(z.minimum(1), z.maximum(MOST_AMOUNT))).check(z.maxLength(24)),
  hasPenalties: z.boolean(),
  prizes: z
    .array(z.string().check(z.minLength(1), z.maxLength(MOST_PRIZE_CHARACTERS)))
    .check(z.maxLength(MOST_PRIZES)),
  /** Answers are said aloud, and the host judges them. */
  isSpoken: z.boolean(),
});
export type House = z.infer<typeof houseSchema>;

export const USUAL_HOUSE: House = {
  rounds: null,
  isForPoints: false,
  amounts: [],
  hasPenalties: true,
  prizes: [],
  isSpoken: false,
};

export const CLASSROOM: House = {
  ...USUAL_HOUSE,
  rounds: 5,
  isForPoints: true,
  hasPenalties: false,
  isSpoken: true,
};

const USUAL_POINTS = [100, 20, 50, 30, 10, 40, 20, 60, 30, 10, 50, 40];
/** The middle amount of the usual wheel. */
const USUAL_AMOUNT = 700;

const amountsOf = ({ amounts, isForPoints }: House): readonly number[] =>
  amounts.length === 0 && isForPoints ? USUAL_POINTS : amounts;

/** A price or a prize of the usual show, as a round number in proportion to this wheel. */
export function inProportion(house: House, usual: number): number {
  const amounts = amountsOf(house).toSorted((one, other) => one - other);
  const middle = amounts[Math.floor(amounts.length / 2)];
  return middle === undefined
    ? usual
    : Math.max(1, Math.round(Number(((usual * middle) / USUAL_AMOUNT).toPrecision(1))));
}

export function wedgesFor(house: House, roundIndex: number): Wedge[] {
  const amounts = amountsOf(house);
  let cashCount = 0;
  return wedgesForRound(roundIndex).map((usual, place) => {
    if (usual.kind !== 'cash' && house.hasPenalties) {
      return usual;
    }
    const value =
      amounts[cashCount++ % amounts.length] ?? (usual.kind === 'cash' ? usual.value : USUAL_AMOUNT);
    const prize = house.prizes[PRIZE_PLACES.indexOf(place)];
    return prize === undefined ? { kind: 'cash', value } : { kind: 'cash', value, prize };
  });
}

/**
 * The amounts in what a host typed, or why it has none. A comma parts amounts, as in 100,200, unless
 * it can only be a thousands separator, as in 1,000 or in "500 1,500".
 */
export function readAmounts(typed: string): number[] | string {
  const words = typed.match(/[^\s,;]+(?:,[^\s,;]+)*/g) ?? [];
  const joined = words.map((word) =>
    words.length > 1 && /^\D?\d\d?,\d{3}$/.test(word)
      ? word.replace(',', '')
      : word.replace(/,(?=0\d\d\b)/g, ''),
  );
  const unclear = joined.join(' ').match(/\b\d,\d{3}\b/)?.[0];
  if (unclear) {
    return `“${unclear}” could be one amount or two. Leave the comma out, or put a space after it.`;
  }
  const figures = joined
    .flatMap((word) => word.split(','))
    .map((word) => word.replace(/^[$€£]/, ''));
  const wrong = figures.find(
    (figure) => !/^\d+$/.test(figure) || Number(figure) < 1 || Number(figure) > MOST_AMOUNT,
  );
  if (wrong !== undefined) {
    return `“${wrong}” is not a whole number from 1 to 1,000,000.`;
  }
  return figures.length > 24 ? 'The wheel has only 24 wedges.' : figures.map(Number);
}

/** The prizes in what a host typed, one to a line, or why they do not fit. */
export function readPrizes(typed: string): string[] | string {
  const prizes = typed
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const long = prizes.find(({ length }) => length > MOST_PRIZE_CHARACTERS);
  if (long !== undefined) {
    return `“${long}” is too long for a wedge, which takes ${MOST_PRIZE_CHARACTERS} characters.`;
  }
  return prizes.length > MOST_PRIZES ? `The wheel takes up to ${MOST_PRIZES} prizes.` : prizes;
}
