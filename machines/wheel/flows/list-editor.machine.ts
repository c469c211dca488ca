import { assertEvent, assign, setup } from 'xstate';

interface ListEditorContext {
  /** The selected row's place among all of the list's rows. */
  readonly index: number;
}

type ListEditorEvent =
  { type: 'SELECT'; index: number } | { type: 'REMOVE'; rowsLeft: number } | { type: 'NEW_PUZZLE' };

/** The draft itself is in the lists' chart. */
export const listEditorMachine = setup({
  types: { context: {} as ListEditorContext, events: {} as ListEditorEvent },
  guards: { wasLastRow: ({ event }) => event.type === 'REMOVE' && event.rowsLeft === 0 },
  actions: {
    select: assign(({ event }) => {
      assertEvent(event, 'SELECT');
      return { index: event.index };
    }),
    selectNeighbour: assign(({ context, event }) => {
      assertEvent(event, 'REMOVE');
      return { index: Math.min(context.index, event.rowsLeft - 1) };
    }),
  },
}).createMachine({
  id: 'wheel-list-editor',
  description: 'Says what Enter does with the puzzle that is typed into the editor’s form.',
  context: { index: 0 },
  initial: 'adding',
  on: {
    SELECT: { target: '.updating', actions: 'select' },
    NEW_PUZZLE: '.adding',
  },
  states: {
    adding: { description: 'It joins the end of the list, and the form is cleared for the next.' },
    updating: {
      description: 'It replaces the selected row, which can also be moved, left out or removed.',
      on: {
        REMOVE: [{ guard: 'wasLastRow', target: 'adding' }, { actions: 'selectNeighbour' }],
      },
    },
  },
});
