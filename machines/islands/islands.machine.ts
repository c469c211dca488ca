import { setup } from 'xstate';
import { seedState } from '../kit';
import type { GameInput } from '../kit';
import { layBoard } from './setup';
import type { IslandsSetup } from './setup';
import { tableMachine } from './table.machine';
import type { TableInput } from './table.machine';

export type IslandsContext = GameInput<IslandsSetup>;

function laidTable({ context }: { context: IslandsContext }): TableInput {
  return { board: layBoard(context.setup), random: seedState(context.seed) };
}

export const islandsMachine = setup({
  types: { context: {} as IslandsContext, input: {} as IslandsContext },
  actors: { table: tableMachine },
}).createMachine({
  id: 'islands',
  description: 'Lays out a dealt board, and hands it to the chart for its mode.',
  context: ({ input }) => input,
  initial: 'table',
  states: {
    table: {
      description: 'A group plays round the screen, with no turns and no hands.',
      invoke: {
        id: 'table',
        src: 'table',
        input: laidTable,
      },
    },
  },
});
