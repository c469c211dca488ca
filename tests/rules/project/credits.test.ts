import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CREDITS, TRADEMARK_NOTICE } from '../../../src/app/home/credits';

it('the docs give the same credits and notice as the app', () => {
  const page = readFileSync('docs/credits.md', 'utf8');
  const rows = page
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .map(([, name, by, licence]) => ({ name, by, licence }));
  expect(rows).toEqual(CREDITS);
  expect(page.replace(/\s+/g, ' ')).toContain(TRADEMARK_NOTICE);
});
