import { setup } from 'xstate';
import { asking, setupAskingAll } from './asking';
import { fromParent } from './play.setup';

/** `isAskedInTurn` holds only in a game that was dealt without `answersAtOnce`, so that its record replays. */
export const tradeMachine = setup(setupAskingAll('reply')).createMachine({
  id: 'islands-trade',
  description: 'The whole table answers an offer, and the one who made it chooses a partner.',
  context: fromParent,
  initial: 'replying',
  states: {
    replying: {
      description: 'Each rival accepts, declines or counters once. The offerer need not wait.',
      tags: 'reply',
      entry: 'askBots',
      exit: 'dismissBots',
      always: [
        { guard: 'haveAllDeclined', target: 'done' },
        { guard: 'haveAllAnswered', target: 'choosing' },
      ],
      on: {
        ACCEPT: [
          { guard: 'isFromOfferer', target: 'done', actions: 'takeBid' },
          { guard: 'isAskedInTurn', target: 'done', actions: 'takeOffer' },
          { actions: ['accept', 'askBotsAgain'] },
        ],
        DECLINE: [
          { guard: 'isFromOfferer', target: 'done', actions: 'withdraw' },
          { actions: ['decline', 'askBotsAgain'] },
        ],
        COUNTER: { actions: ['counterOffer', 'askBotsAgain'] },
      },
    },
    choosing: {
      description: 'The answers are in, and the offerer takes one of them or none.',
      ...asking('counterReply'),
      on: {
        ACCEPT: { target: 'done', actions: 'takeBid' },
        DECLINE: [
          { guard: 'isAskedInTurn', target: 'replying', actions: 'declineCounter' },
          { target: 'done', actions: 'withdraw' },
        ],
      },
    },
    done: {
      description: 'The cards have changed hands, or there was no deal.',
      type: 'final',
      entry: 'closeOffer',
    },
  },
});
