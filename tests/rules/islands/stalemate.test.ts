import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  advance,
  BOT_PLAYERS,
  botViewFor,
  chooseMove,
  dealPlay,
  dealSetup,
  islandsGame,
  legalMovesFor,
  opening,
  openPlay,
  playOf,
  readScenario,
} from '../../../machines/islands';
import { isStalemate, isStandstill, leaderOf } from '../../../machines/islands/rules/stalemate';
import { createRandom, newRecord, parseRecord, playOut } from '../../../machines/kit';
import { scenarioOf, setupOf, SHIPPED } from './boards';
import { MIDDLE, positionWith } from './positions';

const textOf = (name: string) => readFileSync(`tests/fixtures/islands/${name}.json`, 'utf8');
const bots = (count: number) =>
  Array.from({ length: count }, (_, seat) => ({ name: `Bot ${seat}`, bot: 'greedy' }));

describe('a scenario', () => {
  test('that is all desert is refused, though a saved game on one still opens', () => {
    expect(() => readScenario(textOf('all-desert'), 'desert.json')).toThrow(
      'landStack: it is all desert, so nobody could ever get a card',
    );
    const setup = dealPlay(setupOf('base', 'fixed', 1), { seats: bots(3) }, 1);
    const scenario = {
      ...setup.scenario,
      land: undefined,
      landStack: JSON.parse(textOf('all-desert')).landStack,
    };
    expect(
      parseRecord(islandsGame, newRecord(islandsGame, 1, { ...setup, scenario }), 'save').moves,
    ).toEqual([]);
  });

  test('has the same highest target in the schema as in the reader', () => {
    const { maximum } = JSON.parse(readFileSync('public/scenarios/scenario.schema.json', 'utf8'))
      .properties.targetScore;
    const read = (targetScore) =>
      readScenario(JSON.stringify({ ...scenarioOf('base'), targetScore }), 'base.json');
    expect(read(maximum).targetScore).toBe(22);
    expect(() => read(maximum + 1)).toThrow('the limit is 22 points');
  });
});

test.each([1, 3])(
  'a game to 18 points on the base board ends, and the leader wins (seed %i)',
  (seed) => {
    const board = dealSetup(readScenario(textOf('target-18'), '18.json'), {
      seed,
      layout: 'fixed',
      listedAs: null,
    });
    const match = playOut(
      islandsGame,
      dealPlay(board, { seats: bots(4) }, seed),
      seed,
      { choose: chooseMove },
      {
        isCutOff: ({ moveCount }) => moveCount > 1500,
      },
    );
    const scores = islandsGame.scores(match.snapshot());
    const { log, pointsByTurn } = playOf(match.snapshot());
    expect(log.slice(-2).map(({ type }) => type)).toEqual(['stalled', 'won']);
    expect([scores[log.at(-1).seat], pointsByTurn.at(-1)]).toEqual([Math.max(...scores), scores]);
  },
);

test.each(SHIPPED)('on %s, no game that is later won is ever taken for a stalemate', (id) => {
  let wins = 0;
  for (let seed = 0; seed < 6; seed += 1) {
    const random = createRandom(seed);
    const seats = bots(scenarioOf(id).players);
    const setup = dealPlay(
      setupOf(id, 'shuffled', seed),
      { seats, house: { targetScore: 14 } },
      seed,
    );
    let situation = opening(openPlay(setup, seed).position);
    let wasCalled = false;
    for (let moves = 0; situation.question && moves < 1500; moves += 1) {
      const { position, offer, question } = situation;
      wasCalled ||= question === 'roll' && isStalemate(position);
      const view = botViewFor({ position, offer, seats, log: [] }, question);
      situation = advance(
        situation,
        BOT_PLAYERS.greedy(view, legalMovesFor(situation, question), random),
        random,
      );
    }
    expect(wasCalled && !situation.question).toBe(false);
    wins += Number(!situation.question);
  }
  expect(wins).toBeGreaterThan(2);
});

test('with no number beside any building and no cards, nobody can get further', () => {
  const pieces = [[1, 'settlement', MIDDLE.corners[0]]];
  const tiles = { [MIDDLE.id]: { terrain: 'wood', number: 5 } };
  const house = { targetScore: 5, discardLimit: 7, friendlyRobber: false };
  expect(
    [{}, { tiles }].map((more) => isStalemate(positionWith({ pieces, house, ...more }))),
  ).toEqual([true, false]);
});

test('a game ends after 20 rounds without a point if the deck is empty, and else after 100', () => {
  const pieces = [[1, 'settlement', MIDDLE.corners[0]]];
  const tiles = { [MIDDLE.id]: { terrain: 'wood', number: 5 } };
  const endsAfter = (rounds, deck) => {
    const position = { ...positionWith({ pieces, tiles }), deck };
    const quiet = Array(1 + rounds * position.players.length).fill([3, 2, 2]);
    return isStandstill({ position, pointsByTurn: [[2, 2, 2], ...quiet] });
  };
  expect([19, 20].map((rounds) => endsAfter(rounds, []))).toEqual([false, true]);
  expect([99, 100].map((rounds) => endsAfter(rounds, ['knight']))).toEqual([false, true]);
});

test('among equals, the leader is the one whose turn comes first', () => {
  const pieces = [
    [0, 'settlement', MIDDLE.corners[0]],
    [2, 'settlement', MIDDLE.corners[3]],
  ];
  expect([0, 1].map((seat) => leaderOf(positionWith({ pieces, seat })))).toEqual([0, 2]);
});
