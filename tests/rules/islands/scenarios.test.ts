import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import {
  geometryOf,
  hexesOf,
  layBoard,
  openHarbours,
  readScenarioIndex,
} from '../../../machines/islands';
import { scenarioJsonSchema } from '../../../machines/islands/content/json-schema';
import { ascending, boardOf, hexAt, pathOf, scenarioOf, setupOf, SHIPPED, tally } from './boards';

const source = JSON.parse(readFileSync('tests/fixtures/islands/fog-islands-layout.json', 'utf8'));
const landOf = ({ tiles }) => tiles.filter((tile) => tile && tile.terrain !== 'sea');
const terrainsOf = (setup) => tally(landOf(setup).map((tile) => tile.terrain));
const numbersOf = (setup) => ascending(landOf(setup).flatMap((tile) => tile.number ?? []));

test('the index lists every scenario file, with the base game and Fog Islands first', () => {
  const listed = readScenarioIndex(readFileSync(pathOf('index'), 'utf8'), 'index.json');
  expect(listed.slice(0, 2).map((id) => scenarioOf(id).name)).toEqual([
    'Base Game (4-player)',
    'Fog Islands (3-player)',
  ]);
  expect(listed.map((id) => scenarioOf(id).id)).toEqual(listed);
  expect(new Set(readdirSync('public/scenarios'))).toEqual(
    new Set([...listed, 'index', 'scenario.schema'].map((name) => `${name}.json`)),
  );
});

test('the published JSON Schema is not stale (vitest --update rewrites it)', async () => {
  const filepath = pathOf('scenario.schema');
  const text = await format(JSON.stringify(scenarioJsonSchema()), {
    ...(await resolveConfig(filepath)),
    filepath,
  });
  await expect(text).toMatchFileSnapshot(`../../../${filepath}`);
});

test.each(SHIPPED)('%s opens with every harbour showing, no two on one corner', (id) => {
  const board = boardOf(id);
  const { edges } = geometryOf(board.grid);
  const corners = openHarbours(board).flatMap(({ edge }) => edges[edge].corners);
  expect(new Set(corners).size).toBe(scenarioOf(id).harbours.length * 2);
});

describe('Base Game', () => {
  const scenario = scenarioOf('base');

  test('is 3-4-5-4-3 in a ring of sea, for 2 to 4 players, to 10 points, without ships', () => {
    const land = hexesOf(scenario, 'land');
    expect(Object.values(tally(land.map((hex) => hex.column)))).toEqual([3, 4, 5, 4, 3]);
    expect(land.every((hex) => hex.neighbours.length === 6)).toBe(true);
    expect(scenario).toMatchObject({ minPlayers: 2, players: 4, targetScore: 10, ships: false });
    expect(tally(scenario.harbours.map(({ type }) => type))).toEqual({
      '3:1': 4,
      ...{ wood: 1, brick: 1, sheep: 1, wheat: 1, ore: 1 },
    });
  });

  test.each(['fixed', 'shuffled'])('%s, it has the usual hexes and tokens', (layout) => {
    const setup = setupOf('base', layout);
    expect(terrainsOf(setup)).toEqual({ wood: 4, sheep: 4, wheat: 4, brick: 3, ore: 3, desert: 1 });
    expect(numbersOf(setup)).toEqual([2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]);
    expect(setup.tiles[layBoard(setup).robber].terrain).toBe('desert');
  });
});

describe('Fog Islands', () => {
  const scenario = scenarioOf('fog-islands-3p');
  const board = boardOf('fog-islands-3p');
  const tileAt = ([q, r]) => board.tiles[hexAt(q, r).id];

  test('is dealt as its source layout has it', () => {
    for (const { q, r, terrain, number } of Object.values(source.islands).flat()) {
      expect(tileAt([q, r])).toEqual({ terrain, number });
    }
    expect(source.sea.map((cell) => tileAt(cell).terrain)).toEqual(Array(18).fill('sea'));
    expect(source.fog.map(tileAt)).toEqual(Array(12).fill(null));
    expect(tally(board.fogTerrains)).toEqual(source.fogStack);
    expect(ascending(board.fogTokens)).toEqual(source.fogTokens);
    expect(board.robber).toBe(hexAt(...source.robber).id);
    expect(board.pirate).toBe(hexAt(...source.pirate).id);
    expect(scenario).toMatchObject({ harbours: source.harbours, targetScore: 12, ships: true });
    expect(scenario.islands.map(({ hexes }) => hexes.length)).toEqual([7, 7]);
  });

  test('has three harbours that face off the grid', () => {
    const { edges } = geometryOf(board.grid);
    expect(board.harbours.filter(({ edge }) => edges[edge].hexes.length === 1)).toHaveLength(3);
  });
});

test('the desert mix has the same shape, is always shuffled, and starts the robber on sand', () => {
  const setup = setupOf('fog-islands-desert-3p', 'fixed');
  expect(setup.layout).toBe('shuffled');
  expect(setup.scenario).toMatchObject({ sea: source.sea, fog: source.fog });
  expect(setup.scenario.landStack.tokens).toEqual([6, 11, 5, 8, 12, 9, 10, 6, 5, 11, 8, 4, 9, 3]);
  expect(terrainsOf(setup)).toEqual({ wood: 3, brick: 2, sheep: 3, wheat: 3, ore: 2, desert: 1 });
  expect(numbersOf(setup)).toHaveLength(13);
  expect(tally(setup.fogTerrains)).toEqual({
    ...{ wood: 1, brick: 2, sheep: 1, wheat: 2, ore: 2 },
    ...{ desert: 2, gold: 2 },
  });
  expect(ascending(setup.fogTokens)).toEqual([2, 3, 3, 4, 4, 5, 6, 8, 9, 10, 11, 12]);
  expect(setup.tiles[layBoard(setup).robber].terrain).toBe('desert');
});
