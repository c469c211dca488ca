import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPuzzles } from '../../../machines/wheel';

const { puzzles, skipped } = readPuzzles(
  readFileSync('public/puzzles/puzzles.json', 'utf8'),
  'puzzles.json',
);

test('every shipped puzzle fits the board and can be played', () => {
  expect(skipped).toEqual([]);
});

test('there are enough puzzles and categories', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(680);
  expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(16);
});

test('none is repeated, even apart from punctuation and small words', () => {
  const keys = puzzles.map(({ answer }) =>
    answer.replace(/\b(A|AN|AND|THE)\b/g, '').replace(/[^A-Z]/g, ''),
  );
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
