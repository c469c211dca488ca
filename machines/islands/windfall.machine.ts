import { setup } from 'xstate';
import { botTurn } from '../kit';
import { asking, BORROWED, NAMES } from './play.setup';

export const windfallMachine = setup({ ...NAMES, actors: { botTurn } }).createMachine({
  id: 'islands-windfall',
  description: 'Lifts the fog that a piece has reached, and hands out cards of choice.',
  ...BORROWED,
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
      tags: 'revealing',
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
