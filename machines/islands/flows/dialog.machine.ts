import { assertEvent, assign, setup } from 'xstate';
import type { Resource } from '../rules/vocabulary';

/** The dialog that the game itself calls for, if any. */
export type DueDialog = 'cover' | 'question' | 'results' | null;

export interface DialogContext {
  readonly due: DueDialog;
  /** The card of the hand whose press opened the trade dialog. */
  readonly firstCard?: Resource;
}

export type DialogEvent =
  | { type: 'GAME_CHANGED' | 'OTHER_GAME'; due: DueDialog }
  | { type: 'TRADE'; firstCard?: Resource }
  | { type: 'MONOPOLY' | 'RESULTS' | 'NEW_GAME' | 'SEE_BOARD' | 'BACK' | 'CLOSE' };

/** A dialog closes when the game has moved on, and not when its move is sent: that may be refused. */
export const playDialogMachine = setup({
  types: {
    context: {} as DialogContext,
    input: {} as DialogContext,
    events: {} as DialogEvent,
  },
  guards: {
    isCoverDue: ({ context }) => context.due === 'cover',
    isQuestionDue: ({ context }) => context.due === 'question',
    areResultsDue: ({ context }) => context.due === 'results',
  },
  actions: {
    keepDue: assign(({ event }) => {
      assertEvent(event, ['GAME_CHANGED', 'OTHER_GAME']);
      return { due: event.due };
    }),
    keepFirstCard: assign(({ event }) => {
      assertEvent(event, 'TRADE');
      return { firstCard: event.firstCard };
    }),
    forgetDue: assign({ due: null }),
  },
}).createMachine({
  id: 'islands-dialog',
  description: 'Which dialog lies over a game. There is never more than one.',
  context: ({ input }) => input,
  initial: 'deciding',
  on: {
    GAME_CHANGED: { target: '.deciding', actions: 'keepDue' },
    OTHER_GAME: { target: '.deciding', actions: 'keepDue' },
    NEW_GAME: '.newGame',
  },
  states: {
    deciding: {
      description: 'Does the game call for a dialog?',
      always: [
        { guard: 'isCoverDue', target: 'cover' },
        { guard: 'isQuestionDue', target: 'docked.subject.question' },
        { guard: 'areResultsDue', target: 'results' },
        { target: 'none' },
      ],
    },
    none: {
      description: 'The board and the panels are in reach.',
      on: {
        TRADE: { target: 'docked.subject.trade', actions: 'keepFirstCard' },
        MONOPOLY: 'docked.subject.monopoly',
        RESULTS: 'results',
      },
    },
    cover: { description: 'The device is being passed to another person.' },
    docked: {
      description: 'A dialog beside the board, which folds away and loses nothing.',
      type: 'parallel',
      states: {
        subject: {
          description: 'What it is about.',
          initial: 'question',
          states: {
            question: { description: 'The game asks for cards, a victim or a reply, and waits.' },
            trade: {
              description: 'The player wants to trade.',
              on: { CLOSE: '#islands-dialog.none' },
            },
            monopoly: {
              description: 'The player names a resource for a Monopoly card.',
              on: { CLOSE: '#islands-dialog.none' },
            },
          },
        },
        size: {
          description: 'How much of it shows.',
          initial: 'full',
          states: {
            full: { description: 'All of it.', on: { SEE_BOARD: 'folded' } },
            folded: { description: 'Only its title, to show the board.', on: { BACK: 'full' } },
          },
        },
      },
    },
    results: {
      description: 'The standings and charts of a finished game.',
      on: { CLOSE: { target: 'none', actions: 'forgetDue' } },
    },
    newGame: {
      description: 'Another game is being set up, whatever this one does meanwhile.',
      on: { GAME_CHANGED: { actions: 'keepDue' }, CLOSE: 'deciding' },
    },
  },
});
