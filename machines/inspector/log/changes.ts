import { isBranch } from './secrets';

/** One value that differs. `undefined` stands for one that is not there. */
export interface Change {
  readonly path: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
}

/** The innermost values that differ. It is quick, as contexts share all that they do not change. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (Object.is(before, after)) {
    return [];
  }
  if (!isBranch(before) || !isBranch(after)) {
    return [{ path, before, after }];
  }
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}
