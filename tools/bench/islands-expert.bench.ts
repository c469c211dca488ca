import { withPool } from '../matches/pool';
import { mean, percentile, rateOf } from './figure';
import type { Figure } from './figure';

/** A multiple of three and of four, so that `expert` has every seat equally often. */
const GAMES = Number(process.env.BENCH_GAMES ?? 96);

const timesText = (times: readonly number[]): string =>
  `mean ${mean(times).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`;

/** One `expert` against `hard` in every other seat. Both are timed in the same games. */
export default function islandsExpert(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const figures: Figure[] = [];
    for (const scenario of ['base', 'fog-islands-3p']) {
      const results = await pool.map(GAMES, (referee, seed) =>
        referee.play({ scenario, seed, challenger: 'expert', field: 'hard' }),
      );
      const won = rateOf(results.filter(({ hasWon }) => hasWon).length, GAMES);
      console.error(`  On ${scenario} it won ${won}.`);
      const own = results.flatMap(({ thinking }) => thinking);
      const rivals = results.flatMap(({ rivalsThinking }) => rivalsThinking);
      figures.push(
        { name: `expert against hard on ${scenario}`, measured: `won ${won}` },
        { name: '  a decision of hard', measured: timesText(rivals) },
        {
          name: '  a decision of expert',
          measured: `${timesText(own)}; ${(mean(own) / mean(rivals)).toFixed(1)} times hard's mean`,
        },
      );
    }
    return figures;
  });
}
