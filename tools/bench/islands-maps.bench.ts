import { readFileSync } from 'node:fs';
import { readScenarioIndex } from '../../machines/islands';
import { withPool } from '../matches/pool';
import { percentile } from './figure';
import type { Figure } from './figure';

const INDEX = 'public/scenarios/index.json';
const GAMES = 300;

/** Whether any seat has an edge, and how long a game is, on each scenario's fixed board. */
export default function islandsMaps(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const figures: Figure[] = [];
    for (const scenario of readScenarioIndex(readFileSync(INDEX, 'utf8'), INDEX)) {
      console.error(`  Playing ${scenario}…`);
      const results = await pool.map(GAMES, (referee, seed) => referee.playMap(scenario, seed));
      const won = results.filter(({ winner }) => winner !== null);
      const shares = Array.from({ length: results[0]?.seats ?? 0 }, (_, seat) =>
        Math.round((100 * won.filter(({ winner }) => winner === seat).length) / won.length),
      );
      const rounds = Math.round(
        percentile(
          won.map((result) => result.rounds),
          0.5,
        ),
      );
      figures.push({
        name: scenario,
        measured: `${shares.join(', ')}% by seat; ${won.length} of ${GAMES} games won, in a median of ${rounds} rounds`,
      });
    }
    return figures;
  });
}
