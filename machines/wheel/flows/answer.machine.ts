import { emit, setup } from 'xstate';

export const answerMachine = setup({
  types: {
    events: {} as { type: 'SUBMIT'; blanks: number },
    emitted: {} as { type: 'answered' },
  },
  guards: { hasBlanks: ({ event }) => event.blanks > 0 },
  actions: { giveAnswer: emit({ type: 'answered' }) },
}).createMachine({
  id: 'wheel-answer',
  description: 'Typing an answer. One with a blank left is never given, so it cannot cost a turn.',
  initial: 'typing',
  on: {
    SUBMIT: [
      { guard: 'hasBlanks', target: '.incomplete' },
      { target: '.typing', actions: 'giveAnswer' },
    ],
  },
  states: {
    typing: { description: 'A hint says how to type it.' },
    incomplete: { description: 'Enter came too early, so a warning counts the blanks down.' },
  },
});
