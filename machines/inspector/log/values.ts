/* A context may hold anything: maps, class instances, other actors, and itself. */
import { isActorRef } from '../../kit';

/** Plain data only. */
export function isBranch(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null) {
    return false;
  }
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export const UNREADABLE = Symbol('unreadable');

/** A getter may throw. */
export function fieldOf(holder: unknown, key: string): unknown {
  try {
    return Object(holder)[key];
  } catch {
    return UNREADABLE;
  }
}

/** What is inside a value. An actor is closed, since it leads to every other context. */
export function entriesOf(value: unknown): [string, unknown][] {
  if (value instanceof Map || value instanceof Set) {
    return value instanceof Map
      ? [...value].map(([key, child]) => [String(key), child])
      : Object.entries([...value]);
  }
  const isClosed = typeof value !== 'object' || isActorRef(value) || ArrayBuffer.isView(value);
  return isClosed || value === null
    ? []
    : Object.keys(value).map((key) => [key, fieldOf(value, key)]);
}

/** A copy of `holder` with a value at a path such as `user.name`. */
export function withField(
  holder: unknown,
  [key, ...rest]: readonly string[],
  value: unknown,
): unknown {
  const fields = isBranch(holder) ? holder : {};
  return key === undefined ? value : { ...fields, [key]: withField(fields[key], rest, value) };
}

/** What someone typed into a field: JSON if it is that, and otherwise text. */
export function readTyped(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What `readTyped` reads back as this value. Undefined for one that cannot be typed. */
export function asTyped(value: unknown): string | undefined {
  try {
    return typeof value === 'string' && value !== '' && readTyped(value) === value
      ? value
      : JSON.stringify(value);
  } catch {
    return undefined;
  }
}
