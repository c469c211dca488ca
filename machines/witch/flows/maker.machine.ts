import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, problemOf } from '../../kit';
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
}

type MakerEvent =
  { type: 'ADD'; files: readonly File[] } | { type: 'EDIT'; draft: Draft } | { type: 'SAVE' };

const SAVE = [
  { guard: 'isPlayable', target: '#witch-maker.saving' },
  { target: 'ready', actions: 'listFaults' },
] as const;

/** The browser provides the actors and `keepDraft`. Alone, the chart reads and stores nothing. */
export const makerMachine = setup({
  types: {
    context: {} as MakerContext,
    input: {} as Draft | undefined,
    events: {} as MakerEvent,
  },
  actors: {
    readPictures: fromPromise<Reading, MakerContext>(async () => NOTHING_READ),
    storeTheme: fromPromise<undefined, Draft>(async () => undefined),
  },
  guards: {
    hasFiles: ({ context }) => context.queue.length > 0,
    isPlayable: ({ context }) => faultsOf(context.draft).length === 0,
  },
  actions: {
    queueFiles: assign(({ context, event }) => {
      assertEvent(event, 'ADD');
      return { queue: [...context.queue, event.files] };
    }),
    takeEdit: assign(({ event }) => {
      assertEvent(event, 'EDIT');
      return { draft: event.draft };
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
    keepDraft: () => undefined,
  },
}).createMachine({
  id: 'witch-maker',
  description: 'Turns a player’s own pictures into a theme.',
  context: ({ input }) => ({ draft: input ?? EMPTY_DRAFT, queue: [], problems: [] }),
  initial: 'editing',
  states: {
    editing: {
      description: 'Names, clues and crops can be changed, and each change is kept as a draft.',
      initial: 'ready',
      on: {
        EDIT: { actions: ['takeEdit', 'keepDraft'] },
        ADD: { target: '.sorting', actions: ['forgetProblems', 'queueFiles'] },
      },
      states: {
        ready: { description: 'Waits for pictures, edits or Save.', on: { SAVE } },
        sorting: {
          description: 'Are any files waiting?',
          always: [{ guard: 'hasFiles', target: 'reading' }, { target: 'ready' }],
        },
        reading: {
          description: 'Files become pictures. One that cannot is named, and the rest are kept.',
          on: { ADD: { actions: 'queueFiles' } },
          invoke: {
            id: 'read',
            src: 'readPictures',
            input: ({ context }) => context,
            onDone: {
              target: 'sorting',
              actions: [{ type: 'takePictures', params: ({ event }) => event.output }, 'keepDraft'],
            },
          },
        },
        unsaved: {
          description: 'The device would not keep the theme, so its zip is offered.',
          on: { SAVE },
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
        onDone: 'saved',
        onError: {
          target: 'editing.unsaved',
          actions: { type: 'keepProblem', params: errorOf },
        },
      },
    },
    saved: { description: 'The theme is on the device, ready to play.', type: 'final' },
  },
});
