import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { botTurn, paced, timedMove } from '../kit';
import type { TimedMove } from '../kit';
import { DELAYS } from './delays';
import * as bonus from './rules/bonus';
import type { Happening } from './rules/happenings';
import { inCapitals, isSamePhrase } from './rules/letters';
import type { RoundMove } from './rules/moves';
import { isBoardFull, isBotsTurn, tell } from './rules/round';
import type { Bonus } from './rules/round';
import { winRound } from './rules/turn';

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
    emitted: {} as Happening,
  },
  actors: { botTurn, timedMove },
  guards: {
    isBotsTurn: ({ context }) => isBotsTurn(context),
    isLastConsonant: ({ context }) => context.picks.length === bonus.CONSONANTS_PICKED - 1,
    isBoardFull: ({ context }) => isBoardFull(context),
    hasClock: ({ context }) => context.seconds !== null,
    isRightAnswer: ({ context, event }) =>
      event.type === 'ANSWER' && isSamePhrase(event.text, context.puzzle.answer),
  },
  actions: {
    chooseCategory: assign(({ context, event }) => {
      assertEvent(event, 'PICK');
      return bonus.chooseCategory(context, event.place);
    }),
    pickLetter: assign(({ context, event }) => {
      assertEvent(event, 'CALL');
      return bonus.pickLetter(context, event.letter);
    }),
    guessWrong: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return tell(context, { type: 'guessedWrong', guess: inCapitals(event.text) });
    }),
    giveLetters: assign(({ context }) => bonus.giveLetters(context)),
    showPicks: assign(({ context }) => bonus.showPicks(context)),
    noteGuessing: assign(({ context }) => tell(context, { type: 'guessingBegan' })),
    noteTimeUp: assign(({ context }) => tell(context, { type: 'timeUp' })),
    winPrize: assign(({ context }) => winRound(context)),
    losePrize: assign(({ context }) => bonus.loseBonus(context)),
    announce: enqueueActions(({ context, enqueue }) => {
      context.story.slice(-1).forEach((happening) => enqueue.emit(happening));
    }),
  },
  delays: { ...DELAYS, prizeTime: paced(5000) },
});
