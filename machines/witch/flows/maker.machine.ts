import { assertEvent, assign, emit, fromPromise, raise, setup } from 'xstate';
import { errorOf, messageOf, problemOf } from '../../kit';
import type { Problem } from '../../kit';
import { EMPTY_DRAFT, faultsOf } from '../content/draft';
import type { Draft, DraftPicture } from '../content/draft';

export interface Reading {
  readonly pictures: readonly DraftPicture[];
  readonly problems: readonly Problem[];
}

export const NOTHING_READ: Reading = { pictures: [], problems: [] };

interface MakerContext {
  readonly draft: Draft;
  /** The files of the reading that is under way, and any that were dropped since. */
  readonly queue: readonly (readonly File[])[];
  readonly problems: readonly Problem[];
  /** The pictures that were taken out, the latest last, each with the place that it had. */
  readonly removed: readonly { readonly picture: DraftPicture; readonly place: number }[];
  /** Why the device does not have the draft. It stands until a later backup succeeds. */
  readonly backupFault: string | null;
}

type MakerEvent =
  | { type: 'ADD'; files: readonly File[] }
  | { type: 'EDIT'; draft: Draft }
  | { type: 'REMOVE'; basename: string }
  | { type: 'UNDO' }
  | { type: 'SAVE' | 'EXPORT' | 'CLOSE' | 'DISCARD' | 'CONFIRM' | 'CANCEL' | 'DRAFT_CHANGED' };

/** Whether closing now would lose anything. */
export function isAtRisk({ backupFault, queue }: MakerContext): boolean {
  return backupFault !== null || queue.length > 0;
}

/** The browser provides the actors. Alone, the chart reads and stores nothing. */
export const makerMachine = setup({
  types: {
    context: {} as MakerContext,
    input: {} as Draft | undefined,
    events: {} as MakerEvent,
    tags: {} as 'offersZip',
    emitted: {} as { type: 'saved'; id: string } | { type: 'closed' },
  },
  actors: {
    readPictures: fromPromise<Reading, MakerContext>(async () => NOTHING_READ),
    backUpDraft: fromPromise<unknown, Draft>(async () => undefined),
    removeBackup: fromPromise<unknown>(async () => undefined),
    exportDraft: fromPromise<unknown, Draft>(async () => undefined),
    /** It gives the id under which the theme is stored. */
    storeTheme: fromPromise<string, Draft>(async () => ''),
  },
  guards: {
    hasFiles: ({ context }) => context.queue.length > 0,
    hasRemoved: ({ context }) => context.removed.length > 0,
    isPlayable: ({ context }) => faultsOf(context.draft).length === 0,
    isAtRisk: ({ context }) => isAtRisk(context),
  },
  actions: {
    tellSaved: emit((_, id: string) => ({ type: 'saved' as const, id })),
    tellClosed: emit({ type: 'closed' }),
    queueFiles: assign(({ context, event }) => {
      assertEvent(event, 'ADD');
      return { queue: [...context.queue, event.files] };
    }),
    takeEdit: assign(({ event }) => {
      assertEvent(event, 'EDIT');
      return { draft: event.draft };
    }),
    removePicture: assign(({ context: { draft, removed }, event }) => {
      assertEvent(event, 'REMOVE');
      const place = draft.pictures.findIndex(({ basename }) => basename === event.basename);
      const picture = draft.pictures[place];
      return picture
        ? {
            draft: { ...draft, pictures: draft.pictures.toSpliced(place, 1) },
            removed: [...removed, { picture, place }],
          }
        : {};
    }),
    putPictureBack: assign(({ context: { draft, removed } }) => {
      const last = removed.at(-1);
      const pictures = last
        ? draft.pictures.toSpliced(last.place, 0, last.picture)
        : draft.pictures;
      return { draft: { ...draft, pictures }, removed: removed.slice(0, -1) };
    }),
    takePictures: assign(({ context: { draft, queue, problems } }, reading: Reading) => ({
      draft: { ...draft, pictures: [...draft.pictures, ...reading.pictures] },
      queue: queue.slice(1),
      problems: [...problems, ...reading.problems],
    })),
    listFaults: assign(({ context }) => ({
      problems: [{ file: null, causes: faultsOf(context.draft) }],
    })),
    keepProblem: assign((_, error: unknown) => ({ problems: [problemOf(error)] })),
    forgetProblems: assign({ problems: [] }),
    askForBackup: raise({ type: 'DRAFT_CHANGED' }),
    keepBackupFault: assign((_, error: unknown) => ({ backupFault: messageOf(error) })),
    forgetBackupFault: assign({ backupFault: null }),
  },
}).createMachine({
  id: 'witch-maker',
  description: 'Turns a player’s own pictures into a theme.',
  context: ({ input }) => ({
    draft: input ?? EMPTY_DRAFT,
    queue: [],
    problems: [],
    removed: [],
    backupFault: null,
  }),
  initial: 'editing',
  states: {
    editing: {
      description: 'Names, clues and crops can be changed, whatever else is going on.',
      type: 'parallel',
      on: {
        EDIT: { actions: ['takeEdit', 'askForBackup'] },
        REMOVE: { actions: ['removePicture', 'askForBackup'] },
        UNDO: { guard: 'hasRemoved', actions: ['putPictureBack', 'askForBackup'] },
      },
      states: {
        work: {
          description: 'Pictures come in, and the theme goes out.',
          initial: 'idle',
          on: { ADD: { target: '.sorting', actions: ['forgetProblems', 'queueFiles'] } },
          states: {
            idle: {
              description:
                'A draft with a fault is neither saved nor exported: its faults are listed.',
              initial: 'ready',
              on: {
                SAVE: [
                  { guard: 'isPlayable', target: '#witch-maker.saving' },
                  { actions: 'listFaults' },
                ],
                EXPORT: [{ guard: 'isPlayable', target: 'exporting' }, { actions: 'listFaults' }],
              },
              states: {
                ready: { description: 'Waits for pictures, edits or Save.' },
                unsaved: {
                  description: 'The device would not keep the theme, so its zip is offered.',
                  tags: 'offersZip',
                },
              },
            },
            sorting: {
              description: 'Are any files waiting?',
              always: [{ guard: 'hasFiles', target: 'reading' }, { target: 'idle' }],
            },
            reading: {
              description:
                'Files become pictures. One that cannot is named, and the rest are kept.',
              on: { ADD: { actions: 'queueFiles' } },
              invoke: {
                id: 'read',
                src: 'readPictures',
                input: ({ context }) => context,
                onDone: {
                  target: 'sorting',
                  actions: [
                    { type: 'takePictures', params: ({ event }) => event.output },
                    'askForBackup',
                  ],
                },
              },
            },
            exporting: {
              description: 'The draft is downloaded as a theme’s zip.',
              tags: 'offersZip',
              invoke: {
                id: 'export',
                src: 'exportDraft',
                input: ({ context }) => context.draft,
                onDone: 'idle.unsaved',
                onError: {
                  target: 'idle.unsaved',
                  actions: { type: 'keepProblem', params: errorOf },
                },
              },
            },
          },
        },

        backup: {
          description:
            'Each change is kept on the device, so that closing or reloading loses nothing.',
          initial: 'idle',
          on: { DRAFT_CHANGED: '.writing' },
          states: {
            idle: {
              description: 'Waits for a change. If the last backup failed, the zip is offered.',
            },
            writing: {
              description: 'The draft is stored. A newer change starts this again.',
              invoke: {
                id: 'backUp',
                src: 'backUpDraft',
                input: ({ context }) => context.draft,
                onDone: { target: 'idle', actions: 'forgetBackupFault' },
                onError: { target: 'idle', actions: { type: 'keepBackupFault', params: errorOf } },
              },
            },
          },
        },

        leaving: {
          description: 'No work is lost without a question.',
          initial: 'staying',
          states: {
            staying: {
              description:
                'Closing keeps the draft, so it asks only if the device does not have it.',
              on: {
                CLOSE: [
                  { guard: 'isAtRisk', target: 'confirming' },
                  { target: '#witch-maker.closed' },
                ],
                DISCARD: 'confirming',
              },
            },
            confirming: {
              description: 'Discard your work?',
              on: { CONFIRM: '#witch-maker.discarding', CANCEL: 'staying' },
            },
          },
        },
      },
    },

    saving: {
      description: 'Each picture is cut to the tile sizes, and the folder is stored.',
      entry: 'forgetProblems',
      invoke: {
        id: 'store',
        src: 'storeTheme',
        input: ({ context }) => context.draft,
        onDone: {
          target: 'saved',
          actions: { type: 'tellSaved', params: ({ event }) => event.output },
        },
        onError: {
          target: 'editing.work.idle.unsaved',
          // Save may have cut a backup short, and nobody heard how that one ended.
          actions: [{ type: 'keepProblem', params: errorOf }, 'askForBackup'],
        },
      },
    },
    discarding: {
      description: 'The backup is removed. If storage is blocked, there is none to remove.',
      invoke: { id: 'discard', src: 'removeBackup', onDone: 'closed', onError: 'closed' },
    },
    saved: { description: 'The theme is on the device, ready to play.', type: 'final' },
    closed: {
      description: 'The library has the screen again.',
      type: 'final',
      entry: 'tellClosed',
    },
  },
});
