import { fieldOf, isBranch } from './values';

/** One value that differs. `undefined` stands for one that is not there. */
export interface Change {
  readonly path: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
}

/** The innermost values that differ. It is quick, as contexts share all that they do not change. */
export function changesBetween(first: unknown, second: unknown): Change[] {
  const opened = new Set<unknown>();
  function compare(before: unknown, after: unknown, path: string[]): Change[] {
    // A value that holds itself is compared once.
    if (Object.is(before, after) || opened.has(after)) {
      return [];
    }
    if (!isBranch(before) || !isBranch(after)) {
      return [{ path, before, after }];
    }
    opened.add(after);
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    const changes = [...keys].flatMap((key) =>
      compare(fieldOf(before, key), fieldOf(after, key), [...path, key]),
    );
    opened.delete(after);
    return changes;
  }
  return compare(first, second, []);
}
