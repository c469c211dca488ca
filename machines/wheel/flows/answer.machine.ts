import { emit, setup } from 'xstate';

export const answerMachine = setup({
  types: {
    events: {} as { type: 'SUBMIT'; fits: boolean },
    emitted: {} as { type: 'answered' },
  },
  guards: { fitsBoard: ({ event }) => event.fits },
  actions: { giveAnswer: emit({ type: 'answered' }) },
}).createMachine({
  id: 'wheel-answer',
  description:
    'Typing an answer. One that cannot fit the board is never given, so it cannot cost a turn.',
  initial: 'typing',
  on: {
    SUBMIT: [
      { guard: 'fitsBoard', target: '.typing', actions: 'giveAnswer' },
      { target: '.notTaken' },
    ],
  },
  states: {
    typing: { description: 'A hint says how to type it.' },
    notTaken: { description: 'It did not fit, and a warning says why for as long as it does not.' },
  },
});
