import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diff, patch } from '../../../machines/room/delta';

// Few keys and values, so that two of these have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, '', 'a'),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length', 'constructor'), tie('json')),
  ),
}));
const sent = (value) => value && JSON.parse(JSON.stringify(value));
const copyOf = (value) => JSON.parse(JSON.stringify(value));

it('turns any value into any other, by way of JSON, and changes neither', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const held = copyOf(before);
      expect(patch(held, sent(diff(before, after)))).toEqual(copyOf(after));
      expect(held).toEqual(copyOf(before));
      expect(diff(after, copyOf(after))).toBeUndefined();
    }),
    { numRuns: 2000 },
  );
});

it('sends only what is new in a list, and keeps what has not changed', () => {
  const before = { board: { tiles: [1, 2] }, log: ['a'], gone: 1 };
  const delta = diff(before, { board: { tiles: [1, 2] }, log: ['a', 'b'] });
  expect(delta).toEqual({ log: { 1: ['b'] }, gone: [] });
  expect(patch(before, delta).board).toBe(before.board);
  expect(Object.keys(patch(before, delta))).toEqual(['board', 'log']);
});
