import { assertEvent, assign, setup } from 'xstate';

interface ListEditorContext {
  /** The selected row, among the puzzles or among the skipped rows. */
  readonly index: number;
}

type ListEditorEvent =
  | { type: 'SELECT_PUZZLE' | 'SELECT_SKIPPED'; index: number }
  | { type: 'REMOVE'; puzzlesLeft: number }
  | { type: 'NEW_PUZZLE' | 'SUBMIT' };

/** The draft itself is in the lists' chart. */
export const listEditorMachine = setup({
  types: { context: {} as ListEditorContext, events: {} as ListEditorEvent },
  guards: { wasLastPuzzle: ({ event }) => event.type === 'REMOVE' && event.puzzlesLeft === 0 },
  actions: {
    select: assign(({ event }) => {
      assertEvent(event, ['SELECT_PUZZLE', 'SELECT_SKIPPED']);
      return { index: event.index };
    }),
    selectNeighbour: assign(({ context, event }) => {
      assertEvent(event, 'REMOVE');
      return { index: Math.min(context.index, event.puzzlesLeft - 1) };
    }),
  },
}).createMachine({
  id: 'wheel-list-editor',
  description: 'Says what Enter does with the puzzle that is typed into the editor’s form.',
  context: { index: 0 },
  initial: 'adding',
  on: {
    SELECT_PUZZLE: { target: '.updating', actions: 'select' },
    SELECT_SKIPPED: { target: '.mending', actions: 'select' },
    NEW_PUZZLE: '.adding',
  },
  states: {
    adding: { description: 'It joins the end of the list, and the form is cleared for the next.' },
    updating: {
      description: 'It replaces the selected puzzle, which can also be moved or removed.',
      on: {
        REMOVE: [{ guard: 'wasLastPuzzle', target: 'adding' }, { actions: 'selectNeighbour' }],
      },
    },
    mending: {
      description: 'It joins the list in place of a row that was skipped.',
      on: { SUBMIT: 'adding' },
    },
  },
});
