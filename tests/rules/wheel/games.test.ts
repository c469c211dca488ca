import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateName } from '../../../machines/kit';
import {
  chooseMove,
  dealShow,
  isVowel,
  readPuzzles,
  roundIn,
  sampleSetup,
  wheelGame,
} from '../../../machines/wheel';
import { expectToResume, play, settle, startMatch } from '../../support/matches';

const { puzzles } = readPuzzles(readFileSync('public/puzzles/puzzles.json', 'utf8'), 'puzzles');
const PERSONALITIES = ['cautious', 'balanced', 'bold'];

const botsOf = (difficulties) =>
  difficulties.map((difficulty, seat) => ({
    name: `Bot ${seat + 1}`,
    bot: { difficulty, personality: PERSONALITIES[seat % 3] },
  }));

/** Lets bots play a game out. Any bot that fails or is refused fails the test. */
function playOut(setup, seed, onRequest = () => undefined) {
  const failures = [];
  const rounds = [];
  const match = startMatch(wheelGame, setup, seed, {
    onBotFailure: (message) => failures.push(message),
    bots: {
      choose(request) {
        onRequest(request, roundIn(match.picture()));
        return chooseMove(request.view, request.moves, request.seed);
      },
    },
  });
  match.pause();
  play(match, { type: 'START' });
  for (let step = 0; step < 5000 && !wheelGame.isFinished(match.picture()); step += 1) {
    if (stateName(match.picture()) === 'RoundEnd') {
      rounds.push(roundIn(match.picture()));
      play(match, { type: 'CONTINUE' });
    } else {
      match.step();
    }
  }
  expect(failures).toEqual([]);
  expect(stateName(match.picture())).toBe('GameEnd');
  return { rounds, totals: wheelGame.scores(match.picture()) };
}

/** A round's money worked out again, from only the wedges, the calls and the answer. */
function audit(round) {
  const money = round.seats.map(() => 0);
  const plain = round.puzzle.answer.normalize('NFD');
  let value = 0;
  for (const { type, seat, letter, ...rest } of round.story) {
    if (type === 'landed') {
      value = rest.value;
    } else if (type === 'bankrupt') {
      money[seat] = 0;
    } else if (type === 'called') {
      money[seat] += isVowel(letter) ? -250 : value * (plain.split(letter).length - 1);
      expect(money[seat]).toBeGreaterThanOrEqual(0);
    }
  }
  return money;
}

describe('whole games', () => {
  test.each([1, 2, 3, 4, 5, 6])('with %i seats they end, and the money adds up', (count) => {
    const seats = botsOf(['easy', 'normal', 'hard', 'easy', 'normal', 'hard'].slice(0, count));
    for (let seed = count * 10; seed < count * 10 + 3; seed += 1) {
      const { rounds, totals } = playOut(dealShow({ puzzles, seats, seed }), seed);
      const expected = seats.map(() => 0);
      for (const round of rounds) {
        expect(round.money).toEqual(audit(round));
        const { winner } = round.outcome;
        if (winner !== null) {
          expected[winner] += Math.max(1000, round.money[winner]);
        }
      }
      expect(rounds).toHaveLength(3);
      expect(totals).toEqual(expected);
    }
  });

  test('saving at any move and resuming equals playing straight through', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(250), (seed, cut) =>
        expectToResume(wheelGame, sampleSetup, { seed, cut, limit: cut + 40 }),
      ),
      { numRuns: 20 },
    );
  });

  test("a flick's direction is the wheel's", () => {
    const match = startMatch(wheelGame, sampleSetup);
    play(match, { type: 'START' });
    settle(match);
    play(match, { type: 'SPIN', speed: -400 });
    expect(roundIn(match.picture()).spin.to).toBeLessThan(-360);
  });
});

describe('bots', () => {
  test('are handed no hidden letter, and nothing else of the deal', () => {
    let requests = 0;
    const setup = dealShow({ puzzles, seats: botsOf(['normal', 'hard']), seed: 4 });
    playOut(setup, 4, ({ view, moves }, round) => {
      requests += 1;
      const shown = view.board.normalize('NFD').match(/[A-Z]/g) ?? [];
      expect(round.called).toEqual(expect.arrayContaining(shown));
      expect(Object.keys(view).sort().join(' ')).toBe(
        'board called category kind money profile question seat value wrongGuesses',
      );
      expect(JSON.stringify([view, moves])).not.toContain(round.puzzle.answer);
    });
    expect(requests).toBeGreaterThan(30);
  });

  const ACTIONS = [{ type: 'SPIN' }, { type: 'SOLVE' }];
  const viewOf = (changes) => ({
    profile: { difficulty: 'hard', personality: 'balanced' },
    question: 'action',
    category: 'THING',
    board: 'GR__N M__NT__N',
    called: [...'GRNMT'],
    wrongGuesses: [],
    seat: 0,
    money: [0],
    ...changes,
  });

  test('solve a board whose words they know', () => {
    expect(chooseMove(viewOf({}), ACTIONS, 1)).toEqual({ type: 'SOLVE' });
    expect(chooseMove(viewOf({ question: 'answer' }), [], 1).text).toBe('GREEN MOUNTAIN');
  });

  test.each([
    ['a word is unknown', { board: 'GR__N _RM______' }],
    ['their guess has been wrong', { wrongGuesses: ['GREEN MOUNTAIN'] }],
    ['they are on easy', { profile: { difficulty: 'easy', personality: 'balanced' } }],
  ])('spin on when %s', (_, changes) => {
    expect(chooseMove(viewOf(changes), ACTIONS, 1)).toEqual({ type: 'SPIN' });
  });

  test('on hard win more games than on easy', () => {
    const lead = Array.from({ length: 16 }, (_, seed) => {
      const seats = botsOf(['easy', 'hard']);
      const [easy, hard] = playOut(dealShow({ puzzles, seats, seed }), seed).totals;
      return Math.sign(hard - easy);
    });
    expect(lead.reduce((sum, sign) => sum + sign)).toBeGreaterThan(0);
  });
});
