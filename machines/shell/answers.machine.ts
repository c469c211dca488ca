import { setup } from 'xstate';

/** Each desk that may show secrets has its own, so the answers never outlast the window that asked. */
export const answersMachine = setup({
  types: { events: {} as { type: 'SHOW' | 'HIDE' } },
}).createMachine({
  id: 'answers',
  description: 'Whether a presenter has asked to see the answers.',
  initial: 'hidden',
  states: {
    hidden: { description: 'No secret is sent to this desk.', on: { SHOW: 'shown' } },
    shown: { description: 'The game sends this desk its answers.', on: { HIDE: 'hidden' } },
  },
});
