import { createMachine, fromPromise, setup } from 'xstate';

const chime = createMachine({ id: 'chime' });

/** Has every shape of state and transition, including those that no game has yet. */
export const ovenMachine = setup({
  actors: { chime, heat: fromPromise(() => Promise.resolve()) },
  guards: { isHot: () => true, isEmpty: () => false },
  actions: { beep: () => undefined, show: (_, word: string) => void word },
  delays: { rest: 5 },
}).createMachine({
  id: 'oven',
  description: 'Bakes <b>bread</b> & "buns"; nothing: else.',
  initial: 'off',
  on: { UNPLUG: '.off', BEEP: { actions: 'beep' } },
  states: {
    off: {
      on: {
        START: 'on',
        RESUME: 'on.food.before',
        GRILL: { target: ['on.food.baking', 'on.lamp.lit'] },
      },
    },
    on: {
      type: 'parallel',
      entry: { type: 'show', params: 'on' },
      exit: 'beep',
      onDone: 'served',
      on: { RESTART: { target: 'on', reenter: true } },
      states: {
        food: {
          initial: 'heating',
          states: {
            heating: { invoke: { src: 'heat', onDone: 'checking', onError: '#oven.off' } },
            checking: {
              always: [
                { guard: 'isEmpty', target: '#oven.on.food' },
                { guard: 'isHot', target: 'baking' },
                { target: 'heating' },
              ],
            },
            baking: { after: { rest: 'baked', 900: 'heating' }, on: { PEEK: '#oven.on.lamp.lit' } },
            baked: { type: 'final' },
            before: { type: 'history' },
          },
        },
        lamp: {
          initial: 'dark',
          states: { dark: { on: { 'A<B>&"C";': 'lit' } }, lit: { type: 'final' } },
        },
      },
    },
    served: { invoke: { src: 'chime' } },
  },
});
