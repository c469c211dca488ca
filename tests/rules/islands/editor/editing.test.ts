import { describe, expect, it } from 'vitest';
import {
  blankDrawing,
  drawingOf,
  fogStacksOf,
  geometryOf,
  gridOf,
  hexesCutBy,
  placesFor,
  range,
  RESOURCES,
  scenarioOf,
  sizeOfGrid,
  whyNoMark,
} from '../../../../machines/islands';
import { after, area, cellsWithin, click, ground, ISLAND, make, SHIPPED } from './drawn';

const tileAt = ({ scenario }, cell) => scenario.land.find(({ hex }) => `${hex}` === `${cell}`);
const harbour = (type) => ({ kind: 'harbour', type }) as const;
const gift = (kind) => ({ kind: 'gift', gift: kind }) as const;
const region = (index) => ({ kind: 'region', region: index }) as const;
const [ROBBER, PIRATE] = [{ kind: 'robber' }, { kind: 'pirate' }] as const;
const NINE = { kind: 'number', number: 9 } as const;
const [MIDDLE, SHORE, OFFSHORE, COAST] = [
  [0, 0],
  [0, -2],
  [0, -3],
  [0, -2, 'n'],
];

describe('a brush on the middle of an island', () => {
  it.each([
    [
      'sets a number, which a new terrain keeps',
      [NINE, ground('gold')],
      { terrain: 'gold', number: 9 },
    ],
    ['takes the number off a desert', [ground('desert')], { terrain: 'desert' }],
    ['puts no number on a desert', [ground('desert'), NINE], { terrain: 'desert' }],
    ['paints no random land over land', [ground('desert'), ground('land')], { terrain: 'desert' }],
    [
      'keeps numbers off closed land',
      [ground('ore'), area('closedLand'), NINE],
      { terrain: 'ore' },
    ],
  ])('%s', (_, brushes, tile) => {
    const drawing = after(ISLAND, ...brushes.map((brush) => click(brush, MIDDLE)));
    expect(tileAt(drawing, MIDDLE)).toStrictEqual({ hex: MIDDLE, ...tile });
  });
});

it.each([
  [
    'a harbour faces the sea',
    [click(harbour('ore'), [0, -3, 's'])],
    'harbours',
    [{ hex: SHORE, edge: 'n', type: 'ore' }],
  ],
  [
    'another harbour replaces it',
    [click(harbour('ore'), COAST), click(harbour('3:1'), COAST)],
    'harbours',
    [{ hex: SHORE, edge: 'n', type: '3:1' }],
  ],
  ['the same harbour removes it', [click(harbour('ore'), COAST, COAST)], 'harbours', []],
  ['no harbour goes inland', [click(harbour('ore'), [0, 0, 'n'])], 'harbours', []],
  [
    'any harbour removes one that is inland',
    [click(harbour('ore'), COAST), click(ground('ore'), OFFSHORE), click(harbour('3:1'), COAST)],
    'harbours',
    [],
  ],
  [
    'sea takes a harbour with its hex',
    [click(harbour('ore'), COAST), click(ground('sea'), SHORE)],
    'harbours',
    [],
  ],
  ['the robber moves', [click(ROBBER, SHORE, MIDDLE)], 'robber', MIDDLE],
  [
    'the robber follows the only desert',
    [click(ground('desert'), MIDDLE), click(ROBBER, MIDDLE)],
    'robber',
    'desert',
  ],
  [
    'the robber leaves with the desert',
    [click(ground('desert'), MIDDLE), click(ROBBER, MIDDLE), click(ground('ore'), MIDDLE)],
    'robber',
    undefined,
  ],
  ['the robber stays off the sea', [click(ROBBER, OFFSHORE)], 'robber', undefined],
  ['the pirate goes to sea', [click(PIRATE, OFFSHORE, MIDDLE)], 'pirate', OFFSHORE],
  [
    'fog drives the pirate off',
    [click(PIRATE, OFFSHORE), click(ground('fog'), OFFSHORE)],
    'pirate',
    undefined,
  ],
  ['only land is pinned', [click(area('pinned'), MIDDLE, OFFSHORE)], 'pinned', [MIDDLE]],
  [
    'an area makes its rule',
    [click(area('openingArea'), MIDDLE)],
    'rules',
    { openingArea: { hexes: [MIDDLE] } },
  ],
  [
    'its last hex takes the rule away',
    [click(area('openingArea'), MIDDLE, MIDDLE)],
    'rules',
    undefined,
  ],
  [
    'sea leaves an area',
    [click(area('closedLand'), MIDDLE), click(ground('sea'), MIDDLE)],
    'rules',
    undefined,
  ],
  [
    'a gift lies on a coast',
    [click(gift('card'), COAST)],
    'rules',
    { gifts: [{ hex: SHORE, edge: 'n', gift: 'card' }] },
  ],
  [
    'no gift lies under fog',
    [click(gift('card'), COAST), click(ground('fog'), SHORE), click(gift('point'), COAST)],
    'rules',
    undefined,
  ],
  [
    'gifts are cleared',
    [click(gift('card'), COAST), make({ set: 'cleared', of: 'gifts' })],
    'rules',
    undefined,
  ],
  [
    'a hex is in one region',
    [click(region(0), MIDDLE, SHORE), click(region(1), SHORE)],
    'rules',
    { regionBonus: { points: 2, regions: [[MIDDLE], [SHORE]] } },
  ],
  [
    'the bonus outlives its regions',
    [make({ set: 'bonus', to: 3 }), click(region(0), MIDDLE, MIDDLE)],
    'rules',
    { regionBonus: { points: 3 } },
  ],
  ['a fifth seat pairs the turns', [make({ set: 'players', to: 5 })], 'rules', { pairedTurns: {} }],
  [
    'a sixth leaves that choice alone',
    [
      make({ set: 'players', to: 5 }),
      make({ set: 'pairedTurns', to: false }),
      make({ set: 'players', to: 6 }),
    ],
    'rules',
    undefined,
  ],
  [
    'the fewest players are never too many',
    [make({ set: 'minPlayers', to: 3 }), make({ set: 'players', to: 2 })],
    'minPlayers',
    undefined,
  ],
  [
    'the file is named after the map',
    [make({ set: 'name', to: 'Île d’Or 2!' })],
    'id',
    'ile-d-or-2',
  ],
  [
    'a name in any script gives an id',
    [make({ set: 'name', to: '霧の島' })],
    'id',
    expect.stringMatching(/^map-\d+$/),
  ],
  ['a blank name is filled in', [make({ set: 'name', to: ' ' })], 'name', 'Untitled map'],
  [
    'a map that is always shuffled has no land',
    [make({ set: 'alwaysShuffled', to: true })],
    'land',
    undefined,
  ],
])('%s', (_, steps, key, value) => {
  const scenario = scenarioOf(after(ISLAND, ...steps));
  expect(scenario[key]).toEqual(value);
  expect(key in scenario).toBe(value !== undefined);
});

it('refuses more gifts than a scenario may have', () => {
  const cards = gift('card');
  const coast = placesFor(ISLAND, cards);
  const { hexes, edges } = geometryOf(ISLAND.scenario.grid);
  const sides = coast.map((id) => {
    const hex = hexes[edges[id].hexes[0]];
    return [...hex.cell, ['n', 'ne', 'se', 's', 'sw', 'nw'][hex.edges.indexOf(id)]];
  });
  const drawing = click(cards, ...sides)(ISLAND);
  expect(drawing.scenario.rules!.gifts!.length).toBeLessThan(coast.length);
  expect(whyNoMark(drawing, cards, coast.at(-1)!)).toMatch(/no more/);
});

describe('the fog stacks', () => {
  const fog = (...cells) => click(ground('fog'), ...cells);
  const BANK = [
    [-3, 0],
    [-3, 1],
    [-3, 2],
  ];
  const moreGold = make({ set: 'fogCount', of: 'gold', to: 3 });
  it.each([
    ['follow painted fog', [fog(...BANK)], 3, 3],
    ['need no token for sea', [fog(...BANK, [-3, 3])], 4, 3],
    ['go with the fog', [fog(...BANK), click(ground('sea'), ...BANK)], 0, 0],
    ['stay once they are edited', [fog(...BANK), moreGold, fog([3, 0])], 5, 3],
    [
      'follow again when told to',
      [fog(...BANK), moreGold, make({ set: 'stacksFollowFog', to: true })],
      3,
      3,
    ],
  ])('%s', (_, steps, terrains, tokens) => {
    const stacks = fogStacksOf(after(ISLAND, ...steps));
    expect([stacks.terrains.length, stacks.tokens.length]).toEqual([terrains, tokens]);
  });

  it('keep a scenario’s own mix as fog is added', () => {
    const start = drawingOf(SHIPPED.find(({ id }) => id === 'fog-islands-desert-3p')!);
    const { terrains } = fog([0, 1])(start).scenario.fogStack!;
    expect(terrains).toEqual({ ...start.scenario.fogStack!.terrains, sea: 1 });
  });
});

describe.each(range(1, 8))('the deal with the seed %i', (seed) => {
  const drawing = after(ISLAND, make({ set: 'numbers' }, seed), make({ set: 'harbours' }, seed));
  const { hexes, hexAt } = geometryOf(drawing.scenario.grid);
  const { land, harbours } = drawing.scenario;

  it('keeps red numbers and twins apart, and pays the resources alike', () => {
    const family = (number) => (number === 8 ? 6 : number);
    for (const { hex, number } of land) {
      const around = hexAt(hex)!.neighbours.map((id) => tileAt(drawing, hexes[id].cell)?.number);
      expect(around.map(family)).not.toContain(family(number));
    }
    const odds = RESOURCES.map((resource) => {
      const tiles = land.filter(({ terrain }) => terrain === resource);
      expect([3, 4, 5]).toContain(tiles.length);
      return tiles.reduce((sum, { number }) => sum + 6 - Math.abs(7 - number!), 0) / tiles.length;
    });
    expect(Math.max(...odds) - Math.min(...odds)).toBeLessThan(1);
  });

  it('lays the usual nine harbours, with no corner shared', () => {
    const corners = harbours.flatMap(({ hex, edge }) => {
      const side = ['n', 'ne', 'se', 's', 'sw', 'nw'].indexOf(edge);
      return [side, (side + 1) % 6].map((corner) => hexAt(hex)!.corners[corner]);
    });
    expect(new Set(corners).size).toBe(18);
    expect(new Set(harbours.map(({ type }) => type)).size).toBe(6);
  });
});

describe('the size', () => {
  it('can grow without losing a hex', () => {
    for (const columns of [5, 7, 9, 11, 13]) {
      for (const rows of range(5, 12)) {
        const grid = gridOf({ columns, rows });
        expect(sizeOfGrid(grid)).toEqual({ columns, rows });
        for (const larger of [
          { columns: columns + 2, rows },
          { columns, rows: rows + 1 },
        ]) {
          const { hexAt } = geometryOf(gridOf(larger));
          expect(geometryOf(grid).hexes.filter(({ cell }) => !hexAt(cell))).toEqual([]);
        }
      }
    }
  });

  it('leaves the land where it is, and counts what a smaller board cuts off', () => {
    const wide = make({ set: 'grid', to: gridOf({ columns: 15, rows: 13 }) })(ISLAND);
    expect(wide.scenario.land).toEqual(ISLAND.scenario.land);
    expect(hexesCutBy(wide, '3-4-5-4-3')).toBe(0);
    expect(hexesCutBy(wide, '2-3-2')).toBe(12);
    expect(make({ set: 'grid', to: '2-3-2' })(wide).scenario.land.map(({ hex }) => hex)).toEqual(
      cellsWithin(1),
    );
    expect(hexesCutBy(blankDrawing(), '2-3-2')).toBe(0);
  });
});
