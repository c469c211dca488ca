import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { runModelTest } from './model-test';
import type { BrokenGuard, TestResult } from './model-test';

/** What the learner does in the game or in the inspector. */
export type Act =
  | 'TURNED'
  | 'SENT'
  | 'PAIRED'
  | 'READ_GUARD'
  | 'NAMED'
  | 'PAUSED'
  | 'RESUMED'
  | 'MISSED'
  | 'DELAY_ENDED'
  | 'LOADING'
  | 'SET_BREAKPOINT'
  | 'CLEARED_BREAKPOINT'
  | 'HIT_BREAKPOINT'
  | 'REWOUND'
  | 'RETURNED';

export type LessonEvent =
  | { type: Act | 'NEXT' | 'BACK' | 'RUN_TEST' }
  | { type: 'END_LOAD'; fails: boolean }
  | { type: 'BREAK'; guard: BrokenGuard };

export interface LessonContext {
  readonly broken: BrokenGuard | null;
  readonly result: TestResult | null;
}

const providedByPage = (): void => undefined;

export const lessonSetup = setup({
  types: { context: {} as LessonContext, events: {} as LessonEvent },
  actors: {
    modelTest: fromPromise<TestResult, BrokenGuard | null>(async ({ input }) =>
      runModelTest(input),
    ),
  },
  actions: {
    /** Deals the board that the topic starts from, and clears the inspector. */
    setStage: providedByPage,
    endLoad: providedByPage,
    breakGuard: assign(({ event }) => {
      assertEvent(event, 'BREAK');
      return { broken: event.guard };
    }),
    keepResult: assign((_, result: TestResult) => ({ result })),
    forgetTest: assign({ broken: null, result: null }),
  },
});
