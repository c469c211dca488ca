/* Finds the headings that part a list into sections. A heading is the category of the rows under it. */
import { whether } from './guesses';
import type { Guesser } from './guesses';
import { blocksOf, firstCell, isFilled, isInCapitals, isWide, shareOf, wordCount } from './rows';
import type { Row } from './rows';
import { isKnownCategory, namesGroup } from './vocabulary';

const MARKED =
  /^(?:#{1,6} +(.+?):?|(?:\*\*|__)(.+?):?(?:\*\*|__):?|\[(.+)\]|[-=*]{2,} *(.+?) *[-=*]{2,}|(.+):)$/;

/** The words of a row that is written as a heading: `Food:`, `## Food`, `[Food]` or `Category: Food`. */
export function markedHeading(row: Row): string | undefined {
  const text = isWide(row) || firstCell(row).length > 80 ? '' : firstCell(row);
  const [, label, named] = /^([^:]+):\s*(.+)$/.exec(text) ?? [];
  return label && namesGroup(label) ? named : MARKED.exec(text)?.slice(1).find(Boolean);
}

/** Its place in an outline: its bullet, its indent and its column. */
function levelOf({ marker, cells }: Row): string {
  const column = cells.findIndex(isFilled);
  return `${marker} ${column} ${/^[ \t]{2}|^\t/.test(cells[0] ?? '') && column === 0}`;
}

interface Headings {
  readonly rows: readonly Row[];
  readonly score: number;
}

function proposeHeadings(rows: readonly Row[]): Headings[] {
  const last = rows.at(-1);
  /** Those that pass the test, and stand alone above a row that does not. */
  const above = (passes: (row: Row) => boolean): Row[] =>
    rows.filter((row, index) => {
      const next = rows[index + 1];
      return next && passes(row) && !passes(next) && !isWide(row) && wordCount(firstCell(row)) <= 8;
    });
  const isOuter = (row: Row): boolean => last !== undefined && levelOf(row) !== levelOf(last);
  const outer = above(isOuter);
  const capitals = above((row) => isInCapitals(firstCell(row)));
  const leaders = blocksOf(rows).flatMap(([first, second]) =>
    first && second && !isWide(first) ? first : [],
  );
  const isTable = shareOf(rows, isWide) > 0.5;
  const marked = rows.filter((row) => markedHeading(row) !== undefined);

  const areKnown = (some: Row[]): boolean =>
    shareOf(some, (row) => isKnownCategory(firstCell(row))) >= 0.5;
  const areApart = (some: Row[]): boolean => some.slice(1).every((row) => row.isAfterBlank);
  const isOneLevel = new Set(outer.map(levelOf)).size === 1;
  return [
    { rows: marked, score: marked.length <= rows.length * 0.6 ? 0.95 : 0 },
    { rows: outer, score: isOneLevel ? 0.9 : 0.4 },
    { rows: capitals, score: areKnown(capitals) || areApart(capitals) ? 0.85 : 0.45 },
    { rows: leaders, score: areKnown(leaders) || isTable ? 0.8 : 0.4 },
  ].filter(({ rows: [first, second] }) => first && second && rows.indexOf(first) < 4);
}

export interface Sections {
  readonly headings: readonly Row[];
  readonly rows: readonly Row[];
}

export function findSections(all: readonly Row[], guesser: Guesser): Sections {
  const [best] = proposeHeadings(all).sort((one, other) => other.score - one.score);
  const lines =
    best?.rows
      .slice(0, 2)
      .map(({ line }) => line)
      .join(', ') ?? '';
  const which = `lines ${lines}${(best?.rows.length ?? 0) > 2 ? ' and the like' : ''}`.replace(
    /, (\d+)$/,
    ' and $1',
  );
  if (
    !best ||
    !guesser.pick(
      'hasHeadings',
      whether(best.score, `${which} are headings`, `${which} are puzzles`),
    )
  ) {
    return { headings: [], rows: all };
  }
  const headings = new Set(best.rows);
  const rows: Row[] = [];
  let section: string | undefined;
  for (const row of all) {
    if (headings.has(row)) {
      section = markedHeading(row) ?? firstCell(row);
    } else {
      rows.push({ ...row, section });
    }
  }
  return { headings: best.rows, rows };
}
