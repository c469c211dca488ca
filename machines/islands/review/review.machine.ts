import { assign, fromPromise, setup } from 'xstate';
import { errorOf, messageOf, outputOf } from '../../kit';
import type { Course } from './course';
import type { Verdict } from './verdicts';

export interface ReviewContext {
  readonly course: Course | null;
  readonly verdicts: readonly Verdict[];
  /** Why the work stopped. */
  readonly cause: string | null;
}

export type ReviewEvent = { type: 'CANCEL' | 'GO_ON' };

const noRecord = (): Promise<never> => Promise.reject(new Error('there is no record to review'));

/** The browser provides the worker, and the record that it reads. */
export const reviewMachine = setup({
  types: { context: {} as ReviewContext, events: {} as ReviewEvent },
  actors: {
    readCourse: fromPromise<Course>(noRecord),
    judgeSome: fromPromise<Verdict[], { from: number }>(noRecord),
  },
  guards: {
    isUnread: ({ context }) => context.course === null,
    hasChoicesLeft: ({ context }) => context.verdicts.length < (context.course?.choiceCount ?? 0),
  },
  actions: {
    keepCourse: assign((_, course: Course) => ({ course })),
    keepVerdicts: assign(({ context }, more: Verdict[]) => ({
      verdicts: [...context.verdicts, ...more],
    })),
    keepCause: assign((_, error: unknown) => ({ cause: messageOf(error) })),
    forgetCause: assign({ cause: null }),
  },
}).createMachine({
  id: 'islands-review',
  description: 'A worker goes through a finished game, and its results show as they come.',
  context: { course: null, verdicts: [], cause: null },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'What is left to do?',
      always: [
        { guard: 'isUnread', target: 'reading' },
        { guard: 'hasChoicesLeft', target: 'judging' },
        { target: 'complete' },
      ],
    },
    reading: {
      description: 'The record is replayed, for the chances turn by turn and the luck.',
      invoke: {
        id: 'read',
        src: 'readCourse',
        onDone: { target: 'choosing', actions: { type: 'keepCourse', params: outputOf } },
        onError: { target: 'failed', actions: { type: 'keepCause', params: errorOf } },
      },
      on: { CANCEL: 'cancelled' },
    },
    judging: {
      description: 'The next few choices are judged. Leaving this state ends the work.',
      invoke: {
        id: 'judge',
        src: 'judgeSome',
        input: ({ context }) => ({ from: context.verdicts.length }),
        onDone: { target: 'choosing', actions: { type: 'keepVerdicts', params: outputOf } },
        onError: { target: 'failed', actions: { type: 'keepCause', params: errorOf } },
      },
      on: { CANCEL: 'cancelled' },
    },
    cancelled: {
      description: 'What was found so far stays, and the rest can follow.',
      on: { GO_ON: 'choosing' },
    },
    failed: {
      description: 'The worker threw, or was lost. It can be tried again.',
      exit: 'forgetCause',
      on: { GO_ON: 'choosing' },
    },
    complete: { description: 'Every choice has been judged.' },
  },
});
