import { entriesOf } from '../../../machines/inspector';

export interface TreeRow {
  /** Unique in its tree. */
  readonly id: string;
  readonly parent: string | null;
  readonly key: string;
  readonly depth: number;
  readonly value: unknown;
  /** Undefined for a value with nothing inside it. */
  readonly isOpen: boolean | undefined;
}

export const idOf = (path: readonly string[]): string => JSON.stringify(path);

/** The rows that show when the branches with these ids are open. */
export function treeRows(
  value: unknown,
  open: ReadonlySet<string>,
  path: string[] = [],
): TreeRow[] {
  return entriesOf(value).flatMap(([key, child]) => {
    const id = idOf([...path, key]);
    const isOpen = entriesOf(child).length > 0 ? open.has(id) : undefined;
    const parent = path.length > 0 ? idOf(path) : null;
    const row = { id, parent, key, depth: path.length, value: child, isOpen };
    return [row, ...(isOpen ? treeRows(child, open, [...path, key]) : [])];
  });
}
