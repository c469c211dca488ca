import { ContentError, inThousands, MEGABYTE } from '../../kit';

export const MAX_LIST_BYTES = 20 * MEGABYTE;
export const MAX_LIST_ROWS = 200_000;

export const ORDERS = ['shuffled', 'inOrder'] as const;
export type ListOrder = (typeof ORDERS)[number];

export interface GridRow {
  /** Where the row starts in its file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Columns {
  readonly puzzle: number;
  readonly category: number | null;
}

/** A list of any form as rows and columns, without its title, header and blank lines. */
export interface Grid {
  readonly form: 'json' | 'table' | 'lines';
  readonly rows: readonly GridRow[];
  readonly header?: GridRow;
  readonly columns: Columns;
  /** What the file calls itself. */
  readonly title?: string;
  readonly order?: ListOrder;
}

export const isFilled = (cell: string | undefined): boolean => /\S/.test(cell ?? '');
export const filledCells = (row: GridRow): string[] => row.cells.filter(isFilled);

/** The share of the items that pass a test; 0 if there are none. */
export function shareOf<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  return items.filter(passes).length / Math.max(items.length, 1);
}

export function countOf(count: number, noun: string): string {
  return `${inThousands(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function checkRowCount(count: number, file: string): void {
  if (count > MAX_LIST_ROWS) {
    throw new ContentError(file, [
      `it has more than ${inThousands(MAX_LIST_ROWS)} rows, which is the limit`,
    ]);
  }
}
