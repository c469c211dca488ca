import { setup } from 'xstate';
import { openingMachine } from './opening.machine';
import { fromParent, handDown, OUTER_SETUP } from './play.setup';
import { turnMachine } from './turn.machine';

export const playMachine = setup({
  ...OUTER_SETUP,
  actors: { opening: openingMachine, turn: turnMachine },
}).createMachine({
  id: 'islands-play',
  description: 'The whole game: the opening, and then turns until someone has the points.',
  context: fromParent,
  initial: 'opening',
  on: { GAME_CHANGED: { actions: 'keepChange' } },
  states: {
    opening: {
      description: 'The first settlements are placed.',
      invoke: {
        id: 'opening',
        src: 'opening',
        input: handDown,
        onDone: { target: 'turn', actions: ['logPoints', 'passToFirstSeat'] },
      },
    },
    turn: {
      description: 'The next seat plays. Points that were reached off-turn win as it begins.',
      entry: 'logTurn',
      invoke: {
        id: 'turn',
        src: 'turn',
        input: handDown,
        onDone: { target: 'judging', actions: 'logPoints' },
      },
    },
    judging: {
      description: 'Only the player whose turn it was can win.',
      always: [
        { guard: 'hasWon', target: 'won' },
        { target: 'turn', actions: 'passToNextSeat' },
      ],
    },
    won: {
      description: 'The standings show, with every point card.',
      entry: 'logWinner',
    },
  },
});
