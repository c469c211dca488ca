import { setup } from 'xstate';
import { botTurn } from '../../kit';
import { asking, CHILD_SETUP, fromParent } from './play.setup';

export const windfallMachine = setup({ ...CHILD_SETUP, actors: { botTurn } }).createMachine({
  id: 'islands-windfall',
  description: 'Lifts the fog that a piece has reached, and hands out cards of choice.',
  context: fromParent,
  initial: 'checking',
  states: {
    checking: {
      description: 'A pick is settled before the next hex is revealed.',
      always: [
        { guard: 'owesPicks', target: 'picking' },
        { guard: 'hasReachedFog', target: 'revealing' },
        { target: 'done' },
      ],
    },
    revealing: {
      description: 'The hex takes the top of the stacks. Land pays a card, and gold a pick.',
      entry: 'discover',
      after: { fogLifts: 'checking' },
    },
    picking: {
      description: 'In turn order, each player takes a card at a time from what the bank has left.',
      ...asking('pick'),
      on: { TAKE: { target: 'checking', actions: 'takePick' } },
    },
    done: { description: 'Nothing more is owed.', type: 'final' },
  },
});
