import { assertEvent, assign, emit, fromPromise, setup } from 'xstate';
import { errorOf, problemOf } from '../../kit';
import type { Problem } from '../../kit';
import type { Choices } from '../../lists';
import { NO_PAIRS_READ, readPairs } from '../content/read-pairs';
import type { PairReading } from '../content/read-pairs';

interface PairListContext {
  readonly content: string | Blob;
  readonly file: string;
  readonly choices: Choices;
  readonly reading: PairReading;
  readonly problem: Problem | null;
}

type PairListEvent =
  | { type: 'READ'; content: string | Blob; file: string }
  | { type: 'CHOOSE'; choices: Choices }
  | { type: 'CLEAR' };

const NOTHING: PairListContext = {
  content: '',
  file: '',
  choices: {},
  reading: NO_PAIRS_READ,
  problem: null,
};

export const pairListMachine = setup({
  types: {
    context: {} as PairListContext,
    events: {} as PairListEvent,
    emitted: {} as { type: 'read'; reading: PairReading },
  },
  actors: {
    readPairs: fromPromise<PairReading, PairListContext>(({ input }) =>
      readPairs(input.content, input.file, input.choices),
    ),
  },
  actions: {
    takeContent: assign(({ event }) => {
      assertEvent(event, 'READ');
      return { content: event.content, file: event.file, choices: {} };
    }),
    takeChoices: assign(({ event }) => {
      assertEvent(event, 'CHOOSE');
      return { choices: event.choices };
    }),
    keepReading: assign((_, reading: PairReading) => ({ reading, problem: null })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    forget: assign(NOTHING),
    tellRead: emit(({ context }) => ({ type: 'read' as const, reading: context.reading })),
  },
}).createMachine({
  id: 'witch-pair-list',
  description:
    'Reads a two-column list into the maker, and reads it again when a doubt is settled.',
  context: NOTHING,
  initial: 'empty',
  on: {
    READ: { target: '.reading', actions: 'takeContent' },
    CLEAR: { target: '.empty', actions: ['forget', 'tellRead'] },
  },
  states: {
    empty: { description: 'Waits for a paste or a file.' },
    reading: {
      description: 'The list is read. A newer one starts this again.',
      invoke: {
        id: 'read',
        src: 'readPairs',
        input: ({ context }) => context,
        onDone: {
          target: 'previewing',
          actions: [{ type: 'keepReading', params: ({ event }) => event.output }, 'tellRead'],
        },
        onError: { target: 'failed', actions: { type: 'keepProblem', params: errorOf } },
      },
    },
    previewing: {
      description: 'The maker has the pairs, and each doubt has its button.',
      on: { CHOOSE: { target: 'reading', actions: 'takeChoices' } },
    },
    failed: {
      description: 'A message names the file and the cause. The pairs that were read before stay.',
    },
  },
});
