import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealSetup, geometryOf, readScenario, whyNotLayout } from '../../../machines/islands';
import { scenarioOf, setupOf, SHIPPED, tally } from './boards';

function touchingReds({ scenario, tiles }) {
  const isRed = (id) => [6, 8].includes(tiles[id]?.number);
  return geometryOf(scenario.grid).hexes.filter(
    (hex) => isRed(hex.id) && hex.neighbours.some(isRed),
  );
}

const shapeOf = ({ tiles }) => tiles.map((tile) => tile && tile.terrain === 'sea');
const shuffled = (scenario, seed) =>
  dealSetup(scenario, { seed, layout: 'shuffled', listedAs: null });
const own = (fields) =>
  readScenario(
    JSON.stringify({ id: 'own', name: 'Own', players: 2, targetScore: 5, ships: false, ...fields }),
    'own.json',
  );

test.each(SHIPPED.filter((id) => !scenarioOf(id).generate))(
  '%s keeps its shape and its tiles, with no 6 or 8 touching',
  (id) => {
    const scenario = scenarioOf(id);
    const first = setupOf(id);
    const terrainsOf = ({ tiles }) => tally(tiles.map((tile) => tile?.terrain));
    const bag = tally(scenario.landStack?.tokens ?? scenario.land.map((tile) => tile.number));
    const staying = [...(scenario.pinned ?? []), ...(scenario.rules?.closedLand?.hexes ?? [])].map(
      (cell) => geometryOf(scenario.grid).hexAt(cell).id,
    );
    expect(touchingReds(first)).toEqual([]);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const setup = shuffled(scenario, seed);
        expect(touchingReds(setup)).toEqual([]);
        expect(shapeOf(setup)).toEqual(shapeOf(first));
        expect(terrainsOf(setup)).toEqual(terrainsOf(first));
        const dealt = tally(setup.tiles.flatMap((tile) => tile?.number ?? []));
        expect(Object.keys(dealt).filter((number) => !(dealt[number] <= bag[number]))).toEqual([]);
        const wrong = setup.tiles.filter((tile, hex) =>
          staying.includes(hex)
            ? !isDeepStrictEqual(tile, first.tiles[hex])
            : tile && (tile.number === null) !== ['sea', 'desert'].includes(tile.terrain),
        );
        expect(wrong).toEqual([]);
      }),
      { numRuns: 200 },
    );
  },
);

test('a seed fixes the deal, and over many seeds the desert and a red number visit every hex', () => {
  const scenario = scenarioOf('base');
  expect(shuffled(scenario, 5)).toEqual(shuffled(scenario, 5));
  const deals = Array.from({ length: 300 }, (_, seed) => shuffled(scenario, seed));
  const visited = (isIt) => new Set(deals.map(({ tiles }) => tiles.findIndex(isIt))).size;
  expect(visited((tile) => tile.terrain === 'desert')).toBe(19);
  expect(
    deals[0].tiles.filter((_, id) => deals.some(({ tiles }) => tiles[id].number === 8)),
  ).toHaveLength(19);
});

test('the largest board is dealt even when a third of its numbers are red', () => {
  const tokens = [...Array(133).fill(8), ...Array(267).fill(5)];
  const grid = Array(20).fill(20).join('-');
  const setup = shuffled(own({ grid, landStack: { terrains: { ore: 400 }, tokens } }), 1);
  expect(tally(setup.tiles.map((tile) => tile.number))).toEqual({ 5: 267, 8: 133 });
  expect(touchingReds(setup)).toEqual([]);
});

test('red numbers that would touch are left in the bag when there are spares', () => {
  const scenario = own({ grid: '3', landStack: { terrains: { ore: 3 }, tokens: [6, 8, 6, 5] } });
  for (let seed = 0; seed < 20; seed += 1) {
    expect(shuffled(scenario, seed).tiles.map((tile) => tile.number)).toContain(5);
  }
});

test('a fixed board whose red numbers cannot be parted is not shuffled', () => {
  const land = [-1, 0, 1].map((r) => ({ hex: [0, r], terrain: 'ore', number: 6 }));
  const scenario = own({ grid: '3', land });
  expect(whyNotLayout(scenario, 'shuffled')).toMatch(/too many 6s and 8s/);
  expect(shuffled(scenario, 1).layout).toBe('fixed');
});
