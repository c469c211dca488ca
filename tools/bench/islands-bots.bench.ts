import type { BotName } from '../../machines/islands';
import { withPool } from '../matches/pool';
import type { Result } from '../matches/referee';
import { mean, percentile, rateOf } from './figure';
import type { Figure } from './figure';

type Contest = readonly [challenger: BotName, field: BotName, scenario: string, games: number];

const FOG = 'fog-islands-3p';
const DESERT = 'fog-islands-desert-3p';

/** Each count is a multiple of the seats, so the challenger has every seat equally often. */
const CONTESTS: readonly Contest[] = [
  ['hard', 'greedy', 'base', 400],
  ['hard', 'greedy', FOG, 402],
  ['hard', 'greedy', DESERT, 60],
  ['hard', 'normal', 'base', 200],
  ['normal', 'easy', 'base', 200],
  ['easy', 'random', 'base', 200],
  ['hard', 'normal', FOG, 120],
  ['normal', 'easy', FOG, 120],
  ['easy', 'random', FOG, 120],
  ['greedy', 'random', 'base', 200],
  ['greedy', 'greedy', 'base', 200],
  ['greedy', 'greedy', FOG, 120],
  ['greedy', 'greedy', DESERT, 120],
];

function fogFigure(results: readonly Result[]): Figure {
  const revealed = results.map(({ hexesRevealed }) => hexesRevealed);
  return {
    name: '  games in which it revealed fog',
    measured: `${rateOf(revealed.filter(Boolean).length, results.length)}; ${mean(revealed).toFixed(1)} hexes a game`,
  };
}

export default function islandsBots(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const figures: Figure[] = [];
    for (const [challenger, field, scenario, games] of CONTESTS) {
      console.error(`  Playing ${challenger} against ${field} on ${scenario}…`);
      const results = await pool.map(games, (referee, seed) =>
        referee.play({ scenario, seed, challenger, field }),
      );
      const count = (fact: 'hasWon' | 'isFinished'): number =>
        results.filter((result) => result[fact]).length;
      const turns = results.map((result) => result.turns);
      figures.push(
        {
          name: `${challenger} against ${field} on ${scenario}`,
          measured: `won ${rateOf(count('hasWon'), games)}; ${count('isFinished')} ended, in a median of ${percentile(turns, 0.5)} turns`,
        },
        ...(challenger === 'hard' && field === 'greedy' && scenario !== 'base'
          ? [fogFigure(results)]
          : []),
      );
    }
    return figures;
  });
}
