import { withPool } from '../matches/pool';
import { percentile } from './figure';
import type { Figure } from './figure';

const GAMES = { base: 500, 'fog-islands-3p': 100 };
const RUNS = 5;

export default function islandsRules(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const figures: Figure[] = [];
    for (const [scenario, games] of Object.entries(GAMES)) {
      // One job, so that one core is at work. Its first run also warms the compiler up.
      const [rates = []] = await pool.map(1, async (referee) => {
        const each: number[] = [];
        while (each.length < RUNS) {
          each.push(Math.round(await referee.movesPerSecond(scenario, games)));
        }
        return each;
      });
      figures.push({
        name: `Random moves a second on ${scenario}`,
        measured: `median ${percentile(rates, 0.5)}, slowest run ${percentile(rates, 0)}`,
      });
    }
    return figures;
  });
}
