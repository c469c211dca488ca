import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { checkPictures, dealFromFolder, readTheme } from '../../../machines/witch';
import { folderOnDisk } from '../../../tools/cli/check-theme';
import { statecade } from '../../support/command';
import { writeFamilyTheme } from '../../support/family-theme';

function family() {
  const path = writeFamilyTheme();
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  return path;
}

it('reads PNGs in three sizes with awkward names and lettered groups, and leaves out a missing one', async () => {
  const folder = folderOnDisk(family());
  const { characters, warnings } = await checkPictures(await readTheme(folder), folder);
  expect(characters.map(({ name, group }) => [name, group])).toEqual([
    ['Gran', 'a'],
    ['Grandad', 'a'],
    ['奶奶', 'b'],
    ['Baby', null],
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/lodger_166\.png: no picture .* "Lodger" is left out/),
  ]);
});

it('deals only what exists, in another size where it must, whatever the seed', async () => {
  const folder = folderOnDisk(family());
  const theme = await readTheme(folder);
  for (let seed = 0; seed < 20; seed += 1) {
    const { setup } = await dealFromFolder(theme, folder, { players: 1 }, seed);
    expect(setup.pairs.map(({ path }) => path).sort()).toEqual([
      'assets/124sized/100% baby & co_124.png',
      'assets/166sized/gran (old photo)_166.png',
      'assets/166sized/grandad [1962] #2_166.png',
      'assets/166sized/奶奶 01_166.png',
    ]);
  }
});

it('`check theme` counts what can be played, and warns on standard error', () => {
  const { status, stdout, stderr } = statecade(['check', 'theme', family(), '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    characters: 4,
    pictures: 4,
    warnings: [expect.stringContaining('lodger')],
    levels: [{ playable: true }, { playable: false, needs: 7 }, { playable: false, needs: 11 }],
  });
  expect(stderr).toContain('lodger');
});

it.each([
  ['json/people.json', /people\.json: the file was not found/],
  ['assets', /needs 4 characters, and 0 of the 5 have a picture/],
  ['json', /gameConfig\.json: the file was not found/],
])('`check theme` exits with 1 for a folder without %s', (part, message) => {
  const path = family();
  rmSync(join(path, part), { recursive: true });
  expect(statecade(['check', 'theme', path])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
