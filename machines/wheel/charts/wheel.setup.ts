import { assign, emit, enqueueActions, setup } from 'xstate';
import type { ActionFunction, DoneActorEvent } from 'xstate';
import type { GameInput } from '../../kit';
import type { WheelCue } from '../rules/events';
import type { ShowMove } from '../rules/moves';
import { openBonus, openRound, openTieBreak, openTossUp } from '../rules/opening';
import type { Round } from '../rules/round';
import type { WheelSetup } from '../rules/setup';
import * as show from '../rules/show';
import type { Show } from '../rules/show';
import { leadersOf } from '../rules/standings';
import { bonusMachine } from './bonus.machine';
import { finalSpinMachine } from './final-spin.machine';
import { DELAYS } from './parts';
import type { Showing } from './parts';
import { roundMachine } from './round.machine';
import { tossUpMachine } from './toss-up.machine';

/** The action that puts a puzzle on the board, and emits its opening as a cue. */
function opening(
  open: (context: Show) => Round,
): ActionFunction<Show, ShowMove, ShowMove, undefined, never, never, never, never, WheelCue> {
  return enqueueActions(({ context, enqueue }) => {
    const round = open(context);
    enqueue.assign({ round });
    round.log.forEach((logged) => enqueue.emit(logged));
  });
}

/** The input of a child machine: the puzzle that has just been opened, which is of its kind. */
export function opened<Kind extends Round['kind']>(
  kind: Kind,
): (scope: { context: Show }) => Round & { kind: Kind } {
  const isOfKind = (round: Round): round is Round & { kind: Kind } => round.kind === kind;
  return ({ context: { round } }) => {
    if (!isOfKind(round)) {
      throw new TypeError(`A ${round.kind} was opened in the place of a ${kind}.`);
    }
    return round;
  };
}

export const BANK = {
  type: 'bank',
  params: ({ event }: { event: DoneActorEvent<Round> }): Round => event.output,
} as const;

/** What the names in the show's chart mean. */
export const wheelSetup = setup({
  types: {
    context: {} as Show,
    input: {} as GameInput<WheelSetup>,
    events: {} as ShowMove,
    emitted: {} as WheelCue,
    tags: {} as Showing,
  },
  actors: {
    round: roundMachine,
    tossUp: tossUpMachine,
    finalSpin: finalSpinMachine,
    bonus: bonusMachine,
  },
  guards: {
    hasAnotherTossUp: ({ context }) => show.hasAnotherTossUp(context),
    isFinalSpin: ({ context }) => context.round.kind === 'finalSpin',
    hasAnotherRound: ({ context }) => show.hasAnotherRound(context),
    needsTieBreak: ({ context }) => show.needsTieBreak(context),
    hasBonusRound: ({ context }) => show.hasBonusRound(context),
  },
  actions: {
    openTossUp: opening((context) => openTossUp(context, context.outcomes.length)),
    openRound: opening((context) =>
      openRound(context, context.roundIndex, show.firstSeatOf(context)),
    ),
    openTieBreak: opening((context) => openTieBreak(context, leadersOf(context))),
    openBonus: opening((context) => openBonus(context, leadersOf(context)[0] ?? 0)),
    bank: assign(({ context }, round: Round) => show.bankRound(context, round)),
    noteTieBreakWinner: assign({
      tieBreakWinner: ({ context }) => context.round.outcome?.winner ?? null,
    }),
    countRound: assign({ roundIndex: ({ context }) => context.roundIndex + 1 }),
    announceStandings: emit({ type: 'gameEnded' }),
  },
  delays: DELAYS,
});
