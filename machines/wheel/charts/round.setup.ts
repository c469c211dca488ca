import { assertEvent, setup } from 'xstate';
import { botTurn, paced } from '../../kit';
import type { RoundEvent } from '../rules/events';
import type { Question } from '../rules/legality';
import type { RoundMove } from '../rules/moves';
import * as rules from '../rules/round';
import type { Round } from '../rules/round';
import * as turn from '../rules/turn';
import { applyRule, DELAYS, isRightAnswer } from './parts';
import type { Showing } from './parts';
import { whyIllegal } from '../rules/legality';
import { roundViewOf } from '../rules/round-view';

/** A guard that asks the same rule as the gate does. */
function allows(move: RoundMove): (scope: { context: rules.Round }) => boolean {
  return ({ context }) => whyIllegal(roundViewOf(context), 'action', move) === undefined;
}

/** What the names in the charts of a round and of the final spin mean. */
export const roundSetup = setup({
  types: {
    context: {} as Round,
    input: {} as Round,
    output: {} as Round,
    events: {} as RoundMove,
    emitted: {} as RoundEvent,
    tags: {} as Question | Showing,
  },
  actors: { botTurn },
  guards: {
    isBotsTurn: ({ context }) => rules.isBotsTurn(context),
    canSpin: allows({ type: 'SPIN' }),
    canBuyVowel: allows({ type: 'BUY_VOWEL' }),
    canPass: allows({ type: 'PASS' }),
    landedOnBankrupt: ({ context }) => rules.landedWedge(context)?.kind === 'bankrupt',
    landedOnLoseTurn: ({ context }) => rules.landedWedge(context)?.kind === 'loseTurn',
    landedOnCash: ({ context }) => rules.landedWedge(context)?.kind === 'cash',
    isInPuzzle: ({ context }) => turn.isHit(context),
    isRightAnswer,
    isBoardFull: ({ context }) => rules.isBoardFull(context),
    isStalemate: ({ context }) => rules.isStalemate(context),
    vowelsJustRanOut: ({ context }) =>
      !rules.hasHiddenVowel(context) && !rules.hasLogged(context, 'noVowelsLeft'),
    consonantsJustRanOut: ({ context }) =>
      !rules.canSpin(context) && !rules.hasLogged(context, 'onlyVowelsLeft'),
  },
  actions: {
    startSpin: applyRule((round, move) => {
      assertEvent(move, 'SPIN');
      return turn.startSpin(round, move.speed);
    }),
    callLetter: applyRule((round, move) => {
      assertEvent(move, 'CALL');
      return turn.callLetter(round, move.letter);
    }),
    guessWrong: applyRule((round, move) => turn.guessWrong(turn.countIfStuck(round), move)),
    giveTurn: applyRule((round, move) => {
      assertEvent(move, 'GIVE_TURN');
      return turn.giveTurn(round, move.seat);
    }),
    scoreHit: applyRule(turn.scoreHit),
    noteMiss: applyRule(turn.noteMiss),
    goBankrupt: applyRule(turn.goBankrupt),
    giveUpTurn: applyRule(turn.giveUpTurn),
    passTurn: applyRule(turn.passTurn),
    winRound: applyRule<Round>(turn.winRound),
    abandonRound: applyRule<Round>(turn.abandonRound),
    noteValue: applyRule((round) =>
      rules.logEvent(round, { type: 'landed', value: rules.consonantValue(round) }),
    ),
    fixValue: applyRule((round) =>
      rules.logEvent(round, { type: 'valueFixed', value: rules.consonantValue(round) }),
    ),
    noteSpinAgain: applyRule((round) => rules.logEvent(round, { type: 'spinAgain' })),
    noteBuying: applyRule((round) => rules.logEvent(round, { type: 'buying' })),
    noteSolving: applyRule((round) => rules.logEvent(round, { type: 'solving' })),
    noteLostTurn: applyRule((round) => rules.logEvent(round, { type: 'lostTurn' })),
    noteNoVowels: applyRule((round) => rules.logEvent(round, { type: 'noVowelsLeft' })),
    noteOnlyVowels: applyRule((round) => rules.logEvent(round, { type: 'onlyVowelsLeft' })),
  },
  delays: {
    spinTime: (scope) => paced(scope.context.spin?.duration ?? 0, 400)(scope),
    ...DELAYS,
  },
});
