import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

const EVERY_SIZE = [99, 124, 166];

/** Name, file name, group, and the sizes that the folder really has. */
const FAMILY = [
  ['Gran', 'gran (old photo)', 'a', EVERY_SIZE],
  ['Grandad', 'grandad [1962] #2', 'A', EVERY_SIZE],
  ['奶奶', '奶奶 01', 'b', EVERY_SIZE],
  ['Baby', '100% baby & co', 'z', [99, 124]],
  ['Lodger', 'lodger', 'z', []],
] as const;

/** Writes a theme folder in the form that people already have, and gives its path. */
export function writeFamilyTheme() {
  const folder = join(mkdtempSync(join(tmpdir(), 'statecade-')), 'family');
  function write(path, content) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  write('json/gameConfig.json', {
    theme: 'family',
    title: 'Our family',
    assetFolder: 'assets',
    folderPattern: '{size}sized',
    filePattern: '{basename}_{size}.png',
    imageListFile: 'json/people.json',
    madeWith: 'an editor',
  });
  const entries = FAMILY.map(([name, filename, group]) => [
    name,
    [{ filename, group, name_text: name, description_text: 'One of us.' }],
  ]);
  write('json/people.json', { witchImages: Object.fromEntries(entries) });
  for (const [, filename, , sizes] of FAMILY) {
    sizes.forEach((size) => write(`assets/${size}sized/${filename}_${size}.png`, PNG));
  }
  return folder;
}
