/* Rows of cells are usually a table. But every cell may be a puzzle, as in a grid of spelling words. */
import { isKnownColumn, proposeColumns, repeats, wordyColumns } from './columns';
import { EVEN, whether } from './guesses';
import type { Choices, Guesser } from './guesses';
import { standsOut } from './header';
import {
  columnOf,
  filledCells,
  isFilled,
  MOST_COLUMNS,
  ROWS_SAMPLED,
  shareOf,
  startsSmall,
  wordCount,
} from './rows';
import type { Columns, Row } from './rows';
import { isKnownCategory, isWordy } from './vocabulary';

export type Shape = NonNullable<Choices['shape']>;

export const SHAPES: Record<Shape, string> = {
  table: 'each row is one puzzle',
  grid: 'each cell is a puzzle',
  headedColumns: 'each column is a category, named at its top',
};

const NUMBER = /^\d+[.)]\s+/;

function scoreGrid(rows: readonly Row[]): number {
  const columns = wordyColumns(rows);
  const cells = columns.flatMap((column) => column.cells);
  if (
    columns.length > 1 &&
    columns.slice(1).every(({ cells }) => shareOf(cells, (cell) => NUMBER.test(cell)) > 0.8)
  ) {
    return 0.85;
  }
  const small = shareOf(cells, startsSmall);
  const areAlike =
    shareOf(cells, (cell) => wordCount(cell) <= 3) > 0.8 &&
    (rows.length === 1 || small < 0.3 || small > 0.7) &&
    !columns.some(
      (column) => repeats(column.cells) || (rows.length > 1 && isKnownColumn(column.cells)),
    );
  if (rows.length === 1 && columns.length > 2) {
    return columns.length > 3 || !cells.some(isKnownCategory) ? 0.85 : 0.45;
  }
  if (!areAlike || columns.length < 2 || rows.length === 1) {
    return 0;
  }
  if (columns.length === 2) {
    return cells.every((cell) => wordCount(cell) === 1) ? 0.35 : 0;
  }
  return new Set(rows.map((row) => filledCells(row).length)).size > 1 ? 0.75 : 0.6;
}

function scoreHeadedColumns([top, ...rest]: readonly Row[]): number {
  if (
    !top ||
    filledCells(top).length < 2 ||
    rest.length < 2 ||
    wordyColumns(rest).some(({ cells }) => repeats(cells) || isKnownColumn(cells))
  ) {
    return 0;
  }
  const isSetOff = top.cells.every(
    (cell, index) => !isFilled(cell) || standsOut(cell, columnOf(rest, index)),
  );
  if (shareOf(filledCells(top), isKnownCategory) > 0.6) {
    return 0.9;
  }
  // Such a row more often heads translations, or the forms of a verb.
  return isSetOff && filledCells(top).length > 2 ? 0.45 : 0;
}

/** A dash or an arrow between two words makes a pair of them. */
const IN_PAIRS = ['dash', 'mixed', 'equals', 'colon', 'question'];

/** `hasHeader` rules out a grid. The header is then the first of the rows. */
export function pickShape(all: readonly Row[], hasHeader: boolean, guesser: Guesser): Shape {
  const rows = all.slice(0, ROWS_SAMPLED);
  const headed = scoreHeadedColumns(rows);
  const mayBeGrid = !hasHeader && headed < EVEN && !IN_PAIRS.includes(guesser.taken.layout ?? '');
  return guesser.pick('shape', [
    { value: 'table', score: EVEN, says: SHAPES.table },
    { value: 'grid', score: mayBeGrid ? scoreGrid(rows) : 0, says: SHAPES.grid },
    { value: 'headedColumns', score: headed, says: SHAPES.headedColumns },
  ]);
}

/** One row for each cell, with the name of its column if it has one. */
export function cellByCell(rows: readonly Row[], labels: readonly string[] = []): Row[] {
  // A grid may number its cells, in them or in columns of their own.
  const isNumbered = (index: number): boolean =>
    index < MOST_COLUMNS && !columnOf(rows.slice(0, ROWS_SAMPLED), index).some(isWordy);
  const numbers = new Set(
    rows.length > 1 ? [...(rows[0]?.cells.keys() ?? [])].filter(isNumbered) : [],
  );
  return rows.flatMap((row) =>
    row.cells.flatMap((cell, index) => {
      const isEndOfSentence = index === row.cells.length - 1 && cell.startsWith(' ');
      const text = cell.trim().replace(isEndOfSentence ? /^and |\.$/g : NUMBER, '');
      return text === '' || numbers.has(index)
        ? []
        : { ...row, cells: [text, labels[index] ?? ''] };
    }),
  );
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => cells.length);
  const countOf = (width: number): number => widths.filter((other) => other === width).length;
  const split = [...new Set(widths)].filter((width) => width > 1);
  return split.sort((one, other) => countOf(other) - countOf(one) || one - other)[0] ?? 1;
}

/** A row typed as `Ready, set, go!,Phrase` has too many cells, and the spare ones are part of its text. */
export function withCommasRejoined(
  rows: readonly Row[],
  separator: string,
  labels?: readonly string[],
): readonly Row[] {
  const width = labels?.length ?? usualWidth(rows);
  const regular = rows.filter(({ cells }) => cells.length <= width);
  if (regular.length === rows.length) {
    return rows;
  }
  const [best] = proposeColumns(regular, labels).sort((one, other) => other.score - one.score);
  const categories = new Set(columnOf(regular, best.value.category ?? -1));
  return rows.map((row) => {
    let spare = row.cells.findLastIndex(isFilled) + 1 - width;
    const cells: string[] = [];
    for (const cell of row.cells) {
      const isSpare =
        spare > 0 &&
        cells.length > best.value.puzzle &&
        (labels ? isFilled(cell) : /^ +\S/.test(cell)) &&
        !categories.has(cell.trim());
      cells.push(isSpare ? `${cells.pop()}${separator}${cell}` : cell);
      spare -= Number(isSpare);
    }
    return { ...row, cells };
  });
}

/** A spreadsheet with merged cells has each category once, to the left of its first puzzle. */
export function filledDown(
  rows: readonly Row[],
  { puzzle, category }: Columns,
  guesser: Guesser,
): readonly Row[] {
  const sample = rows.slice(0, ROWS_SAMPLED);
  const named = columnOf(sample, category ?? -1);
  const isMerged =
    category !== null &&
    category < puzzle &&
    isFilled(sample[0]?.cells[category]) &&
    named.length <= 0.6 * sample.length &&
    new Set(named).size === named.length;
  const proposals = whether(
    0.65,
    'a category holds until the next one',
    'rows with an empty category have none',
  );
  if (!isMerged || !guesser.pick('fillsDown', proposals)) {
    return rows;
  }
  let section: string | undefined;
  return rows.map((row) => ({
    ...row,
    section: (section = row.cells[category]?.trim() || section),
  }));
}
