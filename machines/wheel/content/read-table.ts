import { findColumns } from './find-columns';
import { countTitles, findHeader, TOP_ROWS } from './find-header';
import { findSeparator } from './find-separator';
import { filledCells, MAX_LIST_ROWS, shareOf } from './grid';
import type { Grid, GridRow } from './grid';
import { splitRows, WHOLE_LINES } from './split-rows';

/** Excel's note of the separator, on a first line of its own. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?[^\w\n]*$/im;
/** The line under a Markdown table's header, or under a title. */
const RULE = /^[\s|:]*[-=]{3}[-=\s|:]*$/;
/** The last is the bullet that Word's lists paste. */
const BULLET = /^\s*[•◦▪▫■□●○‣⁃·☐✓➢\uf0b7]\s*/;
/** A puzzle may begin like this too, so these count only when most rows have one. */
const MARKER =
  /^\s*(?:[-–—*+]\s+(?:\[[ x]\]\s+)?|\(?\d{1,6}[.):](?:\s+|(?=\p{Letter}))|\d{1,6} [-–] |[a-z]\)\s+)/u;

const hasMarker = ({ cells: [first = ''] }: GridRow): boolean =>
  BULLET.test(first) || MARKER.test(first);

/** Takes the bullets or numbers off a list. What stands above the first of them is its title. */
function withoutMarkers(grid: Grid): Grid {
  const start = grid.rows.slice(0, 4).findIndex(hasMarker);
  const items = grid.rows.slice(Math.max(start, 0));
  const share = shareOf(items, hasMarker);
  const isMarked = share > 0.6 && items.length > start;
  const hasTitle = isMarked && start > 0 && share === 1;
  const rows = (hasTitle ? items : grid.rows).map(({ line, cells: [first = '', ...others] }) => ({
    line,
    cells: [first.replace(isMarked && !BULLET.test(first) ? MARKER : BULLET, ''), ...others],
  }));
  return { ...grid, rows, title: grid.title ?? (hasTitle ? grid.rows[0]?.cells[0] : undefined) };
}

function usualWidth(rows: readonly GridRow[]): number {
  const widths = rows.slice(0, 400).map(({ cells }) => cells.length);
  const countOf = (width: number): number => widths.filter((other) => other === width).length;
  const split = [...new Set(widths)].filter((width) => width > 1);
  return split.sort((one, other) => countOf(other) - countOf(one) || one - other)[0] ?? 1;
}

/** A row typed as `Ready, set, go!,Phrase` has too many cells, and the spare ones are its puzzle's. */
function withCommasRejoined(grid: Grid, separator: string): Grid {
  const width = grid.header?.cells.length ?? usualWidth(grid.rows);
  const regular = grid.rows.filter(({ cells }) => cells.length <= width);
  if (regular.length === grid.rows.length) {
    return grid;
  }
  const columns = regular.length > 0 ? findColumns(regular, grid.header) : grid.columns;
  const { puzzle, category } = columns;
  const categories = new Set(regular.map(({ cells }) => cells[category ?? -1]?.trim()));
  const rows = grid.rows.map(({ line, cells }) => {
    const isSpare = (cell: string, index: number): boolean =>
      index < cells.length - width && /^ +\S/.test(cell) && !categories.has(cell.trim());
    const rest = cells.slice(puzzle + 1);
    const firstOwn = rest.findIndex((cell, index) => !isSpare(cell, index));
    const count = 1 + (firstOwn < 0 ? rest.length : firstOwn);
    const joined = cells.slice(puzzle, puzzle + count).join(separator);
    return { line, cells: count > 1 ? cells.toSpliced(puzzle, count, joined) : cells };
  });
  return { ...grid, rows, columns };
}

/** Finds the title, the header and the columns of rows that are not blank. */
export function gridOf(all: readonly GridRow[], form: Grid['form']): Grid {
  const headerIndex = findHeader(all);
  const header = all[headerIndex];
  const titles = all.slice(0, header ? headerIndex : countTitles(all));
  // Lists that were joined end to end repeat their header.
  const headerText = header?.cells.join();
  const rows = all
    .slice(titles.length)
    .filter(({ cells }) => cells[0] !== header?.cells[0] || cells.join() !== headerText);
  const title = titles.flatMap(filledCells)[0]?.replace(/^#+ |:\s*$/g, '');
  return { form, rows, header, columns: findColumns(rows, header), title };
}

/** Reads CSV, TSV or plain lines. It stops a little past the limit of rows. */
export function readTable(text: string, isWholeLines: boolean): Grid {
  const declared = SEPARATOR_LINE.exec(text.slice(0, 40).trimStart().split('\n')[0] ?? '');
  const body = declared ? text.replace(SEPARATOR_LINE, '') : text;
  const separator = isWholeLines ? WHOLE_LINES : (declared?.[1] ?? findSeparator(body));
  const rows = splitRows(body, separator, MAX_LIST_ROWS + 2 * TOP_ROWS).filter(
    ({ cells }, index) => index > TOP_ROWS || index === 0 || !RULE.test(cells.join('')),
  );
  const grid = withoutMarkers(gridOf(rows, separator === WHOLE_LINES ? 'lines' : 'table'));
  return /^[,;:]$|^ . $/.test(separator) ? withCommasRejoined(grid, separator) : grid;
}
