import { allLegalMoves, stateName } from '../../../machines/kit';
import { PRICES, roundIn, wheelGame } from '../../../machines/wheel';
import { play, settle, startMatch } from '../../support/matches';
import { reasonOf } from '../../support/states';

export const CASH = [{ kind: 'cash', value: 600 }];

export const people = (count) =>
  Array.from({ length: count }, (_, seat) => ({ name: `Seat ${seat + 1}` }));

/** A started game with a rigged wheel. Each of its verbs makes a move and waits out the pauses. */
export function sitDown(answers, { wedges = CASH, seats = people(3), seed = 1 } = {}) {
  const rounds = [answers]
    .flat()
    .map((answer) => ({ puzzle: { category: 'TEST', answer }, wedges }));
  const match = startMatch(wheelGame, { seats, rounds, prices: PRICES }, seed);
  function make(...moves) {
    for (const move of moves) {
      play(match, move);
      settle(match);
    }
  }
  make({ type: 'START' });
  return {
    match,
    make,
    round: () => roundIn(match.snapshot()),
    state: () => stateName(match.snapshot()),
    totals: () => wheelGame.scores(match.snapshot()),
    whyNot: (move) => reasonOf(wheelGame, match.send(move)),
    moves: () => allLegalMoves(wheelGame, match.snapshot()).map((move) => move.type),
    call: (letter) => make({ type: 'SPIN' }, { type: 'CALL', letter }),
    buy: (letter) => make({ type: 'BUY_VOWEL' }, { type: 'CALL', letter }),
    answer: (text) => make({ type: 'SOLVE' }, { type: 'ANSWER', text }),
  };
}
