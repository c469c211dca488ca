import { withPool } from '../matches/pool';
import { mean } from './figure';
import type { Figure } from './figure';

const GAMES = Number(process.env.BENCH_GAMES ?? 1000);
const SCENARIOS = ['base', 'fog-islands-3p'];

type Stated = readonly { readonly chance: number; readonly hasWon: boolean }[];

/** The rolls of one game share its result, so the interval is found game by game. */
function figureFor(tenth: number, games: readonly Stated[]): Figure {
  const within = games
    .map((game) => game.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth))
    .filter((game) => game.length > 0);
  const all = within.flat();
  const stated = mean(all.map(({ chance }) => chance));
  const won = mean(all.map(({ hasWon }) => Number(hasWon)));
  const errors = within.map((game) =>
    game.reduce((sum, { hasWon }) => sum + Number(hasWon) - won, 0),
  );
  const reach = (1.96 * Math.hypot(...errors)) / all.length;
  const [said, came, give] = [stated, won, reach].map((share) => (100 * share).toFixed(1));
  return {
    name: `${10 * tenth} to ${10 * tenth + 10}%`,
    measured: `stated ${said}%, won ${came}% ± ${give}, in ${within.length} games`,
  };
}

/** Whether a stated chance of winning is borne out, in games that the network was not trained on. */
export default function islandsChances(): Promise<Figure[]> {
  return withPool(async (pool) => {
    const games = await pool.map(GAMES, (referee, seed) =>
      referee.statedChances(SCENARIOS[seed % SCENARIOS.length] ?? 'base', seed),
    );
    return Array.from({ length: 10 }, (_, tenth) => figureFor(tenth, games));
  });
}
