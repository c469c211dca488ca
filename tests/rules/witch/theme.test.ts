import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { picturePath, whyUnplayable } from '../../../machines/witch';
import { birds, readBirds, readFiles, readShippedTheme, ungrouped } from './themes';

const witches = await readShippedTheme();

test('every file that the shipped theme names is there', () => {
  const pictures = witches.characters
    .flatMap(({ portraits }) => portraits)
    .map(({ basename }) => picturePath(witches.patterns, basename, 99));
  const paths = [...pictures, ...Object.values(witches.art)];
  expect(witches.characters.length).toBeGreaterThanOrEqual(13);
  expect(paths.filter((path) => !existsSync(`public/themes/witches/${path}`))).toEqual([]);
  expect(witches.warnings).toEqual([]);
});

test('an empty config takes the usual levels, colours and points', async () => {
  const { levels, colours, points, defaultLevel } = witches;
  expect(await readBirds()).toMatchObject({ levels, colours, points, defaultLevel });
});

test('the config may be in json/, and unknown keys are ignored in every file', async () => {
  const theme = await readFiles({
    'json/gameConfig.json': {
      imageListFile: '.\\json\\list.json',
      gridConfigFile: 'json/grid.json',
      music: true,
      points: { match: 7 },
      difficulties: [{ id: 'tiny', buttonId: 'x' }],
    },
    'json/list.json': { about: { tags: ['garden'] }, ...ungrouped(4) },
    'json/grid.json': { note: 1, squareParameters: { tiny: { gridSize: 3, shade: 2 } } },
  });
  expect(theme.points).toMatchObject({ match: 7, firstName: 100 });
  expect(theme.levels).toMatchObject([{ label: 'tiny', pairs: 4, grid: { tileSize: 166 } }]);
  expect(theme.characters).toHaveLength(4);
});

test('notes among the characters, and grids that no level uses, are ignored', async () => {
  const theme = await readBirds(
    { gridConfigFile: 'grid.json' },
    { images: { _comment: 'Garden birds', count: 13, ...ungrouped(13).images } },
    { 'grid.json': { squareParameters: { _comment: 'In pixels', giantTiles: { gridSize: 10 } } } },
  );
  expect(theme.characters).toHaveLength(13);
  expect(theme.warnings).toEqual([
    'birds/json/birds.json: "_comment" is not a list of pictures, and is left out',
    'birds/json/birds.json: "count" is not a list of pictures, and is left out',
  ]);
});

test('a grid that a level uses is still checked', async () => {
  const grids = { 'grid.json': { squareParameters: { easyTiles: { gridSize: 10 } } } };
  await expect(readBirds({ gridConfigFile: 'grid.json' }, ungrouped(13), grids)).rejects.toThrow(
    'birds/grid.json: squareParameters.easyTiles.gridSize',
  );
});

test('a default level that is not among the levels gets a warning', async () => {
  expect((await readBirds({ defaultDifficulty: 'easy' })).warnings).toEqual([
    'birds/gameConfig.json: defaultDifficulty: no level has the id "easy"',
  ]);
});

test("a theme's name cannot lead the image list out of the folder", async () => {
  await expect(readBirds({ theme: '../../other' })).rejects.toThrow(
    "birds/gameConfig.json: theme: a path must stay inside the theme's folder",
  );
});

test('without a grid file, the tile counts give the grid', async () => {
  const huge = { id: 'huge', imageTiles: 32, bombTiles: 2, bonusTiles: 2 };
  const theme = await readBirds({ difficulties: [huge], gridConfigFile: 'no.json' }, ungrouped(16));
  expect(theme.levels[0].grid).toMatchObject({ gridSize: 6, tileSize: 82 });
  expect(theme.warnings).toEqual([expect.stringContaining('birds/no.json')]);
});

test.each([
  [{}, 'assets/124sized/白 $& (1)_124.png'],
  [{ folderPattern: '', filePattern: '{basename}.svg' }, 'assets/白 $& (1).svg'],
])('the patterns of %j give %s', async (config, path) => {
  expect(picturePath((await readBirds(config)).patterns, '白 $& (1)', 124)).toBe(path);
});

test('a group is a number or a letter, and "z" is none', async () => {
  const { characters } = await readBirds({}, birds([1, '1', 'A', 'z', 'Z', undefined]));
  expect(characters.map(({ group }) => group)).toEqual(['1', '1', 'a', null, null, null]);
});

test('namesakes count as one, and a character without a picture is left out', async () => {
  const extra = { Other: [{ filename: 'other', name_text: 'Bird 0' }], Dodo: [] };
  const theme = await readBirds({}, { images: { ...ungrouped(4).images, ...extra } });
  expect(theme.characters.map(({ portraits }) => portraits.length)).toEqual([3, 2, 2, 2]);
  expect(theme.warnings).toHaveLength(2);
});

test('a level that needs more characters says how many', () => {
  expect(witches.levels.map((level) => whyUnplayable(level, 7))).toEqual([
    undefined,
    undefined,
    'This level needs 11 characters, and the theme has 7.',
  ]);
});

const config = (value) => ({ 'gameConfig.json': value });
const list = (value) => ({ 'json/birds.json': value });
const easy = (counts) => config({ difficulties: [{ id: 'easyTiles', ...counts }] });
const grid = (easyTiles) => ({
  ...config({ gridConfigFile: 'grid.json' }),
  'grid.json': { squareParameters: { easyTiles } },
});

test.each([
  [config(undefined), 'birds/gameConfig.json: the file was not found'],
  [config('{ "theme": '), 'birds/gameConfig.json: it is not valid JSON'],
  [config([]), 'birds/gameConfig.json: expected object'],
  [config({ imageListFile: 'json/gone.json' }), 'birds/json/gone.json: the file was not found'],
  [config({ assetFolder: '../x' }), "assetFolder: a path must stay inside the theme's folder"],
  [config({ filePattern: 'a.png' }), 'filePattern: it must contain {basename}'],
  [config({ colours: { board: 'url(x)' } }), 'colours.board: expected a colour'],
  [config({ groupRule: 'mixed' }), 'groupRule: expected one of'],
  [
    config({ difficulties: [{ id: 'a' }, { id: 'a' }] }),
    '[1] (a): an earlier level has the same id',
  ],
  [easy({ imageTiles: 7 }), 'it has 7 image tiles, and pairs need an even number'],
  [easy({ imageTiles: 8, bombTiles: 1 }), '8 image, 1 bomb and 1 bonus tiles are not the 9'],
  [easy({ bombTiles: 4 }), 'can keep only 4 bomb and bonus tiles apart, and it has 5'],
  [grid({ tileSize: 200 }), 'of 200 px tiles does not fit a board of 502 px'],
  [grid({ gridSize: '3' }), 'birds/grid.json: squareParameters.easyTiles.gridSize: expected'],
  [list(''), 'birds/json/birds.json: the file is empty'],
  [list({}), 'birds/json/birds.json: it lists no characters'],
  [list({ images: { Robin: [{ group: 1 }] } }), 'images.Robin[0].filename: it is missing'],
  [list({ images: { Robin: 'robin01' } }), 'images.Robin: expected array'],
  [list(ungrouped(3)), 'the smallest level needs 4 characters, and the list has 3'],
])('a bad theme is refused: %#', async (files, message) => {
  await expect(readBirds({}, ungrouped(13), files)).rejects.toThrow(message);
});
