import { describe, expect, it } from 'vitest';
import {
  applyChange,
  blankDrawing,
  boardOf,
  dab,
  draftFrom,
  drawingOf,
  gridOf,
  hasUnsavedWork,
  placesFor,
  playTrialGame,
  problemsOf,
  readMapDraft,
  readScenario,
  reportOn,
  scenarioOf,
  wouldErase,
} from '../../../../machines/islands';
import { createRandom } from '../../../../machines/kit';
import {
  GIFT_BRUSHES,
  GROUND_BRUSHES,
  ITEM_BRUSHES,
  NUMBER_BRUSHES,
} from '../../../../src/islands/editor/brush-text';
import { fairnessText, lengthText } from '../../../../src/islands/editor/panels/trial-text';
import { after, area, cellsWithin, click, ground, ISLAND, make, SHIPPED } from './drawn';

const exported = (drawing) => readScenario(JSON.stringify(scenarioOf(drawing)), 'map.json');
const COAST = [0, -2, 'n'];
const FOG = click(ground('fog'), [-3, 0], [-3, 1]);
const GIFT = click({ kind: 'gift', gift: 'point' }, COAST);
const SHUFFLED = make({ set: 'alwaysShuffled', to: true });
const RING = cellsWithin(2).filter((cell) => !cellsWithin(1).includes(cell));

it.each([
  ['no land', [click(ground('sea'), ...cellsWithin(2))], 'Paint some land to begin.', []],
  [
    'too little land',
    [click(ground('sea'), ...RING)],
    'Paint more land: 4 players need 29 corners to open on, and there are 24.',
    [],
  ],
  [
    'a small opening area',
    [click(area('openingArea'), [0, 0])],
    /^Widen the opening area: .* there are 6/,
    ['hex'],
  ],
  ['bare hexes', [click(ground('ore'), [0, 3], [0, -3])], '2 hexes need a number.', ['hex', 'hex']],
  [
    'a bare hex that is shuffled',
    [SHUFFLED, click(ground('ore'), [0, 3])],
    '1 hex needs a number.',
    ['hex'],
  ],
  ['only desert', [click(ground('desert'), ...cellsWithin(2))], /^No hex gives cards/, []],
  [
    'an inland harbour',
    [click({ kind: 'harbour', type: 'ore' }, COAST), click(ground('desert'), [0, -3])],
    /^1 harbour is inland/,
    ['edge'],
  ],
  ['an inland gift', [GIFT, click(ground('desert'), [0, -3])], /^1 gift is inland/, ['edge']],
  ['a gift without ships', [GIFT, make({ set: 'ships', to: false })], /^Only a ship/, []],
  [
    'a short stack',
    [FOG, make({ set: 'fogCount', of: 'gold', to: 0 })],
    'The map has 2 fog hexes, and the fog stack has 1.',
    ['hex', 'hex'],
  ],
  [
    'too few fog tokens',
    [FOG, make({ set: 'fogCount', of: 9, to: 0 })],
    /it needs 2, and has 1/,
    ['hex', 'hex'],
  ],
  [
    'no stack',
    [make({ set: 'stacksFollowFog', to: false }), FOG],
    'There is nothing under the fog.',
    ['hex', 'hex'],
  ],
  [
    'a robber on closed land',
    [click({ kind: 'robber' }, [0, 0]), click(area('closedLand'), [0, 0])],
    /^The robber cannot/,
    ['hex'],
  ],
  [
    'too many reds',
    [SHUFFLED, click({ kind: 'number', number: 6 }, ...RING)],
    /too many 6s and 8s/,
    [],
  ],
  [
    'islands without ships',
    [
      make({ set: 'generate', to: { islands: 4, size: 6, fog: 0 } }),
      make({ set: 'ships', to: false }),
    ],
    /needs ships/,
    [],
  ],
  [
    'pins without a board',
    [SHUFFLED, click(area('pinned'), [0, 0])],
    /cannot be always shuffled/,
    [],
  ],
  [
    'a gift on a generated map',
    [GIFT, make({ set: 'generate', to: { islands: 4, size: 6, fog: 0 } })],
    /drawn anew/,
    [],
  ],
])('points out %s', (_, steps, text, sites) => {
  const drawing = after(ISLAND, ...steps);
  const [problem, ...others] = problemsOf(drawing);
  expect(problem.text).toMatch(text);
  expect([problem.places.map(({ site }) => site), others]).toEqual([sites, []]);
  expect(() => exported(drawing)).toThrow();
  if (problem.remedy) {
    expect(problemsOf(applyChange(drawing, problem.remedy.change, 1))).toEqual([]);
  }
});

describe.each(SHIPPED)('$id', (scenario) => {
  it('comes out of the editor as it went in', () => {
    const draft = draftFrom(scenario);
    expect([problemsOf(draft.drawing), hasUnsavedWork(draft)]).toEqual([[], false]);
    expect(exported(draft.drawing)).toStrictEqual(scenario);
  });

  it('keeps every key through a new deal of numbers', () => {
    const dealt = exported(make({ set: 'numbers' })(drawingOf(scenario)));
    expect(Object.keys(dealt)).toEqual(Object.keys(scenario));
    expect([dealt.rules, dealt.islands, dealt.pinned]).toEqual([
      scenario.rules,
      scenario.islands,
      scenario.pinned,
    ]);
  });
});

const BRUSHES = [
  ...[GROUND_BRUSHES, GROUND_BRUSHES, NUMBER_BRUSHES, ITEM_BRUSHES, GIFT_BRUSHES].flat(),
  ...['openingArea', 'closedLand', 'pinned'].map(area),
  ...[0, 1, 4].map((region) => ({ kind: 'region', region })),
];

describe('a remedy', () => {
  const mended = (drawing, seed = 1) =>
    applyChange(drawing, problemsOf(drawing)[0].remedy!.change, seed);

  it('for bare hexes leaves every other number as it was placed', () => {
    const byHand = after(ISLAND, click({ kind: 'number', number: 12 }, [0, 0], [0, 1], [1, 0]));
    const { land } = mended(after(byHand, click(ground('ore'), [0, 3], [0, -3]))).scenario;
    expect(land).toEqual(expect.arrayContaining(byHand.scenario.land));
    expect(land.filter(({ number }) => number)).toHaveLength(21);
  });

  it('for a bare hex puts no 6 or 8 beside another, though the map is short of them', () => {
    const drawing = after(
      ISLAND,
      click({ kind: 'number', number: 4 }, ...cellsWithin(2)),
      click({ kind: 'number', number: 9 }, [1, 0]),
      click({ kind: 'number', number: 8 }, [0, -2]),
      click(ground('ore'), [0, -3]),
    );
    const { number } = mended(drawing).scenario.land.find(({ hex }) => String(hex) === '0,-3')!;
    expect([2, 3, 4, 5, 9, 10, 11, 12]).toContain(number);
  });

  it('for an inland harbour leaves those on the coast', () => {
    const harbours = click({ kind: 'harbour', type: 'ore' }, COAST, [0, 2, 's']);
    const drawing = mended(after(ISLAND, harbours, click(ground('desert'), [0, -3])));
    expect(drawing.scenario.harbours).toEqual([{ hex: [0, 2], edge: 's', type: 'ore' }]);
  });
});

it.each([
  ['Côte d’Or 2', /^cote-d-or-2$/],
  ['Острова 2', /^map-\d+$/],
])('names the file of %s', (to, id) => {
  expect(make({ set: 'name', to })(ISLAND).scenario.id).toMatch(id);
});

function anyEdit(drawing, random) {
  const flags = ['ships', 'alwaysShuffled', 'stacksFollowFog'];
  const grid = gridOf({ columns: 2 * random.int(3, 5) + 1, rows: random.int(6, 9) });
  const changes = [
    { set: 'numbers' },
    { set: 'missingNumbers' },
    { set: 'harbours' },
    { set: 'grid', to: grid },
    { set: 'players', to: random.int(2, 6) },
    { set: 'name', to: random.pick(['', '<b>\u0007', 'x'.repeat(99)]) },
    { set: random.pick(flags), to: random.float() < 0.5 },
  ];
  if (random.float() < 0.25) {
    return applyChange(drawing, random.pick(changes), 1);
  }
  const brush = random.pick(BRUSHES);
  const at = random.pick(placesFor(drawing, brush));
  return dab(drawing, { brush, at, isErasing: wouldErase(drawing, brush, at), seed: at });
}

it.each([scenarioOf(ISLAND), ...SHIPPED])(
  'any edits of $id can be drawn and stored, and have problems just when the loader has',
  (scenario) => {
    const random = createRandom(7);
    let drawing = drawingOf(scenario);
    for (let step = 0; step < 40; step += 1) {
      drawing = anyEdit(drawing, random);
      const draft = { ...draftFrom(), drawing };
      expect(boardOf(drawing).grid).toBe(drawing.scenario.grid);
      expect(readMapDraft(JSON.parse(JSON.stringify(draft)))).toStrictEqual(draft);
      const problems = problemsOf(drawing);
      expect(problems.map(({ text }) => text).join()).not.toMatch(/[[(]|[a-z][A-Z]|marked hex/);
      if (problems.length === 0) {
        expect(exported(drawing)).toStrictEqual(scenarioOf(drawing));
      } else {
        expect(() => exported(drawing)).toThrow();
      }
    }
  },
  30_000,
);

it.each([null, 'text', {}, { ...draftFrom(), drawing: { ...blankDrawing(), scenario: {} } }])(
  'reads no draft in %j',
  (stored) => expect(readMapDraft(stored)).toBeUndefined(),
);

describe('a trial', () => {
  const gamesWon = (wins: number[]) =>
    wins.flatMap((count, winner) => Array(count).fill({ winner, rounds: 20 + winner }));

  it.each([
    [[3, 0, 0], 'It is too soon to say. In 3 games, luck alone gives a seat 0 to 3 wins.'],
    [[14, 9, 7], /^No seat stands out\. In 30 games, luck alone gives a seat 4 to 16 wins/],
    [[18, 6, 6], /^Seat 1 won more than luck explains\. In 30/],
    [[14, 14, 2], /^Seat 3 won less than luck explains\. In 30/],
    [[140, 90, 70], /^Seat 1 won more than luck explains\. Seat 3 won less/],
    [[0, 0, 0], 'No game was won.'],
  ])('judges the wins %j', (wins, text) => {
    expect(fairnessText(reportOn(gamesWon(wins), 3))).toMatch(text);
  });

  it('counts a game without a winner apart', () => {
    const report = reportOn([...gamesWon([1, 1, 1]), { winner: null, rounds: 250 }], 3);
    expect(lengthText(report)).toMatch(
      /^A game takes about 21 rounds \(20 to 22\)\. 1 game found no/,
    );
  });

  it('plays a drawn map to a win, the same way for the same seed', () => {
    const map = scenarioOf(make({ set: 'targetScore', to: 6 })(ISLAND));
    const game = playTrialGame(map, 3);
    expect([0, 1, 2, 3]).toContain(game.winner);
    expect(playTrialGame(map, 3)).toEqual(game);
  });
});
