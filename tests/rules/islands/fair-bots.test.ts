import { describe, expect, test } from 'vitest';
import {
  BOT_PLAYERS,
  BOTS,
  botViewFor,
  cardsOf,
  chooseMove,
  countCards,
  dealPlay,
  hintFor,
  islandsGame,
  minus,
  openPlay,
  playGame,
  plus,
  playOf,
  questionIn,
  RESOURCES,
  spread,
  whyIllegal,
} from '../../../machines/islands';
import { guessPosition } from '../../../machines/islands/bots/guess';
import { createMatch, createRandom, newRecord, playOut } from '../../../machines/kit';
import { scenarioOf, setupOf } from './boards';
import { oneTurn } from './positions';

/** Every moment of a whole game through the charts at which someone had to answer. */
function momentsOf(id, bots, seed) {
  const seats = bots
    .slice(0, scenarioOf(id).players)
    .map((bot, seat) => ({ name: `Seat ${seat}`, bot }));
  const moments = [];
  const failures = [];
  const match = playOut(
    islandsGame,
    dealPlay(setupOf(id, 'shuffled', seed), { seats }, seed),
    seed,
    { choose: chooseMove },
    {
      onBotFailure: (message) => failures.push(message),
      isCutOff(snapshot) {
        const question = questionIn(snapshot);
        if (question) {
          moments.push({ play: playOf(snapshot), question });
        }
        return moments.length > 3000;
      },
    },
  );
  return { moments, failures, isFinished: islandsGame.isFinished(match.snapshot()) };
}

const game = momentsOf('fog-islands-3p', ['normal', 'normal', 'normal'], 4);
const { moments } = game;

const uncounted = ({ hand, seen }) => spread(minus(hand, seen));
const handOf = (seen, more) => more.reduce((hand, resource) => plus(hand, cardsOf(resource)), seen);

/** Deals again all that a seat has not seen. What was public stays as it was. */
function withOtherSecrets(play, seat) {
  const { players, deck, board } = play.position;
  const rivals = players.filter((_, other) => other !== seat);
  const cards = rivals.flatMap(uncounted).reverse();
  const developments = [...rivals.flatMap((rival) => rival.developments), ...deck].reverse();
  const isUnseen = (event) => event.secret && event.seat !== seat && event.from !== seat;
  return {
    ...play,
    random: [1, 2, 3, 4],
    log: play.log.map((event) =>
      isUnseen(event) ? { ...event, secret: event.type === 'stole' ? 'ore' : 'monopoly' } : event,
    ),
    position: {
      ...play.position,
      players: players.map((player, other) =>
        other === seat
          ? player
          : {
              ...player,
              hand: handOf(player.seen, cards.splice(0, uncounted(player).length)),
              developments: developments.splice(0, player.developments.length),
            },
      ),
      deck: developments,
      board: {
        ...board,
        fogTerrains: board.fogTerrains.map(() => 'gold'),
        fogTokens: board.fogTokens.map(() => 6),
      },
    },
  };
}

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
  const telling = moments.filter(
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
    for (const { play, question } of moments) {
      const view = botViewFor(play, question);
      expect(JSON.stringify(botViewFor(withOtherSecrets(play, view.seat), question))).toBe(
        JSON.stringify(view),
      );
    }
  });

  test('is guessed in a way that agrees with all that is public', () => {
    const random = createRandom(1);
    for (const { play, question } of moments) {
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
    const samples = moments.filter(
      ({ question }, place) =>
        place % 12 === 0 || moments.findIndex((other) => other.question === question) === place,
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
