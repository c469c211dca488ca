import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { botTurn, paced } from '../kit';
import type { BotTurn } from '../kit';
import { botTurnFor } from './bots/view';
import { DELAYS } from './delays';
import type { Happening } from './rules/happenings';
import type { Question } from './rules/legality';
import { inCapitals, isSamePhrase } from './rules/letters';
import type { RoundMove } from './rules/moves';
import * as round from './rules/round';
import type { Round } from './rules/round';
import * as turn from './rules/turn';

/** The input of a bot's turn: the question, what its seat can see, and its legal replies. */
export function askBotFor(question: Question): (scope: { context: Round }) => BotTurn {
  return ({ context }) => botTurnFor(context, question);
}

/** What the names in the charts of a round and of the final spin mean. */
export const roundSetup = setup({
  types: {
    context: {} as Round,
    input: {} as Round,
    output: {} as Round,
    events: {} as RoundMove,
    emitted: {} as Happening,
    tags: {} as Question,
  },
  actors: { botTurn },
  guards: {
    isBotsTurn: ({ context }) => round.isBotsTurn(context),
    canSpin: ({ context }) => round.canSpin(context),
    canBuyVowel: ({ context }) => round.canBuyVowel(context),
    canPass: ({ context }) => round.canPass(context),
    landedOnBankrupt: ({ context }) => round.landedWedge(context)?.kind === 'bankrupt',
    landedOnLoseTurn: ({ context }) => round.landedWedge(context)?.kind === 'loseTurn',
    landedOnCash: ({ context }) => round.landedWedge(context)?.kind === 'cash',
    isInPuzzle: ({ context, event }) =>
      event.type === 'CALL' && round.countOf(context, event.letter) > 0,
    isRightAnswer: ({ context, event }) =>
      event.type === 'ANSWER' && isSamePhrase(event.text, context.puzzle.answer),
    isBoardFull: ({ context }) => round.isBoardFull(context),
    isStalemate: ({ context }) => round.isStalemate(context),
    vowelsJustRanOut: ({ context }) =>
      !round.hasHiddenVowel(context) && !round.hasTold(context, 'noVowelsLeft'),
    consonantsJustRanOut: ({ context }) =>
      !round.canSpin(context) && !round.hasTold(context, 'onlyVowelsLeft'),
  },
  actions: {
    startSpin: assign(({ context, event }) => {
      assertEvent(event, 'SPIN');
      return turn.startSpin(context, event.speed);
    }),
    callLetter: assign(({ context, event }) => {
      assertEvent(event, 'CALL');
      return turn.callLetter(context, event.letter);
    }),
    guessWrong: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return turn.guessWrong(context, inCapitals(event.text));
    }),
    scoreHit: assign(({ context }) => turn.scoreHit(context)),
    noteMiss: assign(({ context }) => turn.noteMiss(context)),
    goBankrupt: assign(({ context }) => turn.goBankrupt(context)),
    giveUpTurn: assign(({ context }) => turn.giveUpTurn(context)),
    passTurn: assign(({ context }) => turn.passTurn(context)),
    winRound: assign(({ context }) => turn.winRound(context)),
    abandonRound: assign(({ context }) => turn.abandonRound(context)),
    noteValue: assign(({ context }) =>
      round.tell(context, { type: 'landed', value: round.consonantValue(context) }),
    ),
    fixValue: assign(({ context }) =>
      round.tell(context, { type: 'valueFixed', value: round.consonantValue(context) }),
    ),
    noteSpinAgain: assign(({ context }) => round.tell(context, { type: 'spinAgain' })),
    noteBuying: assign(({ context }) => round.tell(context, { type: 'buying' })),
    noteSolving: assign(({ context }) => round.tell(context, { type: 'solving' })),
    noteLostTurn: assign(({ context }) => round.tell(context, { type: 'lostTurn' })),
    noteNoVowels: assign(({ context }) => round.tell(context, { type: 'noVowelsLeft' })),
    noteOnlyVowels: assign(({ context }) => round.tell(context, { type: 'onlyVowelsLeft' })),
    /** Emits the newest happening, as a cue for sound and the live region. */
    announce: enqueueActions(({ context, enqueue }) => {
      context.story.slice(-1).forEach((happening) => enqueue.emit(happening));
    }),
  },
  delays: {
    spinTime: (scope) => paced(scope.context.spin?.duration ?? 0, 400)(scope),
    ...DELAYS,
  },
});
