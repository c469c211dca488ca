import { assertEvent, assign, setup } from 'xstate';

export interface NoticeContext {
  readonly text: string | null;
}

export type NoticeEvent = { type: 'SHOW'; text: string } | { type: 'OUTDATED' };

/** A notice may tell of a hand, so its announcement leaves the page with it. */
export const noticeMachine = setup({
  types: { context: {} as NoticeContext, events: {} as NoticeEvent },
  actions: {
    keepText: assign(({ event }) => {
      assertEvent(event, 'SHOW');
      return { text: event.text };
    }),
    forgetText: assign({ text: null }),
    announceText: () => undefined,
    retractText: () => undefined,
  },
}).createMachine({
  id: 'notice',
  description: 'One line that answers a press, most often with why it did nothing.',
  context: { text: null },
  initial: 'quiet',
  states: {
    quiet: {
      description: 'There is nothing to say.',
      on: { SHOW: 'showing' },
    },
    showing: {
      description: 'The line shows until the game or the player has moved on.',
      entry: ['keepText', 'announceText'],
      exit: ['retractText', 'forgetText'],
      on: { SHOW: { target: 'showing', reenter: true }, OUTDATED: 'quiet' },
    },
  },
});
