import { assertEvent, assign, fromPromise, raise, setup } from 'xstate';
import { errorOf, problemOf } from '../../kit';
import type { Problem } from '../../kit';
import { EMPTY_DRAFT, EMPTY_WORD_DRAFT } from '../content/draft';
import type { Draft } from '../content/draft';

export interface ThemeSummary {
  readonly id: string;
  readonly title: string;
  readonly characterCount: number;
  readonly faceUrls: readonly string[];
  /** In a theme of words, the first few of them. */
  readonly words?: readonly string[];
  /** Why the theme cannot be read. */
  readonly fault?: string;
}

/** The shipped themes and the device's own. If either lot cannot be listed, the other still is. */
export interface Listing {
  readonly themes: readonly ThemeSummary[];
  readonly problems: readonly Problem[];
  /** The ids of the themes that have unsaved work, which may include `NEW_THEME`. */
  readonly unsaved: readonly string[];
}

export interface ImportedTheme {
  readonly title: string;
  readonly warnings: readonly string[];
}

/** What the maker starts from. */
export interface OpenedDraft {
  readonly id: string;
  readonly draft: Draft;
  /** The revision of the stored theme that the work began from. */
  readonly basedOn: string | null;
  /** The stored draft that it is, if it was left unsaved. */
  readonly resumed?: { readonly id: string; readonly revision: string };
  /** What was wrong with the theme that is being edited. */
  readonly warnings: readonly string[];
}

export const NOTHING_LISTED: Listing = { themes: [], problems: [], unsaved: [] };

/** The id under which a theme is made, until it is saved. */
export const NEW_THEME = 'new';
export const NEW_DRAFT: OpenedDraft = {
  id: NEW_THEME,
  draft: EMPTY_DRAFT,
  basedOn: null,
  warnings: [],
};

/** The same for a theme of words. */
export const NEW_WORDS = 'newWords';
export const NEW_WORD_DRAFT: OpenedDraft = { ...NEW_DRAFT, id: NEW_WORDS, draft: EMPTY_WORD_DRAFT };

export const isNewTheme = (id: string): boolean => id === NEW_THEME || id === NEW_WORDS;

interface LibraryContext {
  readonly listing: Listing;
  /** The theme that the task is about. While a zip is read, the title is the file's name. */
  readonly id: string;
  readonly title: string;
  readonly opened: OpenedDraft | null;
  readonly problems: readonly Problem[];
}

type LibraryEvent =
  | { type: 'IMPORT'; file: File }
  | { type: 'EDIT' | 'EXPORT'; id: string }
  | { type: 'PLAY' | 'DELETE'; id: string; title: string }
  | { type: 'CONFIRM' | 'CANCEL' | 'CLOSE_MAKER' | 'THEMES_CHANGED' };

const FAIL = {
  target: 'choosing.failed',
  actions: { type: 'keepProblem', params: errorOf },
} as const;

/** The browser provides the actors. Alone, the chart reads and stores nothing. */
export const libraryMachine = setup({
  types: { context: {} as LibraryContext, events: {} as LibraryEvent },
  actors: {
    listThemes: fromPromise<Listing>(async () => NOTHING_LISTED),
    importZip: fromPromise<ImportedTheme, File>(async ({ input }) => ({
      title: input.name,
      warnings: [],
    })),
    openDraft: fromPromise<OpenedDraft, string>(async () => NEW_DRAFT),
    exportTheme: fromPromise<unknown, string>(async () => undefined),
    deleteTheme: fromPromise<unknown, string>(async () => undefined),
  },
  guards: {
    hasUnsavedWork: ({ context, event }) =>
      'id' in event && context.listing.unsaved.includes(event.id),
  },
  actions: {
    playTheme: () => undefined,
    noteFile: assign(({ event }) => {
      assertEvent(event, 'IMPORT');
      return { title: event.file.name };
    }),
    noteTheme: assign(({ event }) => {
      assertEvent(event, ['PLAY', 'EDIT', 'EXPORT', 'DELETE']);
      return { id: event.id, title: 'title' in event ? event.title : '' };
    }),
    keepListing: assign((_, listing: Listing) => ({ listing })),
    keepImported: assign((_, { title, warnings }: ImportedTheme) => ({
      title,
      problems: [{ file: null, causes: warnings }],
    })),
    keepOpened: assign((_, opened: OpenedDraft) => ({ opened })),
    forgetOpened: assign({ opened: null }),
    keepProblem: assign((_, error: unknown) => ({ problems: [problemOf(error)] })),
    forgetProblems: assign({ problems: [] }),
    listAgain: raise({ type: 'THEMES_CHANGED' }),
  },
}).createMachine({
  id: 'witch-library',
  description: 'Lists the themes, and imports, edits, exports and deletes a player’s own.',
  context: { listing: NOTHING_LISTED, id: '', title: '', opened: null, problems: [] },
  type: 'parallel',
  states: {
    list: {
      description: 'The cards. No task has to wait for them.',
      initial: 'loading',
      on: { THEMES_CHANGED: '.loading' },
      states: {
        loading: {
          description: 'Each theme is read for its title and a few faces.',
          invoke: {
            id: 'list',
            src: 'listThemes',
            onDone: {
              target: 'loaded',
              actions: { type: 'keepListing', params: ({ event }) => event.output },
            },
          },
        },
        loaded: { description: 'Each theme has a card. One that cannot be read says why.' },
      },
    },

    task: {
      description: 'What the player is doing, one thing at a time.',
      initial: 'choosing',
      states: {
        choosing: {
          description: 'Every button works, and a line says how the last task ended.',
          initial: 'ready',
          exit: 'forgetProblems',
          on: {
            PLAY: [
              { guard: 'hasUnsavedWork', target: 'confirmingPlay', actions: 'noteTheme' },
              { actions: ['noteTheme', 'playTheme'] },
            ],
            IMPORT: { target: 'importing', actions: 'noteFile' },
            EDIT: { target: 'opening', actions: 'noteTheme' },
            EXPORT: { target: 'exporting', actions: 'noteTheme' },
            DELETE: { target: 'confirmingDelete', actions: 'noteTheme' },
          },
          states: {
            ready: { description: 'There is nothing to report.' },
            imported: {
              description: 'The new theme is named, with any warnings.',
              entry: 'listAgain',
            },
            deleted: { description: 'The theme that has gone is named.', entry: 'listAgain' },
            failed: { description: 'A message names the file and the cause.' },
          },
        },
        importing: {
          description: 'The zip is checked, and stored as a new theme.',
          invoke: {
            id: 'import',
            src: 'importZip',
            input: ({ event }) => {
              assertEvent(event, 'IMPORT');
              return event.file;
            },
            onDone: {
              target: 'choosing.imported',
              actions: { type: 'keepImported', params: ({ event }) => event.output },
            },
            onError: FAIL,
          },
        },
        opening: {
          description: 'Unsaved work is fetched, or else the theme becomes a draft.',
          invoke: {
            id: 'open',
            src: 'openDraft',
            input: ({ context }) => context.id,
            onDone: {
              target: 'making',
              actions: { type: 'keepOpened', params: ({ event }) => event.output },
            },
            onError: FAIL,
          },
        },
        making: {
          description: 'The maker is open, and its own chart has the screen.',
          exit: 'forgetOpened',
          on: { CLOSE_MAKER: { target: 'choosing', actions: 'listAgain' } },
        },
        confirmingPlay: {
          description: 'The theme has unsaved changes. Go to them, or play it as it was saved?',
          on: {
            CONFIRM: { target: 'choosing', actions: 'playTheme' },
            EDIT: 'opening',
            CANCEL: 'choosing',
          },
        },
        exporting: {
          description: 'The theme is downloaded as a zip.',
          invoke: {
            id: 'export',
            src: 'exportTheme',
            input: ({ context }) => context.id,
            onDone: 'choosing',
            onError: FAIL,
          },
        },
        confirmingDelete: {
          description: 'Delete the theme from this device?',
          on: { CONFIRM: 'deleting', CANCEL: 'choosing' },
        },
        deleting: {
          description: 'The theme and any draft of it are removed.',
          invoke: {
            id: 'delete',
            src: 'deleteTheme',
            input: ({ context }) => context.id,
            onDone: 'choosing.deleted',
            onError: FAIL,
          },
        },
      },
    },
  },
});
