import { setup } from 'xstate';
import { botTurn } from '../../kit';
import { asking } from './asking';
import { CHILD_SETUP, fromParent, handDown } from './play.setup';
import { windfallMachine } from './windfall.machine';

export const openingMachine = setup({
  ...CHILD_SETUP,
  actors: { botTurn, windfall: windfallMachine },
}).createMachine({
  id: 'islands-opening',
  description: 'In snake order, each player places a settlement and a road or ship, twice.',
  context: fromParent,
  initial: 'settling',
  on: { GAME_CHANGED: { actions: 'keepChange' } },
  states: {
    settling: {
      description:
        'Any free corner on face-up land. The second settlement pays a card for each hex.',
      ...asking('openingSettlement'),
      on: { BUILD: { target: 'checking', actions: 'placeOpeningSettlement' } },
    },
    linking: {
      description: 'A road, or on a coast a ship, that touches the new settlement.',
      ...asking('openingLink'),
      on: { BUILD: { target: 'checking', actions: 'placeOpeningLink' } },
    },
    checking: {
      description: 'What the last piece set off is settled before the next is placed.',
      always: [
        { guard: 'hasReachedFog', target: 'windfall' },
        { guard: 'owesPicks', target: 'windfall' },
        { guard: 'owesOpeningLink', target: 'linking' },
        { guard: 'isOpeningOver', target: 'done' },
        { target: 'settling', actions: 'passInSnakeOrder' },
      ],
    },
    windfall: {
      description: 'An opening piece reveals fog, and gold pays it, like any other.',
      invoke: { id: 'windfall', src: 'windfall', input: handDown, onDone: 'checking' },
    },
    done: { description: 'Everyone has two settlements.', type: 'final' },
  },
});
