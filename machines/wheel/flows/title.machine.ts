import { assertEvent, assign, emit, setup } from 'xstate';
import type { ListSource } from './lists.machine';

interface TitleContext {
  /** What was pasted on the title screen, for the lists to read. */
  readonly paste: ListSource | null;
}

type TitleEvent =
  | { type: 'OPEN_SETTINGS' | 'OPEN_PLAYERS' | 'OPEN_LISTS' | 'CLOSE' | 'CONFIRM' }
  | { type: 'START'; repeatsPuzzles: boolean }
  | { type: 'PASTE'; paste: ListSource };

export const titleMachine = setup({
  types: {
    context: {} as TitleContext,
    events: {} as TitleEvent,
    emitted: {} as { type: 'started' },
  },
  guards: { repeatsPuzzles: ({ event }) => event.type === 'START' && event.repeatsPuzzles },
  actions: {
    startShow: emit({ type: 'started' }),
    keepPaste: assign(({ event }) => {
      assertEvent(event, 'PASTE');
      return { paste: event.paste };
    }),
    forgetPaste: assign({ paste: null }),
  },
}).createMachine({
  id: 'wheel-title',
  description: 'Setting a show up, one dialog at a time.',
  context: { paste: null },
  initial: 'overview',
  states: {
    overview: {
      description: 'The format, the players and the list show under Start Game.',
      on: {
        START: [{ guard: 'repeatsPuzzles', target: 'confirmingRepeat' }, { actions: 'startShow' }],
        OPEN_SETTINGS: 'settings',
        OPEN_PLAYERS: 'players',
        OPEN_LISTS: 'lists',
        PASTE: { target: 'lists', actions: 'keepPaste' },
      },
    },
    confirmingRepeat: {
      description: 'The list is used up. Are its puzzles to come again?',
      on: {
        CONFIRM: { target: 'overview', actions: 'startShow' },
        OPEN_LISTS: 'lists',
        CLOSE: 'overview',
      },
    },
    settings: {
      description: 'The bots’ difficulty, and the settings that all games share.',
      on: { CLOSE: 'overview' },
    },
    players: { description: 'Seats are named, added and removed.', on: { CLOSE: 'overview' } },
    lists: {
      description: 'The lists’ own chart has the dialog, and takes any further paste.',
      exit: 'forgetPaste',
      on: { CLOSE: 'overview' },
    },
  },
});
