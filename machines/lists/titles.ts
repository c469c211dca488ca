/* Finds the titles above a list, and a closing remark under it. */
import { whether } from './guesses';
import type { Guesser } from './guesses';
import { markedHeading } from './headings';
import { firstCell, isWide, ROWS_SAMPLED, shareOf } from './rows';
import type { Row } from './rows';
import { isWordy, titleScore } from './vocabulary';

const MOST_TITLES = 4;

interface Titles {
  readonly count: number;
  readonly score: number;
}

const isItem = ({ marker, section }: Row): boolean => marker !== undefined || section !== undefined;

/** How many rows come before the first that passes, if most of the later ones pass too. */
function countBefore(rows: readonly Row[], passes: (row: Row) => boolean): number {
  const count = rows.findIndex(passes);
  return count > 0 && count <= MOST_TITLES && shareOf(rows.slice(count), passes) > 0.8 ? count : 0;
}

/** Above a table, a puzzle without a category looks like a title, so it takes one more sign to be sure. */
function aboveTable(rows: readonly Row[], isAnnounced: boolean): Titles {
  const count = countBefore(rows, isWide);
  const isNumbered = rows.slice(count).every((row) => !isWordy(firstCell(row)));
  if (isAnnounced || isNumbered || rows[count]?.isAfterBlank) {
    return { count, score: 0.85 };
  }
  return { count, score: count === 1 && rows.length > 3 ? 0.55 : 0.4 };
}

/** The list's only blank line is near its top. */
function aboveGap(rows: readonly Row[], isAnnounced: boolean): Titles {
  const [gap, another] = rows.slice(1).filter((row) => row.isAfterBlank);
  const place = gap && !another ? rows.indexOf(gap) : 0;
  const count = place < MOST_TITLES && place < rows.length / 2 ? place : 0;
  const isAlone = count === 1 && !rows.slice(0, 1).some(isWide);
  return { count, score: isAnnounced ? 0.85 : isAlone ? 0.6 : 0.4 };
}

/** How many rows at the top are a title, where there is no header to say so. */
export function countTitles(all: readonly Row[], guesser: Guesser): number {
  const rows = all.slice(0, ROWS_SAMPLED);
  const [first, second] = rows;
  if (!first || !second) {
    return 0;
  }
  const byWording = markedHeading(first) === undefined ? titleScore(first.cells.join(' ')) : 0.9;
  const [best] = [
    { count: isWide(first) ? 0 : countBefore(rows, isItem), score: 0.85 },
    aboveTable(rows, byWording > 0),
    aboveGap(rows, byWording > 0),
    { count: isWide(first) ? 0 : 1, score: byWording },
  ]
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.score - one.score);
  if (!best) {
    return 0;
  }
  const proposals =
    best.count > 1
      ? whether(
          best.score,
          `the first ${best.count} lines are a title`,
          `the first ${best.count} lines are puzzles`,
        )
      : whether(best.score, `line ${first.line} is a title`, `line ${first.line} is a puzzle`);
  return guesser.pick('hasTitle', proposals) ? best.count : 0;
}

/** A last line that stands apart, and lacks the bullet or the cells that all the others have. */
export function hasRemark(rows: readonly Row[]): boolean {
  const [last, others] = [rows.at(-1), rows.slice(-ROWS_SAMPLED, -1)];
  if (!last?.isAfterBlank || others.length < 3 || last.marker !== undefined) {
    return false;
  }
  return (
    others.every(({ marker }) => marker !== undefined) || (!isWide(last) && others.every(isWide))
  );
}
