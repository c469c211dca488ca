import { setup } from 'xstate';
import { botTurn } from '../kit';
import { asking, BORROWED, lend, NAMES, TAKE_BACK } from './play.setup';
import { windfallMachine } from './windfall.machine';

export const openingMachine = setup({
  ...NAMES,
  actors: { botTurn, windfall: windfallMachine },
}).createMachine({
  id: 'islands-opening',
  description: 'In snake order, each player places a settlement and a road or ship, twice.',
  ...BORROWED,
  initial: 'settling',
  states: {
    settling: {
      description:
        'Any free corner on face-up land. The second settlement pays a card for each hex.',
      ...asking('openingSettlement'),
      on: { BUILD: { target: 'settled', actions: 'placeOpeningSettlement' } },
    },
    settled: {
      description: 'Does it stand on gold?',
      always: [{ guard: 'owesPicks', target: 'pickingGold' }, { target: 'linking' }],
    },
    pickingGold: {
      description: 'Gold pays a card of choice.',
      invoke: {
        id: 'gold',
        src: 'windfall',
        input: lend,
        onDone: { target: 'linking', actions: TAKE_BACK },
      },
    },
    linking: {
      description: 'A road, or on a coast a ship, that touches the new settlement.',
      ...asking('openingLink'),
      on: { BUILD: { target: 'linked', actions: 'placeOpeningLink' } },
    },
    linked: {
      description: 'Fog lifts first, and then the next player places.',
      always: [
        { guard: 'hasReachedFog', target: 'discovering' },
        { guard: 'isOpeningOver', target: 'done' },
        { target: 'settling', actions: 'passInSnakeOrder' },
      ],
    },
    discovering: {
      description: 'An opening piece reveals and pays like any other.',
      invoke: {
        id: 'discovery',
        src: 'windfall',
        input: lend,
        onDone: { target: 'linked', actions: TAKE_BACK },
      },
    },
    done: { description: 'Everyone has two settlements.', type: 'final' },
  },
});
