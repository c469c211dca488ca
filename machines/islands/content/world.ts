/* Draws a map of islands from a seed. */
import type { Random } from '../../kit';
import { areaOf } from '../rules/board/cells';
import { byId, cellBeside, DIRECTIONS, geometryOf } from '../rules/board/geometry';
import type { Hex } from '../rules/board/geometry';
import { shuffleLand } from '../rules/board/shuffle';
import { RESOURCES } from '../rules/vocabulary';
import type { HarbourType, Terrain } from '../rules/vocabulary';
import { cornersToOpen } from './playable';
import { scenarioSchema } from './scenario';
import type { Scenario, World } from './scenario';

/** Each of these is dealt round and round, so any length of it is a fair mix. */
const TERRAIN_MIX: readonly Terrain[] = [...RESOURCES, ...RESOURCES, 'gold', ...RESOURCES];
const TOKEN_MIX = [5, 9, 4, 10, 6, 8, 3, 11, 5, 9, 4, 10, 2, 6, 8, 3, 11, 12] as const;
const HARBOUR_MIX: readonly HarbourType[] = [
  '3:1',
  'wood',
  'brick',
  '3:1',
  'sheep',
  'wheat',
  '3:1',
  'ore',
];

/** What belongs to the map that is replaced, and gets no new value. */
const KEYS_OF_A_MAP = ['landStack', 'pinned', 'islands', 'robber', 'pirate'];

const HEXES_PER_HARBOUR = 3;
const TRIES_PER_GRID = 25;

function dealRound<Item>(mix: readonly Item[], from: number, count: number): Item[] {
  return Array.from({ length: count }, (_, step) => byId(mix, (from + step) % mix.length));
}

/** Grids that are wider than they are tall, with their corners cut. Each step gives a larger one. */
function gridOf(step: number): string {
  const columns = 5 + 2 * Math.floor((step + 1) / 2);
  const tallest = 5 + Math.floor(step / 2);
  return Array.from({ length: columns }, (_, column) => {
    const inward = Math.min(column, columns - 1 - column);
    return tallest - (inward < 2 ? 2 - inward : inward % 2);
  }).join('-');
}

/** Grows each island in turn, hugging the shore of the last. Undefined if the grid runs out. */
function growIslands(grid: string, { islands, size }: World, random: Random): Hex[] | undefined {
  const land: Hex[] = [];
  let free = [...geometryOf(grid).hexes];
  for (let island = 0; island < islands; island += 1) {
    const freeBeside = (hex: Hex): number =>
      free.filter(({ id }) => hex.neighbours.includes(id)).length;
    const grown = random
      .shuffle(free)
      .sort((one, other) => freeBeside(one) - freeBeside(other))
      .filter((hex) => freeBeside(hex) > 1)
      .slice(0, 1);
    const contact = (hex: Hex): number =>
      grown.filter(({ id }) => hex.neighbours.includes(id)).length;
    while (grown.length < size) {
      const shore = free.filter((hex) => !grown.includes(hex) && contact(hex) > 0);
      if (shore.length === 0) {
        return undefined;
      }
      // A hex that touches more of the island is much likelier, so that islands are round.
      grown.push(random.pick(shore.flatMap((hex) => Array<Hex>(contact(hex) ** 3).fill(hex))));
    }
    land.push(...grown);
    free = free.filter((hex) => !grown.includes(hex) && contact(hex) === 0);
  }
  return land;
}

/** On the smallest grid that is found to hold them, island by island. */
function drawIslands(world: World, random: Random): { grid: string; land: Hex[] } {
  for (let tries = 0; ; tries += 1) {
    const grid = gridOf(Math.floor(tries / TRIES_PER_GRID));
    const land = growIslands(grid, world, random);
    if (land) {
      return { grid, land };
    }
  }
}

/** Fog covers whole islands first, and stops short of its share if the opening needs the room. */
function chooseFog(land: readonly Hex[], { fog }: World, players: number): Hex[] {
  let count = Math.round((land.length * fog) / 100);
  const faceUp = (): Hex[] => land.slice(0, land.length - count);
  while (count > 0 && areaOf(faceUp()).corners.length < cornersToOpen(players)) {
    count -= 1;
  }
  return land.slice(land.length - count);
}

/** No two harbours face one hex of sea, or stand at one corner. */
function placeHarbours(
  shown: readonly Hex[],
  land: readonly Hex[],
  grid: string,
  random: Random,
): Scenario['harbours'] {
  const { hexAt, edges } = geometryOf(grid);
  const sides = shown.flatMap((hex) => DIRECTIONS.map((edge, side) => ({ hex, edge, side })));
  const types = dealRound(HARBOUR_MIX, 0, Math.ceil(shown.length / HEXES_PER_HARBOUR));
  const harbours: Scenario['harbours'] = [];
  const taken = new Set<string | number>();
  for (const { hex, edge, side } of random.shuffle(sides)) {
    const faced = cellBeside(hex.cell, edge);
    const needs = [String(faced), ...byId(edges, byId(hex.edges, side)).corners];
    const type = types[harbours.length];
    if (
      type &&
      !land.some((each) => each === hexAt(faced)) &&
      !needs.some((each) => taken.has(each))
    ) {
      needs.forEach((each) => taken.add(each));
      harbours.push({ hex: [...hex.cell], edge, type });
    }
  }
  return harbours;
}

/** The scenario with a new map for its fixed board. Its rules and its other keys stay. */
export function generateWorld(scenario: Scenario, world: World, random: Random): Scenario {
  const { players } = scenario;
  const { grid, land } = drawIslands(world, random);
  const fog = chooseFog(land, world, players);
  const shown = land.filter((hex) => !fog.includes(hex));
  const stack = {
    terrains: dealRound(TERRAIN_MIX, 0, shown.length),
    tokens: dealRound(TOKEN_MIX, 0, shown.length),
  };
  const tiles = shuffleLand(shown, stack, random);
  const hidden = dealRound(TERRAIN_MIX, shown.length, fog.length);
  const cellsOf = (hexes: readonly Hex[]): Scenario['sea'] => hexes.map(({ cell }) => [...cell]);
  return scenarioSchema.parse({
    ...Object.fromEntries(Object.entries(scenario).filter(([key]) => !KEYS_OF_A_MAP.includes(key))),
    grid,
    sea: cellsOf(geometryOf(grid).hexes.filter((hex) => !land.includes(hex))),
    fog: cellsOf(fog),
    land: shown.map((hex) => ({ hex: hex.cell, ...tiles.get(hex.id) })),
    fogStack: {
      terrains: Object.fromEntries(
        hidden.map((kind) => [kind, hidden.filter((each) => each === kind).length]),
      ),
      tokens: dealRound(TOKEN_MIX, shown.length, fog.length),
    },
    harbours: placeHarbours(shown, land, grid, random),
    generate: world,
  });
}
