import { describe, expect, test } from 'vitest';
import {
  createMatch,
  createRandom,
  deskViewOf,
  newRecord,
  parseRecord,
  replay,
} from '../../../machines/kit';
import {
  CLASSROOM,
  dealShow,
  readAmounts,
  readPrizes,
  sampleShow,
  USUAL_HOUSE,
  wheelGame,
} from '../../../machines/wheel';
import { leadersOf } from '../../../machines/wheel/rules/standings';

const PUZZLES = 'OWL OTTER BADGER HERON STOAT NEWT WREN HARE MOLE TOAD'
  .split(' ')
  .map((answer) => ({ category: 'ANIMAL', answer }));
const SEATS = ['Red', 'Blue', 'Green'].map((name) => ({ name }));
const deal = (house = {}, plan = {}) =>
  dealShow({
    puzzles: PUZZLES,
    order: 'inOrder',
    seats: SEATS,
    seed: 1,
    house: { ...USUAL_HOUSE, ...house },
    ...plan,
  });

function begin(setup = deal()) {
  const match = createMatch(wheelGame, newRecord(wheelGame, 1, setup));
  const view = () => wheelGame.viewFor(match.snapshot(), null);
  function settle() {
    while (match.snapshot().pause && view().question === null) {
      match.skipPause();
    }
  }
  function make(by, ...moves) {
    for (const move of moves) {
      expect(match.send(move, by)).toEqual({ accepted: true });
      settle();
    }
  }
  const desk = (showsSecrets = false) =>
    deskViewOf(wheelGame, match.snapshot(), {
      canUndo: false,
      canRedo: false,
      isPaused: false,
      showsSecrets,
    });
  make('player', { type: 'START' });
  return {
    match,
    view,
    desk,
    play: (...moves) => make('player', ...moves),
    host: (...moves) => make('host', ...moves),
  };
}

const RIGHT = { type: 'JUDGE', isRight: true };

describe('the desk', () => {
  test('is the host’s alone, and the host makes no seat’s move', () => {
    const { match } = begin();
    expect(match.send(RIGHT, 'player', 0).refusal).toEqual({ code: 'notYourSeat' });
    expect(match.send({ type: 'SPIN' }, 'host', 0).refusal).toEqual({ code: 'notYourSeat' });
    expect(match.send({ type: 'ADJUST_SCORE', seat: 3, amount: 1 }, 'host').refusal).toEqual({
      code: 'noSuchSeat',
      seat: 3,
    });
  });

  test('gives the turn, judges, adjusts, replaces, skips and ends, and sums that up', () => {
    const { host, play, view, desk } = begin();
    host({ type: 'JUDGE', isRight: false });
    expect(view().turn).toBe(1);
    host({ type: 'GIVE_TURN', seat: 2 }, RIGHT, { type: 'ADJUST_SCORE', seat: 0, amount: -50 });
    play({ type: 'CONTINUE' });
    host({ type: 'REPLACE_PUZZLE' });
    expect([desk().secrets, desk(true).secrets]).toEqual([
      [],
      [{ label: 'ANIMAL', text: 'HERON' }],
    ]);
    expect(JSON.stringify(desk())).not.toMatch(/HERON|OTTER/);
    host({ type: 'SKIP_PUZZLE' }, { type: 'END_EARLY' });
    expect(desk()).toMatchObject({
      open: [],
      winners: [2],
      scores: ['−$50', '$0', '$1,000'],
      summary: [
        { answer: 'OWL', seat: 2, note: '$1,000' },
        { answer: 'HERON', seat: null },
      ],
    });
  });

  test('takes back a person’s move with all that the bots did after it, and puts it back', () => {
    const seats = [
      { name: 'Red' },
      { name: 'Maple', bot: { personality: 'bold', difficulty: 'easy' } },
    ];
    const { match, host } = begin(deal({}, { seats }));
    host({ type: 'JUDGE', isRight: false });
    match.send({ type: 'SPIN' }, 'bot', 1);
    const { moves } = match.record();
    match.takeBack();
    expect(match.record()).toMatchObject({ moves: moves.slice(0, 1), isAssisted: true });
    match.redo();
    expect(match.record().moves).toEqual(moves);
    match.takeBack();
    host(RIGHT);
    expect(match.canRedo()).toBe(false);
  });

  test('keeps the redo while a toss-up’s cells turn', () => {
    const { match, host } = begin(deal({}, { format: 'full' }));
    host({ type: 'GIVE_TURN', seat: 1 });
    const { moves } = match.record();
    match.takeBack();
    expect(match.send({ type: 'TURN_CELL' }, 'timer').accepted).toBe(true);
    match.redo();
    expect(match.record().moves).toEqual(moves);
  });

  test('gives back the time since a move that it takes back', () => {
    const { match, host } = begin();
    host(RIGHT);
    const record = match.record();
    const later = createMatch(wheelGame, { ...record, playTime: 600_000 });
    later.takeBack();
    expect(later.now()).toBe(record.moves.at(-1).at);
  });

  test('changes no score during the applause, which that would cut short', () => {
    const { match, desk } = begin();
    match.send(RIGHT, 'host');
    expect(desk().open).not.toContain('ADJUST_SCORE');
  });

  test('lets one point outweigh a tie-break', () => {
    const results = { setup: { seats: SEATS }, outcomes: [], tieBreakWinner: 0 };
    expect(leadersOf({ ...results, adjustments: [] })).toEqual([0]);
    expect(leadersOf({ ...results, adjustments: [0, 1] })).toEqual([1]);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    'replays truly whenever it acts, in a pause or not (seed %i)',
    (seed) => {
      const random = createRandom(seed);
      const { match, view, desk } = begin({ ...sampleShow, seats: SEATS, spares: PUZZLES });
      const essence = (snapshot) => ({
        ...wheelGame.viewFor(snapshot, null),
        time: 0,
        pause: 0,
        deadline: 0,
      });
      let acts = 0;
      for (let step = 0; step < 150 && view().phase !== 'gameSummary'; step += 1) {
        const type = random.pick([
          ...desk().open.filter((each) => !/END|PAUSE/.test(each)),
          ...Array(12).fill('play'),
        ]);
        const { moves } = wheelGame.viewFor(match.snapshot(), view().toMove[0] ?? null);
        if (
          type !== 'play' &&
          match.send({ type, seat: random.int(0, 2), amount: 5, isRight: step % 5 === 0 }, 'host')
            .accepted
        ) {
          acts += 1;
          const record = parseRecord(
            wheelGame,
            JSON.parse(JSON.stringify(match.record())),
            'record',
          );
          expect(essence(replay(wheelGame, record, { finalPauses: 0 }).snapshot())).toEqual(
            essence(match.snapshot()),
          );
        } else if (moves.length > 0) {
          match.send(random.pick(moves));
        } else {
          match.skipPause();
        }
      }
      expect(acts).toBeGreaterThan(0);
    },
  );
});

describe('house rules', () => {
  test.each([
    [{ rounds: 5 }, 'plain', 5, 5],
    [{ rounds: 20 }, 'plain', 10, 0],
    [{ rounds: 'all' }, 'plain', 10, 0],
    [{ rounds: 'all' }, 'full', 7, 0],
  ])('%j in the %s format deals %i rounds and %i spares', (house, format, rounds, spares) => {
    const setup = deal(house, { format });
    expect([setup.rounds.length, setup.spares.length]).toEqual([rounds, spares]);
  });

  test('a classroom has only points on its wheel, and prices to match', () => {
    const { rounds, prices } = deal(CLASSROOM);
    expect(new Set(rounds[0].wedges.map(({ value }) => value))).toEqual(
      new Set([10, 20, 30, 40, 50, 60, 100]),
    );
    expect(prices).toEqual({ vowel: 10, minimumWin: 60, unit: 'points' });
  });

  test.each([
    ['SKIP_PUZZLE', 'OWL'],
    ['REPLACE_PUZZLE', '_W_'],
    ['END_EARLY', '_W_'],
  ])('only a hit wins the wedge’s prize, which stays won after %s', (type, answer) => {
    const setup = deal();
    const wedges = Array(24).fill({ kind: 'cash', value: 10, prize: 'A sticker' });
    const { play, host, desk } = begin({ ...setup, rounds: [{ ...setup.rounds[0], wedges }] });
    play(
      { type: 'SPIN' },
      { type: 'CALL', letter: 'Z' },
      { type: 'SPIN' },
      { type: 'CALL', letter: 'W' },
    );
    host({ type });
    expect(desk().summary).toMatchObject([{ answer, note: 'Blue won “A sticker”' }]);
  });

  test.each([
    ['100, 200, 300', [100, 200, 300]],
    ['100,200,300', [100, 200, 300]],
    ['$500; $1,000 2,500', [500, 1000, 2500]],
    ['1,000', [1000]],
    ['1,000, 2,000', [1000, 2000]],
    ['100,200, 300,400', [100, 200, 300, 400]],
    ['50,100,200', [50, 100, 200]],
    ['100,200,500,1,000', [100, 200, 500, 1000]],
    ['1,500', '“1,500” could be one amount or two. Leave the comma out, or put a space after it.'],
    ['', []],
    ['5, 2.5', '“2.5” is not a whole number from 1 to 1,000,000.'],
    ['0', '“0” is not a whole number from 1 to 1,000,000.'],
  ])('the amounts %j', (typed, read) => {
    expect(readAmounts(typed)).toEqual(read);
  });

  test('prizes are a line each, and must fit a wedge', () => {
    expect(readPrizes(' A sticker \r\n\nNo homework')).toEqual(['A sticker', 'No homework']);
    expect(readPrizes('Five minutes of extra break')).toMatch(/too long for a wedge/);
  });
});
