import { setup } from 'xstate';
import { seedState } from '../../kit';
import type { GameInput } from '../../kit';
import { openPlay } from '../content/deal-play';
import { playMachine } from './play.machine';
import type { Play } from '../rules/play';
import { layBoard } from '../content/setup';
import type { IslandsSetup } from '../content/setup';
import { tableMachine } from './table.machine';
import type { TableInput } from './table.machine';

export type IslandsContext = GameInput<IslandsSetup>;

const laidTable = ({ context }: { context: IslandsContext }): TableInput => ({
  board: layBoard(context.setup),
  random: seedState(context.seed),
});
const openedPlay = ({ context }: { context: IslandsContext }): Play =>
  openPlay(context.setup, context.seed);

export const islandsMachine = setup({
  types: { context: {} as IslandsContext, input: {} as IslandsContext },
  actors: { table: tableMachine, play: playMachine },
  guards: { hasSeats: ({ context }) => context.setup.mode === 'play' },
}).createMachine({
  id: 'islands',
  description: 'Lays out a dealt board, and hands it to the chart for its mode.',
  context: ({ input }) => input,
  initial: 'dealt',
  states: {
    dealt: {
      description: 'Which way is the board to be used?',
      always: [{ guard: 'hasSeats', target: 'play' }, { target: 'table' }],
    },
    table: {
      description: 'A group plays round the screen, with no turns and no hands.',
      invoke: { id: 'table', src: 'table', input: laidTable },
    },
    play: {
      description: 'The whole game, each seat a person or a bot.',
      invoke: { id: 'play', src: 'play', input: openedPlay },
    },
  },
});
