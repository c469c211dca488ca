import { setup } from 'xstate';
import { asking, setupAskingAll } from './asking';
import { fromParent } from './play.setup';

export const robberyMachine = setup(setupAskingAll('discard')).createMachine({
  id: 'islands-robbery',
  description: 'After a seven or a knight: the robber or the pirate moves, and steals.',
  context: fromParent,
  initial: 'counting',
  states: {
    counting: {
      description: 'Only a seven makes anyone discard.',
      always: [{ guard: 'owesDiscards', target: 'discarding' }, { target: 'moving' }],
    },
    discarding: {
      description: 'All the hands over the limit give up half at once, each a card at a time.',
      tags: 'discard',
      entry: 'askBots',
      exit: 'dismissBots',
      always: { guard: 'haveAllDiscarded', target: 'moving' },
      on: { DISCARD: { actions: ['discard', 'askBotsAgain'] } },
    },
    moving: {
      description:
        'The robber goes to another land hex, or the pirate to another sea hex or the frame.',
      ...asking('villain'),
      on: {
        MOVE_ROBBER: { target: 'landed', actions: 'moveRobber' },
        MOVE_PIRATE: { target: 'landed', actions: 'movePirate' },
        PIRATE_TO_FRAME: { target: 'done', actions: 'sendPirateToFrame' },
      },
    },
    landed: {
      description: 'Which rivals there have a card to lose?',
      always: [
        { guard: 'hasSeveralVictims', target: 'choosingVictim' },
        { guard: 'hasVictim', target: 'done', actions: 'stealFromOnlyVictim' },
        { target: 'done' },
      ],
    },
    choosingVictim: {
      description: 'The player picks one, and takes a random card.',
      ...asking('victim'),
      on: { STEAL: { target: 'done', actions: 'stealFromChosen' } },
    },
    done: { description: 'The turn goes on.', type: 'final' },
  },
});
