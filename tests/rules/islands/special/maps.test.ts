import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  botViewFor,
  dealPlay,
  BOT_PLAYERS,
  withVariedOpening,
  openPlay,
  dealSetup,
  islandsGame,
  geometryOf,
  hexesOf,
  layBoard,
  marksOf,
  openHarbours,
  readScenario,
  WORLD_LIMITS,
} from '../../../../machines/islands';
import { groupsOf } from '../../../../machines/islands/rules/board/cells';
import { createRandom } from '../../../../machines/kit';
import { ascending, boardOf, scenarioOf, setupOf, tally, textOf } from '../boards';

const sizesOf = (hexes) => ascending(groupsOf(hexes).map((group) => group.length));
const marked = (id, kind) => marksOf(boardOf(id)).filter((mark) => mark.kind === kind);

test.each([
  ['fog-islands-4p', 4, 4, 12, [10, 10], ''],
  ['fog-islands-6p', 5, 6, 12, [14, 14], 'pairedTurns'],
  ['base-6p', 5, 6, 10, [30], 'pairedTurns'],
  ['new-shores-3p', 3, 3, 14, [2, 2, 2, 2, 14], 'openingArea regionBonus'],
  ['new-shores-4p', 4, 4, 14, [2, 2, 3, 3, 19], 'openingArea regionBonus'],
  ['four-islands-3p', 3, 3, 13, [5, 5, 5, 5], 'regionBonus'],
  ['four-islands-4p', 4, 4, 13, [6, 6, 6, 6], 'regionBonus'],
  ['through-the-desert-4p', 3, 4, 14, [2, 2, 3, 26], 'openingArea regionBonus'],
  ['forgotten-tribe-4p', 3, 4, 13, [2, 2, 2, 2, 2, 2, 18], 'closedLand gifts'],
])(
  '%s is for %i to %i players, to %i points, on islands of %j',
  (id, fewest, most, target, sizes, rules) => {
    const scenario = scenarioOf(id);
    const { players, minPlayers = players, targetScore } = scenario;
    expect([minPlayers, players, targetScore]).toEqual([fewest, most, target]);
    expect(sizesOf(hexesOf(scenario, 'land'))).toEqual(sizes);
    expect(Object.keys(scenario.rules ?? {}).join(' ')).toBe(rules);
    expect(['fixed', 'shuffled'].map((layout) => setupOf(id, layout).layout)).toEqual([
      'fixed',
      'shuffled',
    ]);
  },
);

test('the base game for six has the board game’s hexes, tokens and harbours', () => {
  const scenario = scenarioOf('base-6p');
  expect(Object.values(tally(hexesOf(scenario, 'land').map(({ column }) => column)))).toEqual([
    3, 4, 5, 6, 5, 4, 3,
  ]);
  expect(tally(scenario.land.map(({ terrain }) => terrain))).toEqual({
    wood: 6,
    sheep: 6,
    wheat: 6,
    brick: 5,
    ore: 5,
    desert: 2,
  });
  expect(tally(scenario.land.flatMap(({ number }) => number ?? []))).toEqual({
    2: 2,
    3: 3,
    4: 3,
    5: 3,
    6: 3,
    8: 3,
    9: 3,
    10: 3,
    11: 3,
    12: 2,
  });
  expect(tally(scenario.harbours.map(({ type }) => type))).toEqual({
    '3:1': 5,
    sheep: 2,
    wood: 1,
    brick: 1,
    wheat: 1,
    ore: 1,
  });
});

test('the tribe gives eight points, four cards and six harbours', () => {
  expect(tally(marked('forgotten-tribe-4p', 'gift').map(({ gift }) => gift))).toEqual({
    point: 8,
    card: 4,
    '3:1': 1,
    wood: 1,
    brick: 1,
    sheep: 1,
    wheat: 1,
    ore: 1,
  });
});

test('the desert’s belt cuts the opening area off from the far side', () => {
  const { grid, tiles } = boardOf('through-the-desert-4p');
  const fertile = geometryOf(grid).hexes.filter(({ id }) => tiles[id].number);
  const areas = ['opening', 'bonus'].flatMap((kind) => marked('through-the-desert-4p', kind));
  expect(new Set(areas.map(({ hexes }) => ascending(hexes).join()))).toEqual(
    new Set(groupsOf(fertile).map((group) => ascending(group.map(({ id }) => id)).join())),
  );
});

describe('a generated map', () => {
  const chosen = scenarioOf('new-world');
  const deal = (generate, seed) =>
    dealSetup({ ...chosen, generate }, { seed, layout: 'shuffled', listedAs: null });
  const within = ([min, max]) => fc.integer({ min, max });
  const worlds = fc.record({
    islands: within(WORLD_LIMITS.islands),
    size: within(WORLD_LIMITS.size),
    fog: within(WORLD_LIMITS.fog),
  });

  test('has the islands that were chosen, and is a sound scenario for six', () => {
    fc.assert(
      fc.property(worlds, fc.nat(), (world, seed) => {
        const setup = deal(world, seed);
        const { scenario } = setup;
        const land = [...hexesOf(scenario, 'land'), ...hexesOf(scenario, 'fog')];
        expect(sizesOf(land)).toEqual(Array(world.islands).fill(world.size));
        expect(scenario.fog.length).toBeLessThanOrEqual(
          Math.round((land.length * world.fog) / 100),
        );
        expect(readScenario(JSON.stringify(scenario), 'world')).toEqual(scenario);
        expect(openHarbours(layBoard(setup))).toHaveLength(scenario.harbours.length);
      }),
      { numRuns: 40 },
    );
  });

  test('has the chosen share under fog, where the opening has room', () => {
    expect(
      [0, 25, 50].map((fog) => deal({ islands: 6, size: 8, fog }, 1).scenario.fog.length),
    ).toEqual([0, 12, 24]);
  });

  test('is fixed by its seed', () => {
    expect(deal(chosen.generate, 1)).toEqual(deal(chosen.generate, 1));
    expect(deal(chosen.generate, 1).scenario.sea).not.toEqual(
      deal(chosen.generate, 2).scenario.sea,
    );
  });
});

test.each([
  ['an unknown rule', 'base', (file) => (file.rules = { wonders: {} }), /^rules: .*"wonders"/],
  ['seven players', 'base-6p', (file) => (file.players = 7), /^players: .*6/],
  [
    'an opening area at sea',
    'new-shores-3p',
    (file) => file.rules.openingArea.hexes.push([0, -3]),
    /^rules\.openingArea\.hexes\[14\]: hex \(0,-3\) is sea, and must be land$/,
  ],
  [
    'a small opening area',
    'new-shores-3p',
    (file) => (file.rules.openingArea.hexes = [[0, 0]]),
    /^rules\.openingArea: too little for the opening, with 6 face-up corners where 3 players need 21$/,
  ],
  [
    'a hex in two regions',
    'new-shores-3p',
    ({
      rules: {
        regionBonus: { regions },
      },
    }) => regions[1].push(regions[0][0]),
    /^rules\.regionBonus\.regions\[1\]\[2\]: .* is listed twice, first at rules\.regionBonus\.regions\[0\]\[0\]$/,
  ],
  [
    'a bonus of nothing',
    'four-islands-3p',
    (file) => (file.rules.regionBonus.points = 0),
    /^rules\.regionBonus\.points: /,
  ],
  [
    'a pinned hex off the board',
    'base',
    (file) => (file.pinned = [[9, 9]]),
    /^pinned\[0\]: hex \(9,9\) is not on the board$/,
  ],
  [
    'a stack that counts a pinned hex',
    'base',
    (file) => (file.pinned = [[0, 0]]),
    /^landStack\.terrains: the counts add up to 19, but the board has 18 land hexes to shuffle$/,
  ],
  [
    'a number on closed land',
    'forgotten-tribe-4p',
    (file) => (file.land[0].number = 5),
    /^land\[0\]: closed land takes no number$/,
  ],
  [
    'the robber on closed land',
    'forgotten-tribe-4p',
    (file) => (file.robber = file.land[0].hex),
    /^robber: .* is closed land/,
  ],
  [
    'an inland gift',
    'forgotten-tribe-4p',
    (file) => (file.rules.gifts[2] = { hex: [0, 0], edge: 'n', gift: 'point' }),
    /^rules\.gifts\[2\]: the n edge of hex \(0,0\) is inland, and a gift must face the sea$/,
  ],
  [
    'two gifts on an edge',
    'forgotten-tribe-4p',
    ({ rules }) => rules.gifts.push(rules.gifts[0]),
    /^rules\.gifts\[18\]: .* already has a gift, at rules\.gifts\[0\]$/,
  ],
  [
    'gifts without ships',
    'forgotten-tribe-4p',
    (file) => (file.ships = false),
    /^rules\.gifts: only a ship can take a gift/,
  ],
  [
    'a rule that names a hex of a generated map',
    'new-world',
    (file) => (file.rules.openingArea = { hexes: [file.land[0].hex] }),
    /^generate: .* rules\.openingArea\.hexes\[0\] cannot name one$/,
  ],
])('%s is refused with its place and cause', (_, id, edit, problem) => {
  const file = JSON.parse(textOf(id));
  edit(file);
  expect(() => readScenario(JSON.stringify(file), 'mine.json')).toThrow(
    expect.objectContaining({ problems: [expect.stringMatching(problem)] }),
  );
});

test.each([
  [
    'too few cards for its gifts',
    ({ play }) => (play.deck = []),
    'the deck has too few cards for the gifts',
  ],
  [
    'a rule off the board',
    ({ scenario }) => scenario.rules.closedLand.hexes.push([40, 40]),
    'hex (40,40) is not on the board',
  ],
])('a record’s set-up with %s is refused', (_, edit, message) => {
  const seats = ['A', 'B', 'C'].map((name) => ({ name }));
  const setup = dealPlay(setupOf('forgotten-tribe-4p'), { seats }, 1);
  edit(setup);
  expect(islandsGame.setupSchema.safeParse(setup).error.issues).toMatchObject([{ message }]);
});

test('a bot that tests a map opens differently from game to game', () => {
  const seats = ['A', 'B', 'C'].map((name) => ({ name }));
  const play = openPlay(dealPlay(setupOf('base'), { seats }, 1), 1);
  const view = botViewFor(play, 'openingSettlement');
  const corners = Array.from(
    { length: 20 },
    (_, seed) => withVariedOpening(BOT_PLAYERS.normal)(view, [], createRandom(seed)).at,
  );
  expect(new Set(corners).size).toBeGreaterThan(2);
});
