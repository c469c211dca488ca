import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deal, readTheme } from '../../../machines/witch';
import { folderOnDisk } from '../../../tools/cli/check-theme';
import list from '../../../public/themes/world-birds/json/world-birds.json';
import { readShippedTheme } from './themes';

const FOLDER = 'public/themes/world-birds';
const folder = folderOnDisk(FOLDER);
const theme = await readTheme(folder);
const pictures = Object.values(list.images).flat();

test('the birds read without a warning, and keep habitats together', () => {
  expect(theme).toMatchObject({ warnings: [], groupRule: 'together' });
  expect(theme.characters).toHaveLength(16);
});

test('lettering is plain unless a theme asks for spooky', async () => {
  expect(theme.lettering).toBe('plain');
  expect((await readShippedTheme()).lettering).toBe('spooky');
});

test('every picture exists', async () => {
  expect(readdirSync(`${FOLDER}/assets`).sort()).toEqual(
    pictures.map(({ filename }) => `${filename}.svg`),
  );
  const found = await Promise.all(Object.values(theme.art).map((path) => folder.hasPicture(path)));
  expect(found).toEqual(Array(6).fill(true));
});

test('no alternative text names its bird', () => {
  for (const picture of pictures) {
    expect(picture.alt_text.toLowerCase()).not.toContain(
      picture.name_text.toLowerCase().split(' ').at(-1),
    );
  }
});

test.each([
  ['easyTiles', 4],
  ['mediumTiles', 7],
  ['hardTiles', 11],
])('%s deals %i pairs', (level, pairs) => {
  expect(deal(theme, { level, players: 1 }, 1).pairs).toHaveLength(pairs);
});
