import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { BOT_TIME_LIMIT, errorOf, messageOf } from '../../kit';
import type { Hint } from '../hints/hint';

export interface HintContext {
  readonly hint: Hint | null;
  /** Which of its choices is marked, where 0 is the best. */
  readonly place: number;
  /** Why there is none. */
  readonly cause: string | null;
}

export type HintEvent =
  { type: 'ASK' | 'DISMISS' | 'POSITION_CHANGED' } | { type: 'MARK'; place: number };

/** It runs beside the match, so no hint is recorded. The browser provides the search and the voice. */
export const hintMachine = setup({
  types: { context: {} as HintContext, events: {} as HintEvent },
  actors: {
    findHint: fromPromise<Hint>(() => Promise.reject(new Error('there is no game to look at'))),
  },
  actions: {
    keepHint: assign((_, hint: Hint) => ({ hint })),
    keepCause: assign((_, error: unknown) => ({ cause: messageOf(error) })),
    noteOverrun: assign({ cause: 'it took too long' }),
    keepPlace: assign(({ event }) => {
      assertEvent(event, 'MARK');
      return { place: event.place };
    }),
    forgetHint: assign({ hint: null, place: 0 }),
    forgetCause: assign({ cause: null }),
    announceHint: () => undefined,
    retractAnnouncement: () => undefined,
    announceFailure: () => undefined,
  },
  delays: { timeLimit: BOT_TIME_LIMIT },
}).createMachine({
  id: 'islands-hint',
  description: 'A person asks what the expert bot would do in their place.',
  context: { hint: null, place: 0, cause: null },
  initial: 'idle',
  states: {
    idle: {
      description: 'No hint is wanted.',
      on: { ASK: 'thinking' },
    },
    thinking: {
      description: 'A worker searches. Leaving this state ends its work.',
      invoke: {
        id: 'search',
        src: 'findHint',
        onDone: {
          target: 'shown',
          actions: { type: 'keepHint', params: ({ event }) => event.output },
        },
        onError: { target: 'failed', actions: { type: 'keepCause', params: errorOf } },
      },
      after: { timeLimit: { target: 'failed', actions: 'noteOverrun' } },
      on: { DISMISS: 'idle', POSITION_CHANGED: 'idle' },
    },
    shown: {
      description: 'The best choices show. One has its reason given, and its move marked.',
      entry: 'announceHint',
      exit: ['retractAnnouncement', 'forgetHint'],
      on: {
        ASK: { actions: 'announceHint' },
        MARK: { actions: ['keepPlace', 'announceHint'] },
        DISMISS: 'idle',
        POSITION_CHANGED: 'idle',
      },
    },
    failed: {
      description: 'The search threw, overran or lost its worker. It can be tried again.',
      entry: 'announceFailure',
      exit: 'forgetCause',
      on: { ASK: 'thinking', DISMISS: 'idle', POSITION_CHANGED: 'idle' },
    },
  },
});
