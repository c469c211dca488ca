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

/** The category of a puzzle that was given none. */
export const NO_CATEGORY = 'PUZZLE';

/** Far more than the board holds. The rest of a longer text is not worth the time to tidy it. */
const MOST_CHARACTERS_READ = 400;

/** Text as the board writes it: capitals, single spaces, straight quotes and plain hyphens. */
function tidy(text: string): string {
  return inCapitals(text.replace(/\s+/g, ' ').slice(0, MOST_CHARACTERS_READ))
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[‘’‚‛ʼ′´`‹›]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replaceAll('…', '...')
    .replace(/\p{Format}/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** Gives a row's puzzle, or the reason why it cannot be played. */
export type RowChecker = (row: PuzzleRow) => Puzzle | string;

/** A checker remembers what has passed it, and lets neither that nor `earlier` pass again. */
export function createRowChecker(earlier: readonly Puzzle[] = []): RowChecker {
  const placesSeen = new Map(earlier.map(({ answer }, index) => [answer, `puzzle ${index + 1}`]));
  return ({ place, category, text }) => {
    if (typeof text !== 'string') {
      return 'it is not text';
    }
    const answer = tidy(text);
    const twin = placesSeen.get(answer);
    const reason = twin === undefined ? whyUnplayable(answer) : `it repeats ${twin}`;
    if (reason !== undefined) {
      return reason;
    }
    placesSeen.set(answer, place);
    return { category: tidy(category) || NO_CATEGORY, answer };
  };
}

/** Keeps the rows that can be played, and says of each other row why not. */
export function sortRows(rows: readonly PuzzleRow[]): PuzzleList {
  const puzzles: Puzzle[] = [];
  const skipped: SkippedRow[] = [];
  const checkRow = createRowChecker();
  for (const row of rows) {
    const checked = checkRow(row);
    if (typeof checked === 'string') {
      skipped.push({ place: row.place, reason: checked });
    } else {
      puzzles.push(checked);
    }
  }
  return { puzzles, skipped };
}

export function describeSkipped({ place, reason }: SkippedRow): string {
  return `${place}: ${reason}`;
}
