import { describe, expect, test } from 'vitest';
import {
  BOT_PLAYERS,
  BOTS,
  botViewFor,
  chooseMove,
  countCards,
  dealPlay,
  hintFor,
  openPlay,
  playGame,
  plus,
  RESOURCES,
  whyIllegal,
} from '../../../machines/islands';
import { guessPosition } from '../../../machines/islands/bots/guess';
import { createMatch, createRandom, newRecord } from '../../../machines/kit';
import { setupOf } from './boards';
import { oneTurn } from './positions';
import { questionsOf, withOtherSecrets } from './secrets';

const game = questionsOf('fog-islands-3p', ['normal', 'normal', 'normal'], 4);
const { questions } = game;

const handsOf = ({ position }) => JSON.stringify(position.players.map(({ hand }) => hand));

/** The move that a bot makes when the real turn chart asks it. */
function moveThroughChart(play, bot) {
  const setup = { ...play, seats: play.seats.map(({ name }) => ({ name, bot })) };
  const match = createMatch(oneTurn, newRecord(oneTurn, 1, setup), {
    bots: { choose: chooseMove },
  });
  match.pause();
  match.step();
  return match.record().moves[0].move;
}

describe('what is hidden from a bot', () => {
  const telling = questions.filter(
    ({ play, question }) =>
      question === 'action' &&
      countCards(play.position.players[play.position.seat].hand) >= 4 &&
      handsOf(withOtherSecrets(play, play.position.seat)) !== handsOf(play),
  );

  test.each(BOTS)('does not change the move of %s', (bot) => {
    expect(telling.length).toBeGreaterThan(7);
    const moves = telling.slice(0, 8).map(({ play }) => {
      const move = moveThroughChart(play, bot);
      expect(moveThroughChart(withOtherSecrets(play, play.position.seat), bot)).toEqual(move);
      return move.type;
    });
    expect(new Set(moves).size).toBeGreaterThan(1);
  });

  test('does not change its view, at any question of a whole game', () => {
    for (const { play, question } of questions) {
      const view = botViewFor(play, question);
      expect(JSON.stringify(botViewFor(withOtherSecrets(play, view.seat), question))).toBe(
        JSON.stringify(view),
      );
    }
  });

  test('is guessed in a way that agrees with all that is public', () => {
    const random = createRandom(1);
    for (const { play, question } of questions) {
      const view = botViewFor(play, question);
      const guess = guessPosition(view, random);
      const sizes = ({ players, deck }) => [
        deck.length,
        players.map(({ hand, developments }) => [countCards(hand), developments.length]),
      ];
      const unplayed = ({ players, deck }) =>
        [...deck, ...players.flatMap(({ developments }) => developments)].sort();
      const inHands = ({ players }) =>
        players.map(({ hand }) => hand).reduce((sum, hand) => plus(sum, hand));
      for (const summary of [sizes, unplayed, inHands]) {
        expect(summary(guess)).toEqual(summary(play.position));
      }
      expect(
        guess.players.every(({ hand, seen }) =>
          RESOURCES.every((kind) => hand[kind] >= seen[kind]),
        ),
      ).toBe(true);
    }
  });
});

test('the bots finish a game through the charts with no move refused', () => {
  expect([game.failures, game.isFinished]).toEqual([[], true]);
});

test.each([
  ['base', ['hard', 'easy'], { targetScore: 6, friendlyRobber: true }],
  ['base', ['normal', 'random', 'random', 'random'], { targetScore: 14, discardLimit: 20 }],
  ['fog-islands-3p', ['easy', 'normal', 'hard'], { targetScore: 5, discardLimit: 5 }],
  ['fog-islands-desert-3p', ['normal', 'easy', 'normal'], { targetScore: 15 }],
])('on %s, %j make only legal moves, to the end, with %j', (id, bots, house) => {
  const seats = bots.map((bot) => ({ name: bot, bot }));
  const { position } = openPlay(dealPlay(setupOf(id, 'shuffled', 2), { seats, house }, 2), 2);
  expect(
    playGame(
      position,
      bots.map((bot) => BOT_PLAYERS[bot]),
      2,
    ).winner,
  ).not.toBeNull();
});

test(
  'a hint is a legal move, with advice and a reason, at every kind of question',
  { timeout: 60_000 },
  () => {
    const samples = questions.filter(
      ({ question }, place) =>
        place % 12 === 0 || questions.findIndex((other) => other.question === question) === place,
    );
    expect(new Set(samples.map(({ question }) => question)).size).toBeGreaterThan(7);
    for (const { play, question } of samples) {
      const { move, advice, reason } = hintFor({
        view: botViewFor(play, question),
        names: ['Red', 'Blue', 'White'],
      });
      expect(whyIllegal(play, question, move)).toBeUndefined();
      expect(`${advice} ${reason}`).toMatch(/^[A-Z][^.]+\. [A-Z][^.]+\.$/);
      expect(`${advice} ${reason}`).not.toMatch(/undefined|null|NaN/);
    }
  },
);
