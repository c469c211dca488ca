import { columnLengths } from '../rules/board/geometry';

/** `rows` is the length of the longest column. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const SIZE_LIMITS = { least: 5, mostColumns: 15, mostRows: 13 } as const;

/** So many columns at each side get ever shorter, which rounds the board's corners. */
const TAPERING_COLUMNS = 3;

/** A grid with an odd number of columns. It holds every cell of any smaller one. */
export function gridOf({ columns, rows }: Size): string {
  const half = Math.floor(columns / 2);
  const level = Math.max(0, half - TAPERING_COLUMNS);
  return Array.from({ length: 2 * half + 1 }, (_, column) => {
    const distance = Math.abs(column - half);
    return rows - (Math.min(distance, level) % 2) - Math.max(0, distance - level);
  }).join('-');
}

export function sizeOfGrid(grid: string): Size {
  const lengths = columnLengths(grid);
  return { columns: lengths.length, rows: Math.max(...lengths) };
}

/** The nearest size that the editor can make. */
export function withinLimits({ columns, rows }: Size): Size {
  const { least, mostColumns, mostRows } = SIZE_LIMITS;
  return {
    columns: Math.max(least, Math.min(mostColumns, columns)),
    rows: Math.max(least, Math.min(mostRows, rows)),
  };
}
