import { setup } from 'xstate';
import { setupAskingAll } from './asking';
import { fromParent } from './play.setup';

export const windfallMachine = setup(setupAskingAll('pick')).createMachine({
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
      description: 'Everyone picks at once, or in turn order if the bank might run short.',
      tags: 'pick',
      entry: 'askBots',
      exit: 'dismissBots',
      always: { guard: 'haveAllPicked', target: 'checking' },
      on: { TAKE: { actions: ['takePick', 'askBotsAgain'] } },
    },
    done: { description: 'Nothing more is owed.', type: 'final' },
  },
});
