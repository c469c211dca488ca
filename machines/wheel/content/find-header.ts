import { filledCells, isFilled, shareOf } from './grid';
import type { GridRow } from './grid';
import { canHead, isSureHeading, isWordy, soundsLikeTitle } from './vocabulary';

/** A header is looked for, and titles are allowed, in this many rows at the top. */
export const TOP_ROWS = 20;

const isHeading = (cell: string): boolean =>
  canHead('puzzle', cell) || canHead('category', cell) || canHead('other', cell);

function namesBothColumns({ cells }: GridRow): boolean {
  return (
    cells.some((cell) => canHead('puzzle', cell)) && cells.some((cell) => canHead('category', cell))
  );
}

/** "Phrase" and "Puzzle" are categories too, but a heading does not come again in its column. */
function readsAsHeader(row: GridRow, below: readonly GridRow[]): boolean {
  const headings = row.cells.filter(
    (cell, index) =>
      isHeading(cell) &&
      !below.some(({ cells }) => cells[index] === cell && cells.join() !== row.cells.join()),
  );
  const isAllHeadings = headings.length === filledCells(row).length;
  return (
    headings.some(isSureHeading) ||
    (isAllHeadings && headings.length > 1) ||
    (isAllHeadings && headings.some((cell) => /^\s*(phrase|text|word)s?:?\s*$/i.test(cell)))
  );
}

/** The index of the header among the rows, or -1. */
export function findHeader(rows: readonly GridRow[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const both = top.findIndex(namesBothColumns);
  if (both >= 0) {
    return both;
  }
  const isWide = (row: GridRow): boolean => filledCells(row).length > 1;
  const firstWide = top.findIndex(isWide);
  return top.findIndex((row, index) => {
    const above = top[index - 1];
    const isSetApart = !above || above.line < row.line - 1 || soundsLikeTitle(above.cells.join(''));
    const isInPlace =
      firstWide >= 0
        ? index === firstWide || (isSetApart && isWide(row))
        : // In one column, "Answer" may be a word to guess, so it must stand at the very top.
          index === 0 ||
          (index < 4 && (isSetApart || /^\s*puzzles?\s*$/i.test(row.cells.join(''))));
    return isInPlace && readsAsHeader(row, rows.slice(index + 1, index + 200));
  });
}

/** How many rows at the top are a title, where there is no header to say so. */
export function countTitles(rows: readonly GridRow[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const firstWide = top.findIndex((row) => filledCells(row).length > 1);
  const [first, second] = top;
  if (!first || !second) {
    return 0;
  }
  const isAnnounced = soundsLikeTitle(first.cells.join(''));
  if (firstWide < 0) {
    return isAnnounced && (second.line > first.line + 1 || /^#+ |:\s*$/.test(first.cells.join('')))
      ? 1
      : 0;
  }
  // A puzzle without a category looks like a title, so it takes one more sign to drop the row.
  const body = rows.slice(firstWide, firstWide + 200);
  const isBodyFull = shareOf(body, (row) => filledCells(row).length > 1) > 0.9;
  const isSetApart = (body[0]?.line ?? 0) > (top[firstWide - 1]?.line ?? 0) + 1;
  const isNumbered = body.every(({ cells: [cell = ''] }) => isFilled(cell) && !isWordy(cell));
  const isUnpadded = first.cells.length === 1;
  return isAnnounced || isNumbered || (isBodyFull && (isSetApart || isUnpadded)) ? firstWide : 0;
}
