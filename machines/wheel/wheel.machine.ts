import { assign, emit, setup } from 'xstate';
import type { DoneActorEvent } from 'xstate';
import { paced } from '../kit';
import type { GameInput } from '../kit';
import { roundMachine } from './round.machine';
import type { ShowMove } from './rules/moves';
import type { Round } from './rules/round';
import type { WheelSetup } from './rules/setup';
import { advanceRound, bankRound, hasAnotherRound, openShow } from './rules/show';
import type { Show } from './rules/show';

export type ShowCue = { readonly type: 'roundStarted' } | { readonly type: 'gameEnded' };

const openedRound = ({ context }: { context: Show }): Round => context.round;
const playedRound = ({ event }: { event: DoneActorEvent<Round> }): Round => event.output;

export const wheelMachine = setup({
  types: {
    context: {} as Show,
    input: {} as GameInput<WheelSetup>,
    events: {} as ShowMove,
    emitted: {} as ShowCue,
  },
  actors: { round: roundMachine },
  guards: { hasAnotherRound: ({ context }) => hasAnotherRound(context) },
  actions: {
    bankRound: assign(({ context }, round: Round) => bankRound(context, round)),
    advanceRound: assign(({ context }) => advanceRound(context)),
    announceRound: emit({ type: 'roundStarted' }),
    announceStandings: emit({ type: 'gameEnded' }),
  },
  delays: { introTime: paced(1800, 900) },
}).createMachine({
  id: 'wheel',
  description: 'The show: a puzzle a round, and the most money banked wins.',
  context: ({ input }) => openShow(input.setup, input.seed),
  initial: 'Idle',
  states: {
    Idle: { description: 'The title is on the screen.', on: { START: 'RoundStart' } },
    RoundStart: {
      description: 'The host gives the category, and the blank puzzle appears.',
      entry: 'announceRound',
      after: { introTime: 'Round' },
    },
    Round: {
      description: "The round's own chart plays the puzzle out.",
      invoke: {
        id: 'round',
        src: 'round',
        input: openedRound,
        onDone: {
          target: 'RoundEnd',
          actions: { type: 'bankRound', params: playedRound },
        },
      },
    },
    RoundEnd: {
      description: 'The summary shows the winner, the earnings and the full board.',
      on: { CONTINUE: 'NextRound' },
    },
    NextRound: {
      description: 'The next seat starts the next puzzle, if there is one.',
      always: [
        { guard: 'hasAnotherRound', target: 'RoundStart', actions: 'advanceRound' },
        { target: 'GameEnd' },
      ],
    },
    GameEnd: { description: 'The standings. A tie shares the win.', entry: 'announceStandings' },
  },
});
