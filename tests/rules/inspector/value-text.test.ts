import { expect, it } from 'vitest';
import { changesBetween, whyUnusable } from '../../../machines/inspector';
import { valueText } from '../../../src/inspector/value-text';

const withBadGetter = (size) => ({
  size,
  get bad() {
    throw new Error('not now');
  },
});

it('a getter that throws spoils only its own field', () => {
  expect(valueText(withBadGetter(1))).toBe('{size: 1, bad: ‹unreadable›}');
  expect(changesBetween(withBadGetter(1), withBadGetter(2))).toEqual([
    { path: ['size'], before: 1, after: 2 },
  ]);
});

it('a value that holds itself says so', () => {
  const loop = {};
  loop.next = { back: loop };
  expect(valueText(loop)).toBe('{next: {back: ‹circular›}}');
});

it('a condition on size needs a number', () => {
  const over = (value) => whyUnusable({ of: 'context', field: 'size', test: 'is over', value });
  expect([over('abc'), over(3)]).toEqual(['“is over” needs a number.', undefined]);
});
