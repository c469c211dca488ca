import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, problemOf } from '../kit';
import type { MatchRecord, Problem } from '../kit';

/** A record that has replayed to its end. */
export interface CheckedRecord {
  readonly record: MatchRecord;
  readonly isFinished: boolean;
}

/** What a record is read for. Of a file, the player is asked. */
export type Purpose = 'watch' | 'play' | 'ask';

export interface RecordsContext {
  readonly purpose: Purpose;
  readonly checked: CheckedRecord | null;
  readonly problem: Problem | null;
  /** The key of what is about to be deleted. */
  readonly keyToDelete: string | null;
}

export type RecordsEvent =
  | { type: 'READ'; source: unknown; purpose: Purpose }
  | { type: 'DELETE'; key: string }
  | { type: 'WATCH' | 'PLAY_ON' | 'CONFIRM' | 'CANCEL' };

const providedByDialog = (): void => undefined;

/** The flow of the Records dialog, which provides what touches files, storage and games. */
export const recordsMachine = setup({
  types: { context: {} as RecordsContext, events: {} as RecordsEvent },
  actors: {
    readRecord: fromPromise<CheckedRecord, RecordsEvent>(() =>
      Promise.reject(new Error('There is no game to read it.')),
    ),
    deleteChosen: fromPromise<unknown, string>(async () => undefined),
  },
  guards: {
    isToWatch: ({ context }) => context.purpose === 'watch',
    isToPlay: ({ context }) => context.purpose === 'play',
    losesGameInProgress: () => true,
  },
  actions: {
    watch: providedByDialog,
    playOn: providedByDialog,
    listAgain: providedByDialog,
    keepPurpose: assign(({ event }) => {
      assertEvent(event, 'READ');
      return { purpose: event.purpose };
    }),
    keepChecked: assign((_, checked: CheckedRecord) => ({ checked })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    keepKeyToDelete: assign(({ event }) => {
      assertEvent(event, 'DELETE');
      return { keyToDelete: event.key };
    }),
    forget: assign({ checked: null, problem: null, keyToDelete: null }),
  },
}).createMachine({
  id: 'records',
  description: 'Opens, downloads and deletes records. Nothing is lost without a question first.',
  context: { purpose: 'ask', checked: null, problem: null, keyToDelete: null },
  initial: 'listing',
  states: {
    listing: {
      description: 'All that this device has saved, and a button to open a file.',
      entry: 'forget',
      on: {
        READ: { target: 'reading', actions: 'keepPurpose' },
        DELETE: { target: 'confirmingDelete', actions: 'keepKeyToDelete' },
      },
    },
    reading: {
      description: 'The record is checked, and replayed apart from any match.',
      invoke: {
        id: 'read',
        src: 'readRecord',
        input: ({ event }) => event,
        onDone: {
          target: 'offering',
          actions: { type: 'keepChecked', params: ({ event }) => event.output },
        },
        onError: { target: 'refused', actions: { type: 'keepProblem', params: errorOf } },
      },
    },
    refused: { description: 'A message names the file and the cause.', on: { CANCEL: 'listing' } },
    offering: {
      description: 'Watch it, or play on from its last move?',
      always: [
        { guard: 'isToWatch', target: 'handedOver', actions: 'watch' },
        { guard: 'isToPlay', target: 'makingWay' },
      ],
      on: {
        WATCH: { target: 'handedOver', actions: 'watch' },
        PLAY_ON: 'makingWay',
        CANCEL: 'listing',
      },
    },
    makingWay: {
      description:
        'The game on the screen stays in the history, unless the browser would not save it.',
      always: [
        { guard: 'losesGameInProgress', target: 'confirmingPlayOn' },
        { target: 'handedOver', actions: 'playOn' },
      ],
    },
    confirmingPlayOn: {
      description: 'Replace the game in progress?',
      on: { CONFIRM: { target: 'handedOver', actions: 'playOn' }, CANCEL: 'listing' },
    },
    confirmingDelete: {
      description: 'Delete it from this device?',
      on: { CONFIRM: 'deleting', CANCEL: 'listing' },
    },
    deleting: {
      description: 'It leaves the device.',
      invoke: {
        id: 'delete',
        src: 'deleteChosen',
        input: ({ context }) => context.keyToDelete ?? '',
        onDone: { target: 'listing', actions: 'listAgain' },
        onError: { target: 'refused', actions: { type: 'keepProblem', params: errorOf } },
      },
    },
    handedOver: { description: "The record is with its game's page.", type: 'final' },
  },
});
