import { isBranch } from './values';

/** Stands in the place of a secret. */
export const COVERED = Symbol('covered');

function cover(value: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) {
    return COVERED;
  }
  if (!isBranch(value)) {
    return value;
  }
  const coverChild = (child: unknown, name: string | number): unknown =>
    key === '*' || key === String(name) ? cover(child, rest) : child;
  return Array.isArray(value)
    ? value.map(coverChild)
    : Object.fromEntries(
        Object.entries(value).map(([name, child]) => [name, coverChild(child, name)]),
      );
}

/** A copy of a context or a move with `COVERED` at each of a game's secret paths. */
export function coverSecrets(value: unknown, secrets: readonly string[]): unknown {
  return secrets.reduce((covered, path) => cover(covered, path.split('.')), value);
}
