import { assertEvent, setup } from 'xstate';
import { botTurn, paced, timedMove } from '../../kit';
import type { TimedMove } from '../../kit';
import { CONSONANTS_PICKED } from '../rules/alphabet';
import * as rules from '../rules/bonus';
import type { RoundEvent } from '../rules/events';
import type { Question } from '../rules/legality';
import type { RoundMove } from '../rules/moves';
import { isBoardFull, logEvent } from '../rules/round';
import type { Bonus } from '../rules/round';
import { guessWrong, winRound } from '../rules/turn';
import { applyRule, DELAYS, isRightAnswer } from './parts';
import type { Showing } from './parts';

export function deadline({ context }: { context: Bonus }): TimedMove {
  return { move: { type: 'TIME_UP' }, delay: (context.seconds ?? 0) * 1000 };
}

/** What the names in the bonus round's chart mean. */
export const bonusSetup = setup({
  types: {
    context: {} as Bonus,
    input: {} as Bonus,
    output: {} as Bonus,
    events: {} as RoundMove,
    emitted: {} as RoundEvent,
    tags: {} as Question | Showing,
  },
  actors: { botTurn, timedMove },
  guards: {
    isLastConsonant: ({ context }) => context.picks.length === CONSONANTS_PICKED - 1,
    isBoardFull: ({ context }) => isBoardFull(context),
    hasClock: ({ context }) => context.seconds !== null,
    isRightAnswer,
  },
  actions: {
    chooseCategory: applyRule<Bonus>((bonus, move) => {
      assertEvent(move, 'PICK');
      return rules.chooseCategory(bonus, move.place);
    }),
    pickLetter: applyRule<Bonus>((bonus, move) => {
      assertEvent(move, 'CALL');
      return rules.pickLetter(bonus, move.letter);
    }),
    guessWrong: applyRule<Bonus>(guessWrong),
    giveLetters: applyRule(rules.giveLetters),
    showPicks: applyRule(rules.showPicks),
    noteGuessing: applyRule<Bonus>((bonus) => logEvent(bonus, { type: 'guessingBegan' })),
    noteTimeUp: applyRule<Bonus>((bonus) => logEvent(bonus, { type: 'timeUp' })),
    winPrize: applyRule<Bonus>(winRound),
    losePrize: applyRule(rules.loseBonus),
  },
  delays: { ...DELAYS, prizeTime: paced(5000) },
});
