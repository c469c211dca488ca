import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  botViewFor,
  chooseMove,
  hintFor,
  legalMovesFor,
  moverOf,
  verdictsOn,
} from '../../../../machines/islands';
import { evaluatorOf } from '../../../../machines/islands/bots/expert/evaluator';
import { trainedNetwork } from '../../../../machines/islands/bots/expert/trained';
import { questionsOf, withOtherSecrets } from '../secrets';

const NAMES = ['Red', 'Blue', 'White', 'Orange'];
const secretsOf = ({ position }) => JSON.stringify(position.players);

/** Choices in two whole games at which another deal of the secrets changes some rival's cards. */
const pairs = ['base', 'fog-islands-3p']
  .flatMap((id) => questionsOf(id, ['normal', 'normal', 'normal', 'normal'], 4).questions)
  .map(({ play, question }) => {
    const seat = moverOf(play, question);
    const moves = legalMovesFor(play, question);
    return { play, question, seat, moves, other: withOtherSecrets(play, seat) };
  })
  .filter(({ play, other, moves }) => moves.length > 1 && secretsOf(play) !== secretsOf(other));

function expectBlind(answer, numRuns) {
  expect(pairs.length).toBeGreaterThan(100);
  fc.assert(
    fc.property(fc.nat(pairs.length - 1), fc.nat(), (place, seed) => {
      const { play, other, ...asked } = pairs[place];
      expect(answer(other, asked, seed)).toEqual(answer(play, asked, seed));
    }),
    { seed: 1, numRuns },
  );
}

test('a secret does not change the chances that a seat is given, though it is in the position', () => {
  expectBlind((play, { seat }) => evaluatorOf(trainedNetwork())(play.position, seat), 300);
});

test('the same secrets do change the chances once every hand is shown', () => {
  const chances = ({ position }) => String(evaluatorOf(trainedNetwork())(position, 'all'));
  expect(pairs.filter(({ play, other }) => chances(play) === chances(other)).length).toBeLessThan(
    pairs.length / 10,
  );
});

test('a secret does not change the move of expert', { timeout: 120_000 }, () => {
  expectBlind(
    (play, { question, moves }, seed) =>
      chooseMove({ bot: 'expert', view: botViewFor(play, question), moves, seed }),
    25,
  );
});

test('a secret does not change a hint', { timeout: 120_000 }, () => {
  expectBlind(
    (play, { question }) => hintFor({ view: botViewFor(play, question), names: NAMES }),
    25,
  );
});

test('a secret does not change the verdict on any legal move', { timeout: 120_000 }, () => {
  expectBlind((play, { question, seat, moves }, seed) => {
    const step = { index: 0, seat, question, move: moves[seed % moves.length], before: play };
    return verdictsOn({ steps: [step], end: play }, 0, 1);
  }, 150);
});
