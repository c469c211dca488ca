import { describe, expect, test } from 'vitest';
import { createMatch, playOut } from '../../../machines/kit';
import {
  bundleOf,
  chooseMove,
  deal,
  EMPTY_WORD_DRAFT,
  faultsOf,
  folderOf,
  readPairs,
  readTheme,
  readZip,
  rooms,
  sampleSetup,
  sortRows,
  witch,
  writeZip,
} from '../../../machines/witch';
import { startMatch } from '../../support/matches';
import { readShippedTheme, wordTheme } from './themes';

const witches = await readShippedTheme();
const flips = (...squares) => squares.map((square) => ({ type: 'FLIP', square }));
const squaresOf = ({ tiles }, pair) => [tiles.indexOf(pair), tiles.lastIndexOf(pair)];

function played(setup, ...moves) {
  const match = startMatch(witch, setup);
  for (const move of moves) {
    const by = ['FLIP', 'NAME'].includes(move.type) ? 'player' : 'host';
    expect(match.send(move, by)).toEqual({ accepted: true });
  }
  return {
    match,
    view: witch.viewFor(match.snapshot(), null),
    desk: witch.desk.factsOf(match.snapshot()),
  };
}

describe('a two-column list', () => {
  test.each([
    ['tabs', 'dog\tperro\ncat\tgato', ['dog|perro', 'cat|gato']],
    ['a header', 'English,Spanish\ndog,perro\ncat,gato', ['dog|perro', 'cat|gato']],
    ['numbered lines', '1. dog - perro\n2. cat - gato', ['dog|perro', 'cat|gato']],
    ['a column of numbers', '1,dog,perro\n2,cat,gato', ['dog|perro', 'cat|gato']],
    [
      'a column of remarks',
      'English,Spanish,Remarks\ndog,perro,done\ncat,gato,done',
      ['dog|perro', 'cat|gato'],
    ],
    [
      'a column of topics',
      'Topic,English,Spanish\nPets,dog,perro\nPets,cat,gato',
      ['dog|perro', 'cat|gato'],
    ],
    ['sums', '7 × 8\t56\n6 × 9\t54', ['7 × 8|56', '6 × 9|54']],
    ['numbers and words', '1\tuno\n2\tdos\n3\ttres', ['1|uno', '2|dos', '3|tres']],
    ['years', '1066,Hastings\n1815,Waterloo', ['1066|Hastings', '1815|Waterloo']],
    [
      'questions first',
      'What barks?\tdog\nWhat purrs?\tcat',
      ['What barks?|dog', 'What purrs?|cat'],
    ],
    ['notes on grammar', 'chien (m)\tdog\nvache (f)\tcow', ['chien (m)|dog', 'vache (f)|cow']],
    ['other scripts', '犬,كلب\n猫,قطة', ['犬|كلب', '猫|قطة']],
    [
      'JSON',
      '[{"left":"dog","right":"perro"},{"left":"cat","right":"gato"}]',
      ['dog|perro', 'cat|gato'],
    ],
  ])('is read as typed, with %s', async (_, text, pairs) => {
    const { rows } = await readPairs(text, 'list');
    expect(rows.map(({ left, right }) => `${left}|${right}`)).toEqual(pairs);
  });

  test('names a column that is left out', async () => {
    const { doubts } = await readPairs('dog,perro,chien\ncat,gato,chat', 'list');
    expect(doubts.map(({ other }) => other)).toContain('the pairs are in columns 1 and 3');
  });

  test('says why a row cannot be played', () => {
    const rows = [
      ['a', 'b'],
      ['c', ''],
      ['b ', 'a'],
      ['d', 'x'.repeat(161)],
      ['a', 'e'],
    ];
    expect(sortRows(rows.map(([left, right]) => ({ left, right })))).toMatchObject([
      { sharesSide: false },
      { reason: 'it has only one side' },
      { reason: 'it repeats an earlier pair' },
      { reason: 'a side has more than 160 characters' },
      { sharesSide: true },
    ]);
  });

  test('goes out and comes in as a zip, with its settings', async () => {
    const rows = [
      { left: 'dog', right: 'perro' },
      { left: 'cat', right: 'gato' },
    ];
    const draft = { ...EMPTY_WORD_DRAFT, rows, look: 'sea', hasBombs: false };
    expect([faultsOf(draft), faultsOf({ ...draft, rows: rows.slice(1) })]).toEqual([
      [],
      ['A game needs 2 pairs, and the list has 1.'],
    ]);
    const bundle = await bundleOf(draft, undefined);
    const { theme } = await readZip(await writeZip(bundle), 'pairs.zip');
    expect(theme).toEqual(await readTheme(folderOf(bundle)));
    expect(theme).toMatchObject({
      look: 'sea',
      hasBombs: false,
      hasNaming: false,
      pairing: 'words',
    });
  });
});

describe('the deal', () => {
  test.each([2, 3, 4, 5, 8, 12, 18])('has all of a list of %i on one board', async (count) => {
    const setup = deal(await wordTheme(count), { level: 'wholeList', players: 1 }, 1);
    expect(witch.setupSchema.parse(setup).pairs).toHaveLength(count);
    expect(played(setup).view.squares.filter(({ isCovered }) => isCovered)).toHaveLength(count * 2);
  });

  test('never has two pairs with a side in common', async () => {
    const theme = await wordTheme(0, {
      wordPairs: [
        ['bank', 'Ufer'],
        ['bank', 'Bank'],
        ['shore', 'Ufer'],
        ['dog', 'Hund'],
      ],
    });
    for (let seed = 0; seed < 20; seed += 1) {
      const { pairs } = witch.setupSchema.parse(deal(theme, { players: 1 }, seed));
      expect(new Set(pairs.flatMap(({ text, twin }) => [text, twin.text])).size).toBe(
        pairs.length * 2,
      );
    }
  });

  test('has no bomb where the theme has none', async () => {
    const { tiles } = deal(
      await wordTheme(30, { bombs: false }),
      { level: 'hardTiles', players: 1 },
      1,
    );
    expect(tiles.filter((tile) => typeof tile === 'string')).toEqual(['bonus', 'bonus', 'bonus']);
  });

  test('pairs two different pictures of a character', () => {
    const { pairs } = deal({ ...witches, pairing: 'twoPictures' }, { players: 1 }, 1);
    pairs.forEach(({ path, twin }) => expect(twin.path).not.toBe(path));
  });
});

describe('what was missed', () => {
  test('is a pair whose twin had been shown and was passed over, and can be dealt alone', async () => {
    const theme = await wordTheme(3);
    const setup = deal(theme, { players: 1 }, 1);
    const [one, two, three] = [0, 1, 2].map((pair) => squaresOf(setup, pair));
    const { match } = played(
      setup,
      ...flips(one[0], two[0], one[1], three[0], two[1], two[0], ...three, ...one),
    );
    match.skipPause();
    const { missed } = witch.viewFor(match.snapshot(), null);
    expect(missed.map(({ name }) => name)).toEqual([setup.pairs[0].text]);
    expect(deal(theme, { players: 1, only: missed }, 2)).toMatchObject({
      isPractice: true,
      pairs: [{ text: setup.pairs[0].text }],
    });
  });

  test('can be a room’s rematch, whose every picture is renamed', () => {
    const only = witches.characters.slice(0, 2).map(({ name }) => ({ name }));
    const plan = rooms.planSchema.parse({
      theme: { ...witches, pairing: 'twoPictures' },
      level: 'easyTiles',
      players: 2,
    });
    const setup = rooms.deal(plan, {
      seed: 1,
      names: ['Ann', null],
      earlier: [],
      choice: { only },
    });
    expect([setup.pairs.length, setup.bots]).toEqual([2, [null, 'good']]);
    const { view } = played(
      setup,
      ...flips(...squaresOf(setup, 0)),
      { type: 'JUDGE', isRight: true },
      { type: 'END_EARLY' },
    );
    expect(view.missed).toHaveLength(1);
    expect(JSON.stringify(rooms.renamePictures(view, () => 'renamed'))).not.toContain('.svg');
  });
});

describe('the desk', () => {
  test('tells the name that is asked for, and sums up only what has been found', () => {
    const { desk } = played(
      sampleSetup,
      ...flips(1, 7),
      { type: 'JUDGE', isRight: true },
      ...flips(3, 5),
    );
    expect(desk.secrets).toEqual([{ label: 'Name', text: 'Kiki' }]);
    expect(desk.summary).toMatchObject([{ answer: 'Elphaba', seat: 0 }]);
  });

  test('ends a game with a result, which a replay repeats', () => {
    const { match, view, desk } = played(
      sampleSetup,
      ...flips(1, 7),
      { type: 'JUDGE', isRight: false },
      ...flips(3, 4),
      { type: 'GIVE_TURN', seat: 1 },
      ...flips(1, 7),
      { type: 'JUDGE', isRight: true },
      { type: 'ADJUST_SCORE', seat: 0, amount: 30 },
      { type: 'END_EARLY' },
    );
    expect([view.phase, view.scores, desk.open]).toEqual(['won', [30, 40], []]);
    expect(desk.summary).toMatchObject([
      { seat: 1, note: 'Misnamed at first' },
      { seat: null },
      { seat: null },
    ]);
    expect(createMatch(witch, match.record()).snapshot().context.scores).toEqual([30, 40]);
  });
});

test('a bot with a better memory wins more often, and never needs replacing', () => {
  const wins = [1, 2, 3, 4, 5, 6].filter((seed) => {
    const setup = { ...deal(witches, { players: 2 }, seed), bots: ['short', 'perfect'] };
    const match = playOut(
      witch,
      setup,
      seed,
      { choose: chooseMove },
      { onBotFailure: expect.unreachable },
    );
    const [short, perfect] = witch.scores(match.snapshot());
    return perfect > short;
  });
  expect(wins.length).toBeGreaterThanOrEqual(5);
});
