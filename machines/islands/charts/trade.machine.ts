import { setup } from 'xstate';
import { botTurn } from '../../kit';
import { asking, CHILD_SETUP, fromParent } from './play.setup';

export const tradeMachine = setup({ ...CHILD_SETUP, actors: { botTurn } }).createMachine({
  id: 'islands-trade',
  description: 'An offer goes round the table, until someone takes it.',
  context: fromParent,
  initial: 'offering',
  states: {
    offering: {
      description: 'Is anyone left to ask?',
      always: [{ guard: 'hasSeatToAsk', target: 'replying' }, { target: 'done' }],
    },
    replying: {
      description: 'The next player accepts, declines, or counters once.',
      ...asking('reply'),
      on: {
        ACCEPT: { target: 'done', actions: 'accept' },
        DECLINE: { target: 'offering', actions: 'decline' },
        COUNTER: { target: 'countered', actions: 'counterOffer' },
      },
    },
    countered: {
      description: 'The player whose turn it is takes the counter-offer or leaves it.',
      ...asking('counterReply'),
      on: {
        ACCEPT: { target: 'done', actions: 'accept' },
        DECLINE: { target: 'offering', actions: 'decline' },
      },
    },
    done: {
      description: 'The cards have changed hands, or nobody wanted them.',
      type: 'final',
      entry: 'closeOffer',
    },
  },
});
