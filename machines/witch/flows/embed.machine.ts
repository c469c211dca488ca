import { setup } from 'xstate';

export const embedMachine = setup({
  types: { events: {} as { type: 'OPEN_SETTINGS' | 'OPEN_HELP' | 'CLOSE' } },
}).createMachine({
  id: 'witch-embed',
  description: 'Inside another page there is no top bar, so the game has two panels of its own.',
  initial: 'playing',
  states: {
    playing: {
      description: 'The game and the buttons in its corner are in reach.',
      on: { OPEN_SETTINGS: 'settings', OPEN_HELP: 'help' },
    },
    settings: { description: 'The settings cover the game.', on: { CLOSE: 'playing' } },
    help: { description: 'How to play covers the game.', on: { CLOSE: 'playing' } },
  },
});
