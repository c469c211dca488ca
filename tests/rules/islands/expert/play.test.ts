import { expect, test } from 'vitest';
import {
  advance,
  BOT_PLAYERS,
  botViewFor,
  cardsOf,
  chooseMove,
  countCards,
  dealPlay,
  hintFor,
  legalMovesFor,
  openPlay,
  playGame,
  RESOURCES,
  whyIllegal,
} from '../../../../machines/islands';
import { criticFor, evaluatorOf } from '../../../../machines/islands/bots/expert/evaluator';
import { trainedNetwork } from '../../../../machines/islands/bots/expert/trained';
import { weighChoices } from '../../../../machines/islands/bots/expert/weighing';
import { createRandom } from '../../../../machines/kit';
import { setupOf } from '../boards';
import { questionsOf } from '../secrets';

const { questions } = questionsOf('base', ['normal', 'normal', 'normal', 'normal'], 4);
const seats = [0, 1, 2, 3].map(() => ({ name: 'Seat', bot: 'expert' }));
const held = ({ players }, seat) => countCards(players[seat].hand);

const isBuilding = ({ kind }) => kind === 'settlement' || kind === 'city';
const asFirstOffer = (position) => ({ ...position, turn: { ...position.turn, offersMade: 0 } });

const turns = questions
  .filter(({ question, play: { position } }) => {
    const next = (position.seat + 1) % 4;
    return question === 'action' && held(position, position.seat) > 3 && held(position, next) > 3;
  })
  .map(({ play }) => asFirstOffer(play.position));

/** Offers one rival a trade, which `expert` answers. The offerer takes an acceptance. */
function afterOffer(position, rival, terms, seed) {
  const random = createRandom(seed);
  const notTrading = [0, 1, 2, 3].filter((seat) => seat !== rival);
  const start = {
    position: { ...position, turn: { ...position.turn, notTrading } },
    question: 'action',
    offer: null,
  };
  const offer = { type: 'OFFER', ...terms };
  if (whyIllegal(start, 'action', offer)) {
    return { position };
  }
  const asked = advance(start, offer, random);
  const view = botViewFor({ ...asked, seats, log: [] }, 'reply');
  const answer = chooseMove({ bot: 'expert', view, moves: legalMovesFor(asked, 'reply'), seed });
  expect(whyIllegal(asked, 'reply', answer)).toBeUndefined();
  const answered = advance(asked, answer, random);
  const closing = { type: answer.type === 'ACCEPT' ? 'ACCEPT' : 'DECLINE' };
  const closed = answered.offer ? advance(answered, closing, random) : answered;
  return { position: closed.position, answer: answer.type };
}

const swaps = (give, take) =>
  RESOURCES.flatMap((one) =>
    RESOURCES.filter((other) => other !== one).map((other) => ({
      give: cardsOf(one, give),
      take: cardsOf(other, take),
    })),
  );

test(
  'it takes some generous offers, and none from a rival who is about to win',
  { timeout: 120_000 },
  () => {
    const answersAt = (targetOf) =>
      turns.slice(0, 6).flatMap((position) => {
        const house = { ...position.house, targetScore: targetOf(position) };
        return swaps(2, 1).map(
          (terms) => afterOffer({ ...position, house }, (position.seat + 1) % 4, terms, 1).answer,
        );
      });
    expect(answersAt(() => 10)).toContain('ACCEPT');
    const pointsOf = (position) =>
      botViewFor({ position, offer: null, seats, log: [] }, 'action').standings[position.seat]
        .points;
    expect(new Set(answersAt((position) => pointsOf(position) + 2))).toEqual(
      new Set(['DECLINE', undefined]),
    );
  },
);

test(
  'an offer that it has declined is declined however often it comes',
  { timeout: 120_000 },
  () => {
    const [position] = turns;
    const rival = (position.seat + 1) % 4;
    const declined = swaps(1, 1).filter((terms) => {
      const { answer } = afterOffer(position, rival, terms, 1);
      return answer !== undefined && answer !== 'ACCEPT';
    });
    expect(declined.length).toBeGreaterThan(2);
    for (const terms of declined) {
      for (let now = position, seed = 2; seed < 8; seed += 1) {
        const { position: next, answer } = afterOffer(now, rival, terms, seed);
        expect(answer).not.toBe('ACCEPT');
        now = asFirstOffer(next);
      }
    }
  },
);

test(
  'a rival who tries every offer in turn, round after round, leaves it no worse off',
  { timeout: 120_000 },
  () => {
    for (const start of turns.slice(0, 3)) {
      const rival = (start.seat + 1) % 4;
      const critic = criticFor(evaluatorOf(trainedNetwork()), rival);
      const tries = [0, 1].flatMap(() => [...swaps(1, 2), ...swaps(1, 1)]);
      const end = tries.reduce(
        (now, terms, seed) => afterOffer(asFirstOffer(now), rival, terms, seed).position,
        start,
      );
      expect(held(end, rival)).toBeGreaterThanOrEqual(held(start, rival) - 1);
      expect(critic.chance(end)).toBeGreaterThan(critic.chance(start) - 0.005);
    }
  },
);

test(
  'a hint gives up to three different legal moves, each with a chance',
  { timeout: 120_000 },
  () => {
    const hints = questions
      .filter((_, place) => place % 15 === 0)
      .map(({ play, question }) => {
        const hint = hintFor({ view: botViewFor(play, question), names: ['A', 'B', 'C', 'D'] });
        const all = [hint, ...hint.others];
        expect(new Set(all.map(({ move }) => JSON.stringify(move))).size).toBe(all.length);
        for (const { move, chance, advice, reason } of all) {
          expect(whyIllegal(play, question, move)).toBeUndefined();
          expect(chance > 0 && chance <= 1).toBe(true);
          expect(`${advice} ${reason}`).not.toMatch(/undefined|null|NaN| -\d|\b0 knight/);
        }
        return all.length;
      });
    expect(Math.max(...hints)).toBe(3);
  },
);

test.each([
  ['base', 2, { friendlyRobber: true, diceDeck: true }],
  ['forgotten-tribe-4p', 4, {}],
  ['fog-islands-6p', 6, { calmRounds: 2 }],
])(
  'on %s it beats the easiest bots in %i seats, with legal moves, with %j',
  { timeout: 240_000 },
  (id, count, rules) => {
    const party = {
      seats: Array(count).fill({ name: 'Seat' }),
      house: { targetScore: 6, ...rules },
    };
    const { position } = openPlay(dealPlay(setupOf(id, 'shuffled', 2), party, 2), 2);
    const bots = party.seats.map((_, seat) => BOT_PLAYERS[seat === 1 ? 'expert' : 'random']);
    expect(playGame(position, bots, 2).winner).toBe(1);
  },
);

test('it never rates waiting above a building that it could pay for', () => {
  const rated = questions
    .filter(
      ({ play, question }) =>
        question === 'action' && legalMovesFor(play, question).some(isBuilding),
    )
    .map(({ play: { position } }) => {
      const critic = criticFor(evaluatorOf(trainedNetwork()), position.seat);
      return weighChoices({ position, question: 'action', offer: null }, critic).map(
        ({ moves }) => moves[0],
      );
    });
  expect(rated.length).toBeGreaterThan(10);
  for (const moves of rated) {
    expect(moves.findIndex(isBuilding)).toBeLessThan(
      moves.findIndex(({ type }) => type === 'END_TURN'),
    );
  }
});
