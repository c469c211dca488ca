import { dequal } from 'dequal/lite';

/** A value with what can be undone and redone, the nearest last. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** Changes in a row with the same group, such as the dabs of one stroke, are undone as one. */
  readonly group: string | null;
}

const MOST_UNDOS = 200;

export const historyOf = <Value>(present: Value): History<Value> => ({
  past: [],
  present,
  future: [],
  group: null,
});

/** A change that changes nothing is not recorded. */
export function recorded<Value>(
  history: History<Value>,
  present: Value,
  group: string | null = null,
): History<Value> {
  if (dequal(history.present, present)) {
    return history;
  }
  const goesOn = group !== null && group === history.group;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  return { past, present, future: [], group };
}

export function undone<Value>({ past, present, future }: History<Value>): History<Value> {
  return {
    past: past.slice(0, -1),
    present: past.at(-1) ?? present,
    future: [...future, present],
    group: null,
  };
}

export function redone<Value>({ past, present, future }: History<Value>): History<Value> {
  return {
    past: [...past, present],
    present: future.at(-1) ?? present,
    future: future.slice(0, -1),
    group: null,
  };
}
