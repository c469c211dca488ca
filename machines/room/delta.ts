/* A view changes little from move to move, so only its changes are sent. */

/** A new value in a list of one, an empty list for a key that has gone, or the changes by key. */
export type Delta = readonly [unknown] | readonly [] | { readonly [key: string]: Delta };

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A key such as `constructor` must not find what every object inherits. */
const own = (fields: Fields, key: string | number): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

/** Undefined if the two are the same as JSON. */
export function diff(before: unknown, after: unknown): Delta | undefined {
  if (before === after) {
    return undefined;
  }
  if (after === undefined) {
    return [];
  }
  if (!hasFields(before) || !hasFields(after) || Array.isArray(before) !== Array.isArray(after)) {
    return [after];
  }
  const isList = Array.isArray(before) && Array.isArray(after);
  if (isList && after.length < before.length) {
    return [after];
  }
  let changes: Record<string, Delta> | undefined;
  for (const key of isList ? after.keys() : Object.keys({ ...before, ...after })) {
    const change = diff(own(before, key), own(after, key));
    if (change) {
      (changes ??= {})[key] = change;
    }
  }
  return changes;
}

/** What has not changed stays the same object, so that a screen need not draw it again. */
export function patch<Value>(before: Value, delta: Delta | undefined): Value {
  if (delta === undefined || Array.isArray(delta)) {
    return delta === undefined ? before : delta[0];
  }
  const after = Array.isArray(before) ? Object([...before]) : { ...before };
  for (const [key, change] of Object.entries(delta)) {
    after[key] = patch(after[key], change as Delta);
    if (after[key] === undefined) {
      Reflect.deleteProperty(after, key);
    }
  }
  return after;
}
