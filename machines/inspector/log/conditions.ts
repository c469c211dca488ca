import { changesBetween } from './changes';
import { COVERED } from './secrets';
import { asTyped, entriesOf, fieldOf, isBranch } from './values';

export const TESTS = ['is', 'is not', 'is over', 'is under', 'contains', 'has changed'] as const;

/** What must be so for a breakpoint to stop. It is data, so nothing that is typed is ever run. */
export interface Condition {
  readonly of: 'event' | 'context';
  /** Such as `scores.0` or `items.length`. */
  readonly field: string;
  readonly test: (typeof TESTS)[number];
  readonly value?: unknown;
}

/** An event, with the context before and after it. The secrets in each are covered. */
export interface EventInContext {
  readonly event: unknown;
  readonly before: unknown;
  readonly context: unknown;
}

export function valueAt(holder: unknown, field: string): unknown {
  return field
    .split('.')
    .filter(Boolean)
    .reduce(
      (value, key) =>
        value === COVERED ? COVERED : value instanceof Map ? value.get(key) : fieldOf(value, key),
      holder,
    );
}

/** It never holds of a secret, or stopping would tell it. */
export function holds({ of, field, test, value }: Condition, seen: EventInContext): boolean {
  const found = valueAt(seen[of], field);
  if (found === COVERED) {
    return false;
  }
  // Someone who types 5 means the text "5" as well.
  const isIt = (one: unknown): boolean =>
    one === value || one === String(value) || (isBranch(one) && asTyped(one) === asTyped(value));
  switch (test) {
    case 'is':
      return isIt(found);
    case 'is not':
      return !isIt(found);
    case 'is over':
      return typeof found === 'number' && found > Number(value);
    case 'is under':
      return typeof found === 'number' && found < Number(value);
    case 'contains':
      return typeof found === 'string'
        ? found.includes(String(value))
        : entriesOf(found).some(([, item]) => isIt(item));
    case 'has changed':
      return of === 'context' && changesBetween(valueAt(seen.before, field), found).length > 0;
  }
}

export function whyUnusable({ field, test, value }: Condition): string | undefined {
  if (field === '') {
    return 'Name the field that the condition is about.';
  }
  const comparesSize = test === 'is over' || test === 'is under';
  return comparesSize && typeof value !== 'number' ? `“${test}” needs a number.` : undefined;
}

export function describeCondition({ of, field, test, value }: Condition): string {
  return [`${of}.${field}`, test, test === 'has changed' ? [] : JSON.stringify(value)]
    .flat()
    .join(' ');
}
