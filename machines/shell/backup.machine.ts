import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, outputOf, problemOf } from '../kit';
import type { Problem } from '../kit';

/** What becomes of a thing that differs between the backup and the device. */
export type Keeping = 'both' | 'device' | 'backup';

export interface Restored {
  readonly added: number;
  readonly replaced: number;
}

export interface BackupContext {
  /** The name of each thing that differs between the backup and the device. */
  readonly conflicts: readonly string[];
  readonly keeping: Keeping;
  readonly restored: Restored | null;
  readonly problem: Problem | null;
}

export type BackupEvent =
  | { type: 'BACK_UP' | 'CANCEL' }
  | { type: 'RESTORE'; file: unknown }
  | { type: 'KEEP'; keeping: Keeping };

const FAIL = { target: 'ready.failed', actions: { type: 'keepProblem', params: errorOf } } as const;

/** The browser provides the actors. Alone, the chart reads and stores nothing. */
export const backupMachine = setup({
  types: { context: {} as BackupContext, events: {} as BackupEvent },
  actors: {
    writeBackup: fromPromise<unknown>(async () => undefined),
    readBackup: fromPromise<readonly string[], BackupEvent>(async () => []),
    mergeBackup: fromPromise<Restored, BackupContext>(async () => ({ added: 0, replaced: 0 })),
  },
  guards: { hasConflicts: ({ context }) => context.conflicts.length > 0 },
  actions: {
    keepConflicts: assign((_, conflicts: readonly string[]) => ({
      conflicts,
      keeping: 'both' as const,
    })),
    keepChoice: assign(({ event }) => {
      assertEvent(event, 'KEEP');
      return { keeping: event.keeping };
    }),
    keepRestored: assign((_, restored: Restored) => ({ restored })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    forgetConflicts: assign({ conflicts: [] }),
    forgetOutcome: assign({ restored: null, problem: null }),
    showRestored: () => undefined,
  },
}).createMachine({
  id: 'backup',
  description: 'Writes all that the device keeps to one file, or merges such a file into it.',
  context: { conflicts: [], keeping: 'both', restored: null, problem: null },
  initial: 'ready',
  states: {
    ready: {
      description: 'Both buttons work, and a line says how the last task ended.',
      initial: 'idle',
      entry: 'forgetConflicts',
      exit: 'forgetOutcome',
      on: { BACK_UP: 'writing', RESTORE: 'reading' },
      states: {
        idle: { description: 'There is nothing to report.' },
        written: { description: 'The file has been downloaded.' },
        restored: { description: 'The line says how much was added.', entry: 'showRestored' },
        failed: { description: 'A message names the cause. Nothing has changed.' },
      },
    },
    writing: {
      description: 'Everything is read from the device, and packed.',
      invoke: { id: 'write', src: 'writeBackup', onDone: 'ready.written', onError: FAIL },
    },
    reading: {
      description: 'The whole file is checked before anything is touched.',
      invoke: {
        id: 'read',
        src: 'readBackup',
        input: ({ event }) => event,
        onDone: { target: 'comparing', actions: { type: 'keepConflicts', params: outputOf } },
        onError: FAIL,
      },
    },
    comparing: {
      description: 'Does anything differ between the backup and the device?',
      always: [{ guard: 'hasConflicts', target: 'asking' }, { target: 'merging' }],
    },
    asking: {
      description: 'Keep both, the device’s, or the backup’s?',
      on: { KEEP: { target: 'merging', actions: 'keepChoice' }, CANCEL: 'ready' },
    },
    merging: {
      description: 'One transaction stores all of it, or none.',
      invoke: {
        id: 'merge',
        src: 'mergeBackup',
        input: ({ context }) => context,
        onDone: { target: 'ready.restored', actions: { type: 'keepRestored', params: outputOf } },
        onError: FAIL,
      },
    },
  },
});
