import { assign, emit, setup } from 'xstate';
import type { DoneActorEvent } from 'xstate';
import type { GameInput } from '../kit';
import { bonusMachine } from './bonus.machine';
import { DELAYS } from './delays';
import { finalSpinMachine } from './final-spin.machine';
import { roundMachine } from './round.machine';
import type { ShowMove } from './rules/moves';
import { openBonus, openRound, openTieBreak, openTossUp } from './rules/opening';
import type { Round } from './rules/round';
import type { WheelSetup } from './rules/setup';
import * as show from './rules/show';
import type { Show } from './rules/show';
import { leadersOf } from './rules/standings';
import { tossUpMachine } from './toss-up.machine';

export type ShowCue = { readonly type: 'roundStarted' } | { readonly type: 'gameEnded' };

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
    emitted: {} as ShowCue,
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
    openTossUp: assign({ round: ({ context }) => openTossUp(context, context.outcomes.length) }),
    openRound: assign({
      round: ({ context }) => openRound(context, context.roundIndex, show.firstSeatOf(context)),
    }),
    openTieBreak: assign({ round: ({ context }) => openTieBreak(context, leadersOf(context)) }),
    openBonus: assign({ round: ({ context }) => openBonus(context, leadersOf(context)[0] ?? 0) }),
    bank: assign(({ context }, round: Round) => show.bankRound(context, round)),
    noteTieBreakWinner: assign({
      tieBreakWinner: ({ context }) => context.round.outcome?.winner ?? null,
    }),
    countRound: assign({ roundIndex: ({ context }) => context.roundIndex + 1 }),
    announceRound: emit({ type: 'roundStarted' }),
    announceStandings: emit({ type: 'gameEnded' }),
  },
  delays: DELAYS,
});
