import { islandsSimulation } from '../../tools/cli/simulations/islands';
import { wheelSimulation } from '../../tools/cli/simulations/wheel';
import { witchSimulation } from '../../tools/cli/simulations/witch';

const planOf = async (simulation, options) => (await simulation.prepare(options)).plan;

/** What opens a room of each game, with the shipped content. */
export const PLANS = {
  witch: await planOf(witchSimulation, { players: ['stand-in', 'stand-in'] }),
  wheel: await planOf(wheelSimulation, { players: ['easy', 'easy', 'easy'], format: 'full' }),
  islands: {
    ...(await planOf(islandsSimulation, { players: ['greedy', 'greedy', 'greedy'] })),
    house: { targetScore: 7 },
  },
};
