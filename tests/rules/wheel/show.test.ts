import { describe, expect, test } from 'vitest';
import { createMatch, stateName } from '../../../machines/kit';
import {
  dealShow,
  maskedPuzzle,
  PRICES,
  roundIn,
  standingsOf,
  wheelGame,
} from '../../../machines/wheel';
import { play, positionOf, settle, startMatch } from '../../support/matches';
import { reasonOf } from '../../support/states';
import { CASH, people } from './table';

const puzzleOf = (answer, category = 'TEST') => ({ category, answer });
const TOSS_UPS = [
  { puzzle: puzzleOf('ONE'), prize: 1000 },
  { puzzle: puzzleOf('TWO'), prize: 2000 },
];
const BONUS = {
  choices: [puzzleOf('BLUE WHALE', 'ANIMAL'), puzzleOf('STREET', 'PLACE')],
  prize: 40_000,
  seconds: 30,
};

/** A started full show. Its verbs make moves and wait out the pauses. */
function startShow(parts, { answers = ['BANANA BOAT'], wedges = CASH, seats = people(3) } = {}) {
  const rounds = answers.map((answer) => ({ puzzle: puzzleOf(answer), wedges }));
  const fullShow = { tossUps: [], finalSpinExtra: 1000, ...parts };
  const match = startMatch(wheelGame, { seats, rounds, prices: PRICES, fullShow });
  function make(...moves) {
    for (const move of moves) {
      play(match, typeof move === 'string' ? { type: move } : move);
      settle(match);
    }
  }
  make('START');
  const call = (letters) => make(...[...letters].map((letter) => ({ type: 'CALL', letter })));
  return {
    match,
    make,
    call,
    round: () => roundIn(match.snapshot()),
    board: () => maskedPuzzle(roundIn(match.snapshot())),
    state: () => stateName(match.snapshot()),
    totals: () => wheelGame.scores(match.snapshot()),
    places: () => standingsOf(match.snapshot().context).map(({ seat, place }) => [seat, place]),
    whyNot: (move, seat) => reasonOf(wheelGame, match.send(move, 'player', seat)),
    buzz: (seat, text) => make({ type: 'BUZZ', seat }, { type: 'ANSWER', text }),
    /** The starter wins the final spin with the least that a win pays. */
    finish() {
      make('SPIN');
      call('A');
      make('SOLVE', { type: 'ANSWER', text: 'BANANA BOAT' }, 'CONTINUE');
    },
  };
}

describe('toss-ups', () => {
  test("two open the show, for $1,000 and $2,000, and the second's winner starts", () => {
    const show = startShow({ tossUps: TOSS_UPS }, { answers: ['A', 'B'] });
    show.buzz(1, 'one');
    show.buzz(2, 'two');
    expect(show.totals()).toEqual([0, 1000, 2000]);
    expect(show.round()).toMatchObject({ kind: 'round', seat: 2 });
    show.make('SOLVE', { type: 'ANSWER', text: 'A' }, 'CONTINUE');
    expect(show.round()).toMatchObject({ kind: 'finalSpin', seat: 0 });
  });

  test('cells turn one by one, by a timer alone, and a full board is won by nobody', () => {
    const show = startShow({ tossUps: [{ puzzle: puzzleOf("O'OO"), prize: 1000 }] });
    expect(show.board()).toBe("_'__");
    expect(show.whyNot({ type: 'TURN_CELL' }, 0)).toBe('Only a timer makes that move.');
    show.match.pause();
    show.match.step();
    expect(show.board().match(/O/g)).toHaveLength(1);
    expect(show.match.record().moves.at(-1)).toMatchObject({
      by: 'timer',
      move: { type: 'TURN_CELL' },
    });
    settle(show.match);
    show.make('TURN_CELL', 'TURN_CELL');
    expect(show.totals()).toEqual([0, 0, 0]);
    expect(show.round()).toMatchObject({ kind: 'finalSpin', seat: 0 });
  });

  test('a wrong answer or giving up locks a player out, and with all out the first seat starts', () => {
    const show = startShow({ tossUps: TOSS_UPS });
    show.buzz(2, 'one');
    show.buzz(1, 'too');
    expect(show.whyNot({ type: 'BUZZ', seat: 1 })).toMatch(/out of this toss-up/);
    show.make({ type: 'BUZZ', seat: 2 });
    expect(show.whyNot({ type: 'CANCEL' })).toBe('Give an answer, or give up.');
    show.make('PASS');
    show.buzz(0, 'tow');
    expect(show.round()).toMatchObject({ kind: 'finalSpin', seat: 0 });
    expect(show.totals()).toEqual([0, 0, 1000]);
  });

  test('a buzz in the middle of a pause replays to the same position', () => {
    const seats = [...people(1), { name: 'Bot', bot: { difficulty: 'easy', personality: 'bold' } }];
    const { match, make, whyNot } = startShow({ tossUps: TOSS_UPS }, { seats });
    expect(whyNot({ type: 'BUZZ', seat: 1 })).toBe('That buzzer belongs to Bot.');
    make('WAIT');
    play(match, { type: 'TURN_CELL' });
    expect(stateName(match.snapshot())).toBe('TossUp Open.Looking');
    play(match, { type: 'BUZZ', seat: 0 });
    expect(positionOf(createMatch(wheelGame, match.record()))).toEqual(positionOf(match));
  });

  test('all who are still in are to move, and each may press only their own buzzer', () => {
    const { match, make, whyNot } = startShow({ tossUps: TOSS_UPS });
    make({ type: 'BUZZ', seat: 1 }, 'PASS');
    expect(wheelGame.viewFor(match.snapshot(), 2)).toMatchObject({
      toMove: [0, 2],
      turn: null,
      moves: [{ type: 'BUZZ', seat: 2 }],
    });
    expect(whyNot({ type: 'BUZZ', seat: 2 }, 0)).toBe('That buzzer belongs to Seat 3.');
    expect(whyNot({ type: 'BUZZ', seat: 1 }, 1)).toBe('Seat 2: out of this toss-up.');
    expect(whyNot({ type: 'WAIT' }, 0)).toMatch(/Only a bot that is being asked/);
    expect(whyNot({ type: 'BUZZ', seat: 2 }, 2)).toBeUndefined();
    expect(whyNot({ type: 'PASS' }, 0)).toBe('Waiting for Seat 3 to move.');
  });
});

describe('the final spin', () => {
  test('pays the wedge plus $1,000, gives vowels free, and passes the turn after each letter', () => {
    const show = startShow({});
    show.make('SPIN');
    show.call('N');
    expect(show.whyNot({ type: 'CALL', letter: 'B' })).toBe('Solve, or pass.');
    show.make('PASS');
    show.call('Z');
    expect(show.whyNot({ type: 'SOLVE' })).toMatch(/Call a letter first/);
    show.call('A');
    show.make('SOLVE', { type: 'ANSWER', text: 'BANANA GOAT' });
    expect(show.round()).toMatchObject({ money: [3200, 0, 0], seat: 0 });
    show.call('B');
    show.make('SOLVE', { type: 'ANSWER', text: 'banana boat' });
    expect(show.totals()).toEqual([6400, 0, 0]);
  });

  test('is spun again on a penalty wedge, at no cost', () => {
    const show = startShow({}, { wedges: [...CASH, ...Array(9).fill({ kind: 'bankrupt' })] });
    while (show.state().includes('AwaitSpin')) {
      show.make('SPIN');
    }
    expect(show.round().log.map(({ type }) => type)).toContain('spinAgain');
    expect(show.round().log.at(-1)).toEqual({
      type: 'valueFixed',
      value: 1600,
      index: show.round().log.length - 1,
      seat: 0,
    });
  });
});

describe('a tie', () => {
  function tied() {
    const show = startShow({
      tossUps: [TOSS_UPS[0], TOSS_UPS[1]],
      tieBreak: puzzleOf('TIE'),
      bonus: BONUS,
    });
    show.buzz(2, 'one');
    [0, 1, 2].forEach((seat) => show.buzz(seat, 'no'));
    show.finish();
    expect(show.totals()).toEqual([1000, 0, 1000]);
    return show;
  }

  test('is broken by a toss-up among the leaders', () => {
    const show = tied();
    expect(show.whyNot({ type: 'BUZZ', seat: 1 })).toMatch(/out of this toss-up/);
    show.buzz(2, 'tie');
    expect(show.places()).toEqual([
      [2, 1],
      [0, 2],
      [1, 3],
    ]);
    expect(show.round()).toMatchObject({ kind: 'bonus', seat: 2 });
  });

  test('that nobody breaks is shared, and the earlier seat plays the bonus round', () => {
    const show = tied();
    [0, 2].forEach((seat) => show.buzz(seat, 'no'));
    expect(show.round()).toMatchObject({ kind: 'bonus', seat: 0 });
    show.make({ type: 'PICK', place: 1 });
    show.call('BCDA');
    expect(show.state()).toBe('GameEnd');
    expect(show.totals()).toEqual([41_000, 0, 1000]);
    expect(show.places()).toEqual([
      [0, 1],
      [2, 1],
      [1, 3],
    ]);
  });
});

describe('the bonus round', () => {
  function guessing(seconds = 30) {
    const show = startShow({ bonus: { ...BONUS, seconds } });
    show.finish();
    expect(show.board()).toBe('');
    expect(show.whyNot({ type: 'PICK', place: 2 })).toBe('Pick one of the categories.');
    show.make({ type: 'PICK', place: 0 });
    expect(show.whyNot({ type: 'CALL', letter: 'L' })).toBe('L has already been called.');
    show.call('BWZ');
    expect(show.board()).toBe('_L_E ___LE');
    expect(show.whyNot({ type: 'CALL', letter: 'H' })).toBe('Pick a vowel.');
    show.call('A');
    expect(show.board()).toBe('BL_E W_ALE');
    return show;
  }

  test('takes any number of guesses on one clock, and pays the prize', () => {
    const show = guessing();
    const { deadline } = show.match.snapshot();
    expect(deadline.dueAt - deadline.startedAt).toBe(30_000);
    show.make({ type: 'ANSWER', text: 'BLUE WHOLE' }, { type: 'ANSWER', text: 'BLOE WHALE' });
    expect(show.match.snapshot().deadline).toEqual(deadline);
    show.make({ type: 'ANSWER', text: 'blue whale' });
    expect(show.totals()).toEqual([41_000, 0, 0]);
  });

  test('ends with the clock, as a recorded move', () => {
    const { match, state, totals } = guessing();
    match.pause();
    match.step();
    settle(match);
    expect(match.record().moves.at(-1)).toMatchObject({ by: 'timer', move: { type: 'TIME_UP' } });
    expect([state(), totals()]).toEqual(['GameEnd', [1000, 0, 0]]);
  });

  test('with the clock off, ends only when the player gives up', () => {
    const show = guessing(null);
    expect(show.match.canStep()).toBe(false);
    show.make('PASS');
    expect(show.state()).toBe('GameEnd');
  });
});

test.each([
  [12, 2, 4, 3, true],
  [8, 2, 4, 1, true],
  [7, 2, 4, 1, false],
  [6, 1, 4, 1, false],
  [5, 0, 4, 1, false],
  [4, 0, 4, 0, false],
  [2, 0, 2, 0, false],
])('a list of %i gives %i toss-ups, %i rounds and %i bonus categories', (count, ...wanted) => {
  const puzzles = Array.from({ length: count }, (_, place) =>
    puzzleOf(`PUZZLE ${place}`, `KIND ${place}`),
  );
  const setup = dealShow({ puzzles, seats: people(2), seed: 1, format: 'full', order: 'inOrder' });
  const { tossUps, bonus, tieBreak } = setup.fullShow;
  expect([
    tossUps.length,
    setup.rounds.length,
    bonus?.choices.length ?? 0,
    Boolean(tieBreak),
  ]).toEqual(wanted);
  const played = [...tossUps, ...setup.rounds].map(({ puzzle }) => puzzle);
  expect(played).toEqual(puzzles.slice(0, played.length));
  const all = JSON.stringify(setup).match(/PUZZLE \d+/g);
  expect(new Set(all).size).toBe(all.length);
});

test('the bonus round offers no puzzle that has been shown while the list has others', () => {
  const fresh = Array.from({ length: 9 }, (_, place) => puzzleOf(`PUZZLE ${place}`));
  const shown = puzzleOf('SEEN BEFORE', 'OTHER');
  const { fullShow } = dealShow({
    puzzles: [shown, ...fresh],
    seats: people(2),
    seed: 1,
    format: 'full',
    order: 'inOrder',
    wasShown: (puzzle) => puzzle === shown,
  });
  expect(fullShow.bonus.choices).toEqual([fresh[6]]);
});
