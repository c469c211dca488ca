import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseMove, dealPlay, islandsGame, playOf, totalPoints } from '../../../machines/islands';
import { playOut } from '../../../machines/kit';
import { playCheckedGame, playCheckedOnRules } from '../../support/island-invariants';
import { expectToResume } from '../../support/matches';
import { scenarioOf, setupOf, SHIPPED } from './boards';

/** `ISLAND_GAMES=2000` runs the long check. */
const GAMES = Number(process.env.ISLAND_GAMES ?? 2);
const CHART_GAMES = Math.ceil(GAMES / 50);
const FIRST_SEED = Number(process.env.ISLAND_SEED ?? 0);

function seated(id, bots, seed) {
  const seats = bots
    .slice(0, scenarioOf(id).players)
    .map((bot, seat) => ({ name: `Seat ${seat + 1}`, bot }));
  return dealPlay(setupOf(id, seed % 2 ? 'shuffled' : 'fixed', seed), { seats }, seed);
}

function botGame(id, bots, seed) {
  const failures = [];
  const match = playOut(
    islandsGame,
    seated(id, bots, seed),
    seed,
    { choose: chooseMove },
    {
      onBotFailure: (message) => failures.push(message),
      isCutOff: (snapshot) => playOf(snapshot).pointsByTurn.length > 1000,
    },
  );
  expect([failures, islandsGame.isFinished(match.snapshot())]).toEqual([[], true]);
  return playOf(match.snapshot());
}

describe.each(SHIPPED)('on %s', (id) => {
  test(
    'random games on the rules keep every invariant after every move',
    { timeout: GAMES * 10_000 },
    () => {
      let [moves, finished] = [0, 0];
      for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed += 1) {
        const game = playCheckedOnRules(seated(id, Array(6).fill('random'), seed), seed);
        moves += game.moves;
        finished += Number(game.isFinished);
      }
      if (process.env.ISLAND_GAMES) {
        console.log(`${id}: ${GAMES} games, ${finished} finished, ${moves} moves`);
      }
      expect(moves).toBeGreaterThan(100 * GAMES);
    },
  );

  test(
    'the charts keep them too, and agree with the rules alone',
    { timeout: CHART_GAMES * 60_000 },
    () => {
      for (let seed = FIRST_SEED; seed < FIRST_SEED + CHART_GAMES; seed += 1) {
        const match = playCheckedGame(seated(id, Array(6).fill(undefined), seed), seed, 1500);
        expect(match.snapshot().moveCount).toBeGreaterThan(100);
      }
    },
  );

  test('bots of every level play it to a win through the charts', () => {
    const bots = ['normal', 'greedy', 'easy', 'hard', 'random', 'normal'];
    const turned = bots.map((_, seat) => bots[(seat + SHIPPED.indexOf(id)) % bots.length]);
    const { position, log } = botGame(id, turned, 1);
    expect(log.at(-1).type).toBe('won');
    expect(totalPoints(position, position.seat)).toBeGreaterThanOrEqual(scenarioOf(id).targetScore);
  });
});

test('greedy beats three random players, from every seat', () => {
  for (const seat of [0, 1, 2, 3]) {
    expect(botGame('base', Array(4).fill('random').with(seat, 'greedy'), seat).position.seat).toBe(
      seat,
    );
  }
});

test('saving at any move and resuming equals playing straight through', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.nat(150), (seed, cut) => {
      const setup = JSON.parse(
        JSON.stringify(seated('fog-islands-3p', Array(3).fill(undefined), seed)),
      );
      expectToResume(islandsGame, setup, { seed, cut, limit: cut + 30 });
    }),
    { numRuns: 6 },
  );
});
