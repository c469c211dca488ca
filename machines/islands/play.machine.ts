import { setup } from 'xstate';
import { openingMachine } from './opening.machine';
import { BORROWED, lend, NAMES, TAKE_BACK } from './play.setup';
import { turnMachine } from './turn.machine';

export const playMachine = setup({
  ...NAMES,
  actors: { opening: openingMachine, turn: turnMachine },
}).createMachine({
  id: 'islands-play',
  description: 'The whole game: the opening, and then turns until someone has the points.',
  ...BORROWED,
  initial: 'opening',
  states: {
    opening: {
      description: 'The first settlements are placed.',
      invoke: {
        id: 'opening',
        src: 'opening',
        input: lend,
        onDone: { target: 'turn', actions: [TAKE_BACK, 'notePoints'] },
      },
    },
    turn: {
      description: 'The next seat plays. Points that were reached off-turn win as it begins.',
      entry: 'beginTurn',
      invoke: {
        id: 'turn',
        src: 'turn',
        input: lend,
        onDone: { target: 'judging', actions: [TAKE_BACK, 'notePoints'] },
      },
    },
    judging: {
      description: 'Only the player whose turn it was can win.',
      always: [{ guard: 'hasWon', target: 'won' }, { target: 'turn' }],
    },
    won: {
      description: 'The standings show, with every point card.',
      tags: 'won',
      entry: 'declareWinner',
    },
  },
});
