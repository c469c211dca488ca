import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, outputOf, problemOf } from '../../kit';
import type { Problem } from '../../kit';
import type { Choices } from '../../lists';
import { EMPTY_DRAFT } from '../content/list-draft';
import type { ListDraft, OwnList } from '../content/list-draft';
import { sortOut } from '../content/sort-rows';
import type { ImportResult } from '../content/import-list';

/** A list on the device. One that cannot be read is listed too, so that it can be deleted, and so is unsaved work. */
export type StoredList =
  | OwnList
  | { readonly id: string; readonly fault: string }
  | { readonly id: string; readonly revision: string; readonly draft: ListDraft };

/** Pasted text, a file, or another way to read the last of those. */
export type ListSource =
  /** `typedFor` is the button that was pressed with this text still in the box. */
  { text: string; typedFor?: 'adding' | 'saving' } | { file: File } | { choices: Choices };

export interface ListsContext {
  readonly lists: readonly StoredList[];
  readonly draft: ListDraft;
  readonly source: ListSource | null;
  /** The list that is being deleted, or that has been chosen to play. */
  readonly listId: string | null;
  readonly problem: Problem | null;
}

export type ListsEvent =
  | { type: 'READ'; source: ListSource }
  | { type: 'OPEN' | 'EDIT'; draft: ListDraft }
  | { type: 'CHOOSE' | 'DELETE'; listId: string | null }
  | { type: 'SAVE' | 'BACK' | 'CONFIRM' | 'CANCEL' };

const KEEP_IMPORT = { type: 'keepImport', params: outputOf } as const;

const contextOf = ({ context }: { context: ListsContext }): ListsContext => context;

/** The browser provides the actors. Alone, the chart reads and stores nothing. */
export const listsMachine = setup({
  types: {
    context: {} as ListsContext,
    input: {} as ListSource | undefined,
    events: {} as ListsEvent,
  },
  actors: {
    loadLists: fromPromise<readonly StoredList[]>(async () => []),
    readSource: fromPromise<ImportResult, ListsContext>(async ({ input }) => input),
    storeList: fromPromise<string | null, ListsContext>(async ({ input }) => input.draft.id),
    deleteList: fromPromise<undefined, ListsContext>(async () => undefined),
  },
  guards: {
    hasSource: ({ context }) => context.source !== null,
    hasPuzzles: ({ context }) => sortOut(context.draft).puzzles.length > 0,
    // A doubt or a problem is shown before anything is saved.
    goesOnToSave: ({ context: { source } }, { draft, problem }: ImportResult) =>
      source !== null &&
      'text' in source &&
      source.typedFor === 'saving' &&
      !problem &&
      !draft.lastImport?.reading.doubts.length,
    hasUnsavedWork: ({ context }) => context.draft.isChanged,
  },
  actions: {
    discardBackup: () => undefined,
    keepLists: assign((_, lists: readonly StoredList[]) => ({ lists })),
    keepSource: assign(({ event }) => {
      assertEvent(event, 'READ');
      return { source: event.source };
    }),
    keepDraft: assign(({ event }) => {
      assertEvent(event, ['OPEN', 'EDIT']);
      return { draft: event.draft };
    }),
    keepListId: assign(({ event }) => {
      assertEvent(event, ['CHOOSE', 'DELETE']);
      return { listId: event.listId };
    }),
    keepImport: assign((_, { draft, problem }: ImportResult) => ({ draft, problem })),
    chooseStored: assign((_, listId: string | null) => ({ listId })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    forgetProblem: assign({ problem: null }),
    forgetSource: assign({ source: null }),
    forgetDraft: assign({ draft: EMPTY_DRAFT }),
  },
}).createMachine({
  id: 'wheel-lists',
  description: 'Takes in, keeps and chooses a host’s own puzzle lists.',
  context: ({ input }) => ({
    lists: [],
    draft: EMPTY_DRAFT,
    source: input ?? null,
    listId: null,
    problem: null,
  }),
  initial: 'opening',
  states: {
    opening: {
      description: 'A paste on the title screen goes straight to its preview.',
      always: [{ guard: 'hasSource', target: 'editing.reading' }, { target: 'browsing' }],
    },
    browsing: {
      description: 'The device’s lists can be played, edited, exported or deleted.',
      entry: 'forgetDraft',
      exit: 'forgetProblem',
      initial: 'loading',
      on: {
        READ: { target: 'editing.reading', actions: 'keepSource' },
        OPEN: { target: 'editing', actions: 'keepDraft' },
        CHOOSE: { target: 'chosen', actions: 'keepListId' },
      },
      states: {
        loading: {
          description: 'The lists are read from the device.',
          invoke: {
            id: 'load',
            src: 'loadLists',
            onDone: {
              target: 'ready',
              actions: { type: 'keepLists', params: outputOf },
            },
            onError: { target: 'ready', actions: { type: 'keepProblem', params: errorOf } },
          },
        },
        ready: {
          description: 'Waits for a choice, a paste or a file.',
          on: { DELETE: { target: 'confirming', actions: ['forgetProblem', 'keepListId'] } },
        },
        confirming: {
          description: 'Is the list really to be deleted?',
          on: { CONFIRM: 'deleting', CANCEL: 'ready' },
        },
        deleting: {
          description: 'The list and its history leave the device.',
          invoke: {
            id: 'delete',
            src: 'deleteList',
            input: contextOf,
            onDone: 'loading',
            onError: { target: 'ready', actions: { type: 'keepProblem', params: errorOf } },
          },
        },
      },
    },
    editing: {
      description: 'A draft is built up. The saved lists are untouched until Save.',
      exit: 'forgetProblem',
      initial: 'ready',
      states: {
        ready: {
          description: 'Each puzzle shows on the board, beside the rows that were skipped.',
          on: {
            READ: { target: 'reading', actions: ['forgetProblem', 'keepSource'] },
            EDIT: { actions: ['forgetProblem', 'keepDraft'] },
            SAVE: { guard: 'hasPuzzles', target: 'saving', actions: 'forgetProblem' },
            BACK: [
              { guard: 'hasUnsavedWork', target: 'confirming' },
              { target: '#wheel-lists.browsing' },
            ],
          },
        },
        reading: {
          description: 'A paste or a file becomes puzzles. A bad one leaves the draft as it was.',
          exit: 'forgetSource',
          invoke: {
            id: 'read',
            src: 'readSource',
            input: contextOf,
            onDone: [
              {
                guard: { type: 'goesOnToSave', params: outputOf },
                target: 'saving',
                actions: KEEP_IMPORT,
              },
              { target: 'ready', actions: KEEP_IMPORT },
            ],
            onError: { target: 'ready', actions: { type: 'keepProblem', params: errorOf } },
          },
        },
        confirming: {
          description: 'Are the changes really to be thrown away?',
          on: {
            CONFIRM: { target: '#wheel-lists.browsing', actions: 'discardBackup' },
            CANCEL: 'ready',
          },
        },
        saving: {
          description:
            'The list is stored. If the device refuses, the draft can still be exported.',
          invoke: {
            id: 'store',
            src: 'storeList',
            input: contextOf,
            onDone: {
              target: '#wheel-lists.chosen',
              actions: { type: 'chooseStored', params: outputOf },
            },
            onError: { target: 'ready', actions: { type: 'keepProblem', params: errorOf } },
          },
        },
      },
    },
    chosen: { description: 'A game is dealt from the list.', type: 'final' },
  },
});
