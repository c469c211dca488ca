import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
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

/** The action that puts a puzzle on the board, a spare if the host asks for one, and emits its opening as a cue. */
function opening(
  open: (context: Show, spare?: number) => Round,
): ActionFunction<Show, ShowMove, ShowMove, undefined, never, never, never, never, WheelCue> {
  return enqueueActions(({ context, event, enqueue }) => {
    const spare = event.type === 'REPLACE_PUZZLE' ? context.sparesUsed : undefined;
    const round = open(context, spare);
    enqueue.assign({ round, sparesUsed: spare === undefined ? context.sparesUsed : spare + 1 });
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
    openTossUp: opening((context, spare) => openTossUp(context, context.outcomes.length, spare)),
    openRound: opening((context, spare) =>
      openRound(context, context.roundIndex, show.firstSeatOf(context), spare),
    ),
    openTieBreak: opening((context) => openTieBreak(context, leadersOf(context))),
    openBonus: opening((context) => openBonus(context, leadersOf(context)[0] ?? 0)),
    bank: assign(({ context }, round: Round) => show.bankRound(context, round)),
    noteTieBreakWinner: assign({
      tieBreakWinner: ({ context }) => context.round.outcome?.winner ?? null,
    }),
    adjustScore: assign(({ context, event }) => {
      assertEvent(event, 'ADJUST_SCORE');
      return show.adjustScore(context, event.seat, event.amount);
    }),
    keepPrizes: assign(({ context, self }) => {
      const round: Round | undefined = self.getSnapshot().children.round?.getSnapshot().context;
      return round ? show.keepPrizes(context, round) : context;
    }),
    countRound: assign({ roundIndex: ({ context }) => context.roundIndex + 1 }),
    announceStandings: emit({ type: 'gameEnded' }),
  },
  delays: DELAYS,
});
