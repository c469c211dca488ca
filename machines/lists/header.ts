/* Finds the row that names the columns. */
import { isKnownColumn, repeats } from './columns';
import { EVEN } from './guesses';
import type { Guesser } from './guesses';
import {
  columnOf,
  filledCells,
  firstCell,
  isInCapitals,
  isWide,
  MOST_COLUMNS,
  ROWS_SAMPLED,
  shareOf,
  startsSmall,
  wordCount,
} from './rows';
import type { Row } from './rows';
import {
  canHead,
  isHeading,
  isKnownCategory,
  isSureHeading,
  isWordy,
  plainly,
  titleScore,
} from './vocabulary';

/** A header is looked for, and titles are allowed, in this many rows at the top. */
const TOP_ROWS = 20;

/** Whether a cell is written unlike the cells below it. */
export function standsOut(cell: string, column: readonly string[]): boolean {
  return (
    column.length > 1 &&
    ((isInCapitals(cell) && !column.some(isInCapitals)) ||
      (!startsSmall(cell) && shareOf(column, startsSmall) > 0.9))
  );
}

/** "Word" and "Phrase" are categories too, and "solution" may stand beside its definition. */
function looksLikeData(cell: string, column: readonly string[]): boolean {
  const comesAgain = column.some((other) => other.toLowerCase() === cell.toLowerCase());
  return (
    (comesAgain && repeats([cell, ...column])) ||
    (isKnownCategory(cell) && isKnownColumn(column) && !canHead('category', cell)) ||
    (wordCount(cell) > 3 && !isHeading(cell))
  );
}

function scoreAlone(cell: string, column: readonly string[]): number {
  if (!canHead('puzzle', cell)) {
    return 0;
  }
  const isOddPuzzle =
    /s:?$|:$|^puzzle/i.test(cell) || shareOf(column, (other) => wordCount(other) > 1) > 0.5;
  return isOddPuzzle || standsOut(cell, column) ? 0.8 : 0.45;
}

export function headerScore(row: Row, below: readonly Row[]): number {
  // Lists that were joined end to end repeat their header.
  const body = below
    .slice(0, ROWS_SAMPLED)
    .filter(({ cells }) => cells.join() !== row.cells.join());
  const cells = row.cells
    .slice(0, MOST_COLUMNS)
    .flatMap((cell, index) =>
      cell.trim() === '' ? [] : { cell: cell.trim(), column: columnOf(body, index) },
    );
  if (cells.length === 1 && cells[0]) {
    return scoreAlone(cells[0].cell, cells[0].column);
  }
  const headings = cells.map(({ cell }) => cell).filter(isHeading);
  const data = cells.filter(({ cell, column }) => looksLikeData(cell, column));
  if (data.length > 0 && headings.length - data.length < 2) {
    return 0;
  }
  const headsNumbers = cells.some(
    ({ cell, column }) => isWordy(cell) && column.length > 1 && !column.some(isWordy),
  );
  if (headings.length >= Math.max(2, Math.min(3, cells.length / 2)) || headsNumbers) {
    return 0.95;
  }
  const isSetOff = cells.every(({ cell, column }) => standsOut(cell, column));
  if (headings.some(isSureHeading) || (isSetOff && headings.length > 0)) {
    return 0.85;
  }
  const named = headings.find((cell) => canHead('puzzle', cell) || canHead('category', cell));
  if (isSetOff) {
    return 0.6;
  }
  // "Cat" is short for a category, but far more often it is a cat.
  if (!named || plainly(named).length <= 3) {
    return 0;
  }
  return startsSmall(named) ? 0.45 : 0.55;
}

/** The index of the header among the rows, or -1. */
export function findHeader(rows: readonly Row[], guesser: Guesser): number {
  const top = rows.slice(0, TOP_ROWS);
  const isTable = top.some(isWide);
  const proposals = top.map((row, index) => {
    // Only titles stand above a header, and they are few, or narrower, or set apart.
    const above = top.slice(0, index);
    const isFirst = isTable
      ? index < 5 && above.every((other) => filledCells(other).length < filledCells(row).length)
      : above.every((other) => titleScore(firstCell(other)) > 0);
    const isPossible =
      isWide(row) === isTable && (isFirst || (row.isAfterBlank && (isTable || index < 4)));
    const score = isPossible ? headerScore(row, rows.slice(index + 1, index + ROWS_SAMPLED)) : 0;
    return {
      value: row.line,
      score: isFirst || score >= 0.8 ? score : 0,
      says: `line ${row.line} is a header`,
    };
  });
  const [best] = proposals.sort((one, other) => other.score - one.score);
  const none = { value: 0, score: EVEN, says: `line ${best?.value} is a puzzle` };
  const line = guesser.pick('header', best ? [none, best] : [none]);
  return top.findIndex((row) => row.line === line);
}
