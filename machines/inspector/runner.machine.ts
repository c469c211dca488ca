import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, messageOf, outputOf } from '../kit';

/** What the page learns by loading a module. */
export interface Loaded {
  /** Whether its machine reads an input, and none was kept from before the last reload. */
  readonly needsInput: boolean;
  readonly input?: unknown;
}

export interface RunnerContext {
  readonly input: unknown;
  readonly problem: string | null;
}

export type RunnerEvent =
  | { type: 'START'; input: unknown }
  | { type: 'COULD_NOT_START' | 'FILE_BROKE'; problem: string }
  | { type: 'RESTART' | 'CHANGE_INPUT' };

const providedByPage = (): void => undefined;

export const runnerMachine = setup({
  types: { context: {} as RunnerContext, events: {} as RunnerEvent },
  actors: { loadModule: fromPromise<Loaded>(() => Promise.reject(new Error('There is no file.'))) },
  guards: { needsInput: (_, { needsInput }: Loaded) => needsInput },
  actions: {
    startActor: providedByPage,
    stopActor: providedByPage,
    keepEarlierInput: assign((_, { input }: Loaded) => ({ input })),
    keepInput: assign(({ event }) => {
      assertEvent(event, 'START');
      return { input: event.input, problem: null };
    }),
    keepProblem: assign(({ event }) => {
      assertEvent(event, ['COULD_NOT_START', 'FILE_BROKE']);
      return { problem: event.problem };
    }),
    keepError: assign((_, error: unknown) => ({ problem: messageOf(error) })),
  },
}).createMachine({
  id: 'inspector-runner',
  description: 'The page of “statecade inspect”, which runs a machine from somebody’s own file.',
  context: { input: undefined, problem: null },
  initial: 'loading',
  on: { FILE_BROKE: { target: '.failed', actions: 'keepProblem' } },
  states: {
    loading: {
      description: 'The file’s bundle is fetched and run.',
      invoke: {
        id: 'load',
        src: 'loadModule',
        onDone: [
          { guard: { type: 'needsInput', params: outputOf }, target: 'asking' },
          { target: 'running', actions: { type: 'keepEarlierInput', params: outputOf } },
        ],
        onError: { target: 'failed', actions: { type: 'keepError', params: errorOf } },
      },
    },
    asking: {
      description: 'A form asks for the machine’s input.',
      on: { START: { target: 'running', actions: 'keepInput' } },
    },
    running: {
      description: 'The machine runs in the inspector.',
      entry: 'startActor',
      exit: 'stopActor',
      on: {
        RESTART: { target: 'running', reenter: true },
        CHANGE_INPUT: 'asking',
        COULD_NOT_START: { target: 'asking', actions: 'keepProblem' },
      },
    },
    failed: { description: 'A message names the cause. The page reloads when the file is saved.' },
  },
});
