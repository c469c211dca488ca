import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SEED } from '../../../machines/kit';
import { deal, isPicture, witch } from '../../../machines/witch';
import { birds, readBirds, readShippedTheme, ungrouped } from './themes';

const witches = await readShippedTheme();
const seeds = fc.integer({ min: 0, max: MAX_SEED });
const dealOn = (theme, level, seed) => deal(theme, { level, players: 1 }, seed);
const dealtNames = (setup) => setup.pairs.map((pair) => setup.names[pair.name].name);
const groupOf = (theme, name) => theme.characters.find((one) => one.name === name).group;
const dealtGroups = (theme, setup) => dealtNames(setup).map((name) => groupOf(theme, name));

function anyTouch({ tiles, grid: { gridSize } }, isPairOfInterest) {
  return tiles.some((one, from) =>
    tiles.some(
      (other, to) =>
        from < to &&
        isPairOfInterest(one, other) &&
        Math.abs((from % gridSize) - (to % gridSize)) <= 1 &&
        Math.floor(to / gridSize) - Math.floor(from / gridSize) <= 1,
    ),
  );
}
const specialsTouch = (setup) => anyTouch(setup, (one, other) => ![one, other].some(isPicture));
const twinsTouch = (setup) => anyTouch(setup, (one, other) => isPicture(one) && one === other);

describe.each([
  { level: 'easyTiles', gridSize: 3, tileSize: 166, pairs: 4, specials: ['bonus'] },
  { level: 'mediumTiles', gridSize: 4, tileSize: 124, pairs: 7, specials: ['bonus', 'swap'] },
  { level: 'hardTiles', gridSize: 5, tileSize: 99, pairs: 11, specials: ['bonus', 'redo', 'swap'] },
])('$level', ({ level, gridSize, tileSize, pairs, specials }) => {
  const always = (check) =>
    fc.assert(
      fc.property(seeds, fc.constantFrom('apart', 'together'), (seed, groupRule) => {
        check(dealOn({ ...witches, groupRule }, level, seed));
      }),
    );

  test('has its counts, each picture twice', () =>
    always((setup) => {
      const twice = Array.from({ length: pairs * 2 }, (_, tile) => Math.floor(tile / 2));
      expect(setup.grid).toMatchObject({ gridSize, tileSize, lineSize: 2 });
      expect(setup.tiles.filter(isPicture).sort((one, other) => one - other)).toEqual(twice);
      expect(setup.tiles.filter((tile) => !isPicture(tile)).sort()).toEqual(specials);
      expect(witch.setupSchema.parse(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
    }));

  test('deals no character twice, each with a picture of its own, and adds two decoys', () =>
    always((setup) => {
      expect(new Set(dealtNames(setup)).size).toBe(pairs);
      expect(new Set(setup.names.map(({ name }) => name)).size).toBe(pairs + 2);
      for (const { name, path } of setup.pairs) {
        const { portraits } = witches.characters.find(
          (one) => one.name === setup.names[name].name,
        )!;
        expect(portraits.map(({ basename }) => `assets/${basename}.svg`)).toContain(path);
      }
    }));

  test('keeps special tiles apart', () =>
    always((setup) => expect(specialsTouch(setup)).toBe(false)));
});

test('twins never touch on medium and hard', () => {
  fc.assert(
    fc.property(seeds, fc.constantFrom('mediumTiles', 'hardTiles'), (seed, level) => {
      expect(twinsTouch(dealOn(witches, level, seed))).toBe(false);
    }),
  );
});

test('on easy the bonus goes anywhere, and twins are apart just when it is in the centre', () => {
  const deals = Array.from({ length: 100 }, (_, seed) => dealOn(witches, 'easyTiles', seed));
  expect(new Set(deals.map(({ tiles }) => tiles.indexOf('bonus'))).size).toBe(9);
  expect(deals.map(twinsTouch)).toEqual(deals.map(({ tiles }) => tiles[4] !== 'bonus'));
});

test('as many special tiles as can be apart are still apart', async () => {
  const crowded = { id: 'hardTiles', imageTiles: 16, bombTiles: 5, bonusTiles: 4 };
  const theme = await readBirds({ difficulties: [crowded] });
  fc.assert(fc.property(seeds, (seed) => !specialsTouch(dealOn(theme, 'hardTiles', seed))));
});

describe('groups', () => {
  const threes = birds([...'aaabbbcccdddeee']);

  test('each drawn group gives one character, and the decoys are group-mates', async () => {
    const theme = await readBirds({}, threes);
    fc.assert(
      fc.property(seeds, (seed) => {
        const setup = dealOn(theme, 'easyTiles', seed);
        expect(new Set(dealtGroups(theme, setup)).size).toBe(4);
        expect(new Set(setup.names.map(({ name }) => groupOf(theme, name))).size).toBe(4);
      }),
    );
  });

  test.each([
    { name: 'too few groups give further characters', groupRule: 'apart', sizes: [1, 1, 1, 2, 2] },
    { name: '"together" trims the last group', groupRule: 'together', sizes: [0, 0, 1, 3, 3] },
  ])('$name', async ({ groupRule, sizes }) => {
    const theme = await readBirds({ groupRule }, threes);
    fc.assert(
      fc.property(seeds, (seed) => {
        const groups = dealtGroups(theme, dealOn(theme, 'mediumTiles', seed));
        const counts = [...'abcde'].map((group) => groups.filter((one) => one === group).length);
        expect(counts.sort()).toEqual(sizes);
      }),
    );
  });

  test('a theme with no character to spare has no decoy', async () => {
    expect(dealOn(await readBirds({}, ungrouped(4)), 'easyTiles', 1).names).toHaveLength(4);
  });
});

test('the default level is medium, or else one that the theme has characters for', async () => {
  expect(dealOn(witches, undefined, 1).level).toBe('mediumTiles');
  expect(dealOn(await readBirds({}, ungrouped(5)), 'hardTiles', 1).level).toBe('easyTiles');
});

test('a seed decides the deal', () => {
  expect(dealOn(witches, 'hardTiles', 7)).toEqual(dealOn(witches, 'hardTiles', 7));
  expect(dealOn(witches, 'hardTiles', 7).tiles).not.toEqual(dealOn(witches, 'hardTiles', 8).tiles);
});
