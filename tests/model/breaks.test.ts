import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const breaks = Object.values(
  import.meta.glob('./*/breaks.ts', { eager: true, import: 'default' }),
).flat();

test('each deliberate fault still fits its file, in exactly one place', () => {
  expect(breaks.length).toBeGreaterThan(0);
  expect(
    breaks.filter(({ file, from }) => readFileSync(file, 'utf8').split(from).length !== 2),
  ).toEqual([]);
});
