import { inThousands } from '../../kit';
import { MAX_PAIRS, MAX_SIDE_LENGTH } from './limits';

/** Two texts that belong together, as they were typed. Either may still be empty. */
export interface PairRow {
  readonly left: string;
  readonly right: string;
  /** Its line in the list that was read last, unless it has been typed or changed since. */
  readonly line?: number;
}

export interface SortedRow extends PairRow {
  /** Why it is left out. */
  readonly reason?: string;
  /** Whether an earlier pair has one of its sides, so that the two are never dealt together. */
  readonly sharesSide: boolean;
}

const GRAPHEMES = new Intl.Segmenter();

/** Kinds of space, control characters and the way that accents are stored make no difference on a tile. */
export const tidySide = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

const isTooLong = (text: string): boolean =>
  text.length > MAX_SIDE_LENGTH &&
  [...GRAPHEMES.segment(text.slice(0, MAX_SIDE_LENGTH * 10))].length > MAX_SIDE_LENGTH;

function whyUnfit(sides: readonly string[]): string | undefined {
  if (sides.includes('')) {
    return sides.some(Boolean) ? 'it has only one side' : 'it is empty';
  }
  return sides.some(isTooLong) ? `a side has more than ${MAX_SIDE_LENGTH} characters` : undefined;
}

/** Each row, with the reason if it cannot be played. */
export function sortRows(rows: readonly PairRow[]): SortedRow[] {
  const pairs = new Set<string>();
  const known = new Set<string>();
  return rows.map((row) => {
    const sides = [row.left, row.right].map(tidySide);
    const key = JSON.stringify(sides.toSorted());
    const reason =
      whyUnfit(sides) ??
      (pairs.has(key) ? 'it repeats an earlier pair' : undefined) ??
      (pairs.size >= MAX_PAIRS
        ? `a theme holds at most ${inThousands(MAX_PAIRS)} pairs`
        : undefined);
    if (reason) {
      return { ...row, reason, sharesSide: false };
    }
    const sharesSide = sides.some((side) => known.has(side));
    pairs.add(key);
    sides.forEach((side) => known.add(side));
    return { ...row, sharesSide };
  });
}

export function playablePairs(rows: readonly PairRow[]): [left: string, right: string][] {
  return sortRows(rows)
    .filter(({ reason }) => !reason)
    .map(({ left, right }) => [tidySide(left), tidySide(right)]);
}
