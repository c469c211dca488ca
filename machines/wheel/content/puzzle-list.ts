import { inCapitals } from '../rules/letters';
import { whyUnplayable } from '../rules/puzzle';
import type { Puzzle } from '../rules/puzzle';

/** A puzzle as a file has it, and where: `categories[2].puzzles[7]`. */
export interface PuzzleRow {
  readonly place: string;
  readonly category: string;
  readonly text: unknown;
}

export interface SkippedRow {
  readonly place: string;
  readonly reason: string;
}

export interface PuzzleList {
  readonly puzzles: readonly Puzzle[];
  readonly skipped: readonly SkippedRow[];
}

/** Text as the board writes it: capitals, single spaces, straight quotes and plain hyphens. */
function tidy(text: string): string {
  return inCapitals(text)
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replaceAll('…', '...')
    .replace(/\p{Format}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Keeps the rows that can be played, and says of each other row why not. */
export function sortRows(rows: readonly PuzzleRow[]): PuzzleList {
  const puzzles: Puzzle[] = [];
  const skipped: SkippedRow[] = [];
  const placesSeen = new Map<string, string>();

  for (const { place, category, text } of rows) {
    if (typeof text !== 'string') {
      skipped.push({ place, reason: 'it is not text' });
      continue;
    }
    const answer = tidy(text);
    const earlier = placesSeen.get(answer);
    const reason = earlier === undefined ? whyUnplayable(answer) : `it repeats ${earlier}`;
    if (reason === undefined) {
      placesSeen.set(answer, place);
      puzzles.push({ category: tidy(category), answer });
    } else {
      skipped.push({ place, reason });
    }
  }
  return { puzzles, skipped };
}

export function describeSkipped({ place, reason }: SkippedRow): string {
  return `${place}: ${reason}`;
}
