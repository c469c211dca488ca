import { ContentError, inThousands, MEGABYTE } from '../kit';

export const MAX_LIST_BYTES = 20 * MEGABYTE;
export const MAX_LIST_ROWS = 200_000;

/** Guesses are made from this many rows, and columns. */
export const ROWS_SAMPLED = 300;
export const MOST_COLUMNS = 50;

/** A line that is not blank, split into cells. */
export interface Row {
  /** Where it starts in its file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly isAfterBlank: boolean;
  /** The kind of bullet or number that it had, and how far it was indented. */
  readonly marker?: string;
  /** The heading that it stands under. */
  readonly section?: string;
}

export interface Columns {
  readonly puzzle: number;
  readonly category: number | null;
}

/** Some forms say themselves what their columns are. */
export interface Table {
  readonly rows: readonly Row[];
  readonly labels?: readonly string[];
  readonly columns?: Columns;
  /** Lines that have no place in it. */
  readonly strays?: readonly Row[];
}

/** A way in which lines can hold cells. */
export interface Layout {
  /** For a menu. */
  readonly name: string;
  /** For a doubt. */
  readonly says: string;
  /** What parts the cells, as in CSV. Without it, each line is first one cell. */
  readonly separator?: string;
  arrange?(lines: readonly Row[]): Table;
  /** Is given the first rows, split by the separator. */
  score(rows: readonly Row[]): number;
}

export const isFilled = (cell: string | undefined): boolean => /\S/.test(cell ?? '');
export const filledCells = ({ cells }: Row): string[] => cells.filter(isFilled);
export const isWide = (row: Row): boolean => filledCells(row).length > 1;
export const firstCell = ({ cells }: Row): string => cells.find(isFilled)?.trim() ?? '';

/** The filled cells of one column. */
export function columnOf(rows: readonly Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index]?.trim() ?? '').filter(isFilled);
}

/** The share of the items that pass a test; 0 if there are none. */
export function shareOf<Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => boolean,
): number {
  return items.filter(passes).length / Math.max(items.length, 1);
}

export const wordCount = (text: string): number => text.trim().split(/\s+/, 1000).length;
export const startsSmall = (text: string): boolean => /^\P{Letter}*\p{Ll}/u.test(text);
export const isInCapitals = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Rows that blank lines set apart. */
export function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    if (row.isAfterBlank || blocks.length === 0) {
      blocks.push([]);
    }
    blocks.at(-1)?.push(row);
  }
  return blocks;
}

export function checkRowCount(count: number, file: string): void {
  if (count > MAX_LIST_ROWS) {
    throw new ContentError(file, [
      `it has more than ${inThousands(MAX_LIST_ROWS)} rows, which is the limit`,
    ]);
  }
}
