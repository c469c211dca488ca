import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readZip } from '../../../machines/witch';

it('reads a zip that was written as Zip64', async () => {
  const { theme } = await readZip(readFileSync('tests/fixtures/witch/zip64.zip'), 'pets.zip');
  expect(theme.characters.map(({ name }) => name)).toEqual(['Cat', 'Dog', 'Fish', 'Mouse']);
  expect(theme.warnings).toEqual([]);
});
