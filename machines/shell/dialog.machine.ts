import { assertEvent, assign, setup } from 'xstate';

export interface DialogContext {
  /** Which dialog is open. */
  readonly name: string | null;
}

export type DialogEvent = { type: 'OPEN'; name: string } | { type: 'CLOSE' };

/** For a dialog that only opens and closes. What happens inside one is a chart of its own. */
export const dialogMachine = setup({
  types: { context: {} as DialogContext, events: {} as DialogEvent },
  actions: {
    keepName: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { name: event.name };
    }),
    forgetName: assign({ name: null }),
  },
}).createMachine({
  id: 'dialog',
  description: 'A button opens a dialog, such as Settings or How to play.',
  context: { name: null },
  initial: 'closed',
  states: {
    closed: { description: 'The page is in reach.', on: { OPEN: 'open' } },
    open: {
      description: 'The dialog covers the page.',
      entry: 'keepName',
      exit: 'forgetName',
      on: { CLOSE: 'closed' },
    },
  },
});
