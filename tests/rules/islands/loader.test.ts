import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealSetup, layBoard, readScenario } from '../../../machines/islands';
import { ContentError } from '../../../machines/kit';
import { textOf } from './boards';

function problemsOf(text) {
  try {
    readScenario(text, 'mine.json');
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(ContentError);
    expect(error.file).toBe('mine.json');
    return error.problems;
  }
}

function edited(...edits) {
  const file = JSON.parse(textOf('fog-islands-3p'));
  edits.forEach((edit) => edit(file));
  return JSON.stringify(file);
}

const MISTAKES = {
  'counts that do not add up': [
    (file) => (file.fogStack.terrains.sea = 3),
    'fogStack.terrains: the counts add up to 13, but the board has 12 fog hexes',
  ],
  'a land stack of the wrong size': [
    (file) => (file.landStack = { terrains: { desert: 2 }, tokens: [] }),
    'landStack.terrains: the counts add up to 2, but the board has 14 land hexes',
  ],
  'a cell off the grid': [
    (file) => file.sea.push([1, 4]),
    'sea[18]: hex (1,4) is not on the board',
  ],
  'a cell listed twice': [
    (file) => file.sea.push([0, 1]),
    'sea[18]: hex (0,1) is listed twice, first at sea[10]',
  ],
  'a cell that is both sea and fog': [
    (file) => file.fog.push([0, 1]),
    'fog[12]: hex (0,1) is listed twice, first at sea[10]',
  ],
  'a cell that is not a pair': [
    (file) => file.sea.push('0,1'),
    'sea[18]: expected a hex as [q, r]',
  ],
  'a land hex in quotes': [
    (file) => (file.land[0].hex = '-3,0'),
    'land[0].hex: expected a hex as [q, r]',
  ],
  'a sea hex in quotes': [(file) => (file.sea[17] = '3,-2'), 'sea[17]: expected a hex as [q, r]'],
  'a blank name': [(file) => (file.name = ' '), 'name: it is empty'],
  'an empty name': [(file) => (file.name = ''), 'name: it is empty'],
  'land without a terrain': [
    (file) => file.land.pop(),
    'land: hex (3,0) has no terrain, and is not listed as sea or fog',
  ],
  'a terrain on the sea': [
    (file) => file.land.push({ hex: [0, 1], terrain: 'desert' }),
    'land[14]: hex (0,1) is sea, and must be land',
  ],
  'a 7 on land': [
    (file) => (file.land[2].number = 7),
    'land[2].number: there is no 7 token: a 7 moves the robber',
  ],
  'a 7 in the bag': [
    (file) => (file.fogStack.tokens[0] = 7),
    'fogStack.tokens[0]: there is no 7 token: a 7 moves the robber',
  ],
  'a number in quotes': [
    (file) => (file.land[2].number = '10'),
    'land[2].number: expected a number from 2 to 12, without quotes',
  ],
  'a field without a number': [
    (file) => delete file.land[2].number,
    'land[2]: wheat needs a number',
  ],
  'a desert with a number': [
    (file) => (file.land[2].terrain = 'desert'),
    'land[2]: desert takes no number',
  ],
  'too few tokens': [
    (file) => file.fogStack.tokens.pop(),
    'fogStack.tokens: too few, with 9 tokens for 10 hexes with a number',
  ],
  'more red numbers than can be kept apart': [
    (file) => (file.landStack = { terrains: { ore: 14 }, tokens: Array(14).fill(6) }),
    'landStack.tokens: 14 tokens with 6 or 8 must be dealt, and the shuffle can keep only 6 apart on this land',
  ],
  'a harbour inland': [
    (file) => (file.harbours[0].edge = 'se'),
    'harbours[0]: the se edge of hex (-3,0) is inland, and a harbour must face the sea',
  ],
  'a harbour at sea': [
    (file) => (file.harbours[1].hex = [0, 1]),
    'harbours[1]: hex (0,1) is sea, and must be land or fog',
  ],
  'a harbour off the grid': [
    (file) => (file.harbours[2].hex = [1, 4]),
    'harbours[2]: hex (1,4) is not on the board',
  ],
  'two harbours on one edge': [
    (file) => file.harbours.push({ ...file.harbours[0], type: 'ore' }),
    'harbours[8]: the n edge of hex (-3,0) already has a harbour, at harbours[0]',
  ],
  'a hex on two islands': [
    (file) => file.islands[1].hexes.push([-3, 0]),
    'islands[1].hexes[7]: hex (-3,0) is listed twice, first at islands[0].hexes[0]',
  ],
  'the robber in fog': [
    (file) => (file.robber = [0, 0]),
    'robber: hex (0,0) is fog, and must be land',
  ],
  'the robber on a desert that is not there': [
    (file) => (file.robber = 'desert'),
    'robber: it starts on the desert, and land has none',
  ],
  'the pirate ashore': [
    (file) => (file.pirate = [-3, 0]),
    'pirate: hex (-3,0) is land, and must be sea',
  ],
  'fog without a stack': [
    (file) => delete file.fogStack,
    'fogStack: it is missing, and the board has fog',
  ],
  'neither kind of land': [
    (file) => delete file.land,
    'land: it is missing; give land for a fixed board, landStack for a shuffled one, or both',
  ],
  'player counts out of order': [
    (file) => (file.minPlayers = 4),
    'minPlayers: 4 is more than players, which is 3',
  ],
  'a grid that is no pattern': [
    (file) => (file.grid = '5x7'),
    'grid: expected the length of each column, such as "3-4-5-4-3"',
  ],
  'too many cells': [
    (file) => (file.grid = '200-201'),
    'grid: it has 401 cells, and the limit is 400',
  ],
  'a missing name': [(file) => delete file.name, 'name: it is missing (expected string)'],
  'a misspelt key': [(file) => (file.harbors = []), 'Unrecognized key: "harbors"'],
  'an unknown reward': [
    (file) => (file.reveal.reward = 'two'),
    'reveal.reward: expected one of "one-card"|"none"',
  ],
};

test.each(Object.entries(MISTAKES))('%s is reported once, with its place', (_, [edit, problem]) => {
  expect(problemsOf(edited(edit))).toEqual([problem]);
});

test('mistakes of form and of sense are all reported together', () => {
  const chosen = [
    'a missing name',
    'a 7 on land',
    'a 7 in the bag',
    'a cell that is not a pair',
    'counts that do not add up',
    'too few tokens',
    'a harbour inland',
    'a harbour off the grid',
    'the pirate ashore',
  ].map((name) => MISTAKES[name]);
  expect(problemsOf(edited(...chosen.map(([edit]) => edit))).toSorted()).toEqual(
    chosen.map(([, problem]) => problem).toSorted(),
  );
});

test('spare tokens stay in the bag', () => {
  expect(problemsOf(edited((file) => file.fogStack.tokens.push(2, 2)))).toEqual([]);
});

test.each([
  ['', /empty/],
  ['{"id": ', /not valid JSON/],
  ['[]', /expected object/],
])('%j is not a scenario', (text, cause) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(cause)]);
});

test('whatever replaces any value, the file is either refused with a cause or can be dealt', () => {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  const paths = fc.constantFrom(...pathsIn(JSON.parse(edited())));
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(12), fc.constant(undefined));
  fc.assert(
    fc.property(paths, values, (path, value) => {
      const text = edited((file) => {
        path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
      });
      if (problemsOf(text).length === 0) {
        const request = { seed: 1, layout: 'shuffled', listedAs: null };
        const board = layBoard(dealSetup(readScenario(text, 'mine.json'), request));
        expect(board.tiles.filter((tile) => tile === null)).toHaveLength(board.fogTerrains.length);
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['a line break', 'Fog\nIslands', 'Fog Islands'],
  ['a NUL', 'Fog\0Islands', 'Fog Islands'],
  ['a terminal’s escape', 'Fog\x1b[2J', 'Fog [2J'],
])('%s in a name is read as a space', (_, name, read) => {
  const text = edited((file) => (file.name = name));
  expect(readScenario(text, 'mine.json').name).toBe(read);
});
