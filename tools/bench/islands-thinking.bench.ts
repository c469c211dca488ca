import { withPool } from '../matches/pool';
import { mean, percentile } from './figure';
import type { Figure } from './figure';

const GAMES = 24;

/** How long `hard` takes over a decision with more than one legal move, against `greedy`. */
export default function islandsThinking(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const figures: Figure[] = [];
    for (const scenario of ['base', 'fog-islands-3p']) {
      const results = await pool.map(GAMES, (referee, seed) =>
        referee.play({ scenario, seed, challenger: 'hard', field: 'greedy' }),
      );
      const times = results.flatMap(({ thinking }) => thinking);
      figures.push({
        name: `${times.length} decisions on ${scenario}`,
        measured: `mean ${mean(times).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`,
      });
    }
    return figures;
  });
}
