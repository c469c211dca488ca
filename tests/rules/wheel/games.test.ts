import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, playOut, stateName } from '../../../machines/kit';
import {
  dealShow,
  puzzleShownBy,
  readPuzzles,
  roundIn,
  sampleSetup,
  sampleShow,
  wheelGame,
} from '../../../machines/wheel';
import { expectToResume, play, playRandomly, settle, startMatch } from '../../support/matches';

const { puzzles } = readPuzzles(readFileSync('public/puzzles/puzzles.json', 'utf8'), 'puzzles');

const botSeats = (count) =>
  Array.from({ length: count }, (_, seat) => ({
    name: `Bot ${seat + 1}`,
    bot: { difficulty: 'normal', personality: 'balanced' },
  }));

/**
 * Plays a game out with bots that make any legal move, and give the right answer half the time.
 * They reach wrong answers, lock-outs and give-ups far more often than real bots do.
 */
function playWildly(setup, seed) {
  const random = createRandom(seed);
  const failures = [];
  let answer = '';
  const match = playOut(
    wheelGame,
    setup,
    seed,
    {
      choose({ moves }) {
        const move = random.pick(moves);
        return move.type === 'ANSWER' && random.int(0, 1) ? { ...move, text: answer } : move;
      },
    },
    {
      onBotFailure: (message) => failures.push(message),
      isCutOff: (snapshot) => void (answer = roundIn(snapshot).puzzle.answer),
    },
  );
  expect(failures).toEqual([]);
  expect(stateName(match.snapshot())).toBe('GameEnd');
  const ended = match
    .log()
    .map(({ snapshot }) => roundIn(snapshot))
    .filter(({ outcome }) => outcome);
  return {
    rounds: [...new Map(ended.map((round) => [round.puzzle.answer, round])).values()],
    totals: wheelGame.scores(match.snapshot()),
  };
}

/** What a puzzle pays its winner, worked out again from only the wedges, the calls and the answer. */
function audit(round, setup) {
  const { kind, puzzle, log, outcome } = round;
  if (outcome.winner === null) {
    return 0;
  }
  if (kind === 'tossUp') {
    return (
      [1000, 2000][
        setup.fullShow.tossUps.findIndex((each) => each.puzzle.answer === puzzle.answer)
      ] ?? 0
    );
  }
  if (kind === 'bonus') {
    return setup.fullShow.bonus.prize;
  }
  const money = round.seats.map(() => 0);
  const vowelPrice = kind === 'finalSpin' ? 0 : 250;
  let value = kind === 'finalSpin' ? round.wedges[round.spin.wedge].value + 1000 : 0;
  for (const { type, seat, letter, ...rest } of log) {
    if (type === 'landed') {
      value = rest.value;
    } else if (type === 'bankrupt') {
      money[seat] = 0;
    } else if (type === 'called') {
      money[seat] += 'AEIOU'.includes(letter)
        ? -vowelPrice
        : value * (puzzle.answer.normalize('NFD').split(letter).length - 1);
    }
  }
  expect(Math.min(...money)).toBeGreaterThanOrEqual(0);
  expect(round.money).toEqual(money);
  return Math.max(1000, money[outcome.winner]);
}

test.each([
  ['plain', /^round round round$/],
  ['full', /^tossUp tossUp round round round finalSpin (tossUp )?bonus$/],
])(
  '500 %s games, of one to six seats, all end, and the money adds up in each',
  { timeout: 600_000 },
  (format, parts) => {
    for (let seed = 0; seed < 500; seed += 1) {
      const seats = botSeats(1 + (seed % 6));
      const some = puzzles.filter((_, place) => place % 7 === seed % 7);
      const setup = dealShow({
        puzzles: some,
        seats,
        seed,
        format,
        bonusSeconds: [null, 5, 30][seed % 3],
      });
      const { rounds, totals } = playWildly(setup, seed);
      expect(rounds.map(({ kind }) => kind).join(' ')).toMatch(parts);
      const wonBy = (seat) => rounds.filter(({ outcome }) => outcome.winner === seat);
      expect(totals).toEqual(
        seats.map((_, seat) => wonBy(seat).reduce((sum, round) => sum + audit(round, setup), 0)),
      );
    }
  },
);

test.each([
  ['a plain game', sampleSetup],
  ['a full show', sampleShow],
])('saving %s at any move and resuming equals playing straight through', (_, setup) => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(120), (seed, cut) =>
      expectToResume(wheelGame, setup, { seed, cut, limit: cut + 40 }),
    ),
    { numRuns: 15 },
  );
});

test("a flick's direction is the wheel's", () => {
  const match = startMatch(wheelGame, sampleSetup);
  play(match, { type: 'START' });
  settle(match);
  play(match, { type: 'SPIN', speed: -400 });
  expect(roundIn(match.snapshot()).spin.to).toBeLessThan(-360);
});

test('two answers behind the same masked board give a bot the same input, in every part of the show', () => {
  // The bots call neither C nor H, in which alone the answers differ.
  function requestsFor(answer, seed) {
    const puzzle = { category: 'THING', answer };
    const setup = dealShow({
      puzzles: Array(7).fill(puzzle),
      seats: botSeats(2),
      seed,
      format: 'full',
    });
    const requests = [];
    const choose = (request) => {
      requests.push(request);
      const { view, moves } = request;
      const wanted = view.board.includes('T') ? ['BUZZ', 'SOLVE', 'ANSWER'] : ['SPIN'];
      const move =
        moves.find(({ type }) => wanted.includes(type)) ??
        moves.find(({ letter }) => letter === 'T') ??
        moves.findLast(({ letter }) => letter && !'CH'.includes(letter)) ??
        moves[0];
      return move.type === 'ANSWER' ? { ...move, text: answer } : move;
    };
    playOut(wheelGame, setup, seed, { choose });
    return requests.filter(({ view }) => !/[CH]/.test(view.board));
  }
  const [cat, hat] = ['OLD CAT', 'OLD HAT'].map((answer) => requestsFor(answer, 3));
  expect(new Set(cat.map(({ view }) => view.kind))).toEqual(
    new Set(['tossUp', 'round', 'finalSpin', 'bonus']),
  );
  expect(hat).toEqual(cat);
});

test('a bot is asked every kind of question, and is never asked one that is a person’s', () => {
  const asked = new Set();
  for (let seed = 0; seed < 6; seed += 1) {
    const random = createRandom(seed);
    const seats = [{ name: 'You' }, ...botSeats(2)];
    const match = playOut(wheelGame, { ...sampleShow, rounds: sampleSetup.rounds, seats }, seed, {
      choose({ view, moves }) {
        asked.add(view.question);
        return random.pick(moves);
      },
    });
    const botMoves = match.record().moves.filter(({ by }) => by === 'bot');
    expect(new Set(botMoves.map(({ seat }) => seat))).toEqual(new Set([1, 2]));
  }
  expect([...asked].sort()).toEqual(
    'action answer buzz category chance consonant guess letter spin vowel'.split(' '),
  );
});

test('each cue that opens a puzzle names it to whoever holds the set-up', () => {
  const setup = dealShow({ puzzles, seats: botSeats(2), seed: 3, format: 'full' });
  const match = startMatch(wheelGame, setup);
  const named = [];
  match.subscribe({ onCue: (cue) => named.push(puzzleShownBy(cue, setup)?.answer) });
  playRandomly(match, 1, Infinity);
  const ended = match
    .log()
    .map(({ snapshot }) => roundIn(snapshot))
    .filter(({ outcome }) => outcome);
  expect(named.filter(Boolean)).toEqual([...new Set(ended.map(({ puzzle }) => puzzle.answer))]);
});
