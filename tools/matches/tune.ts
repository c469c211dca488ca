/*
 * `npm run tune -- [PAIRS] [FIRST_SEED]` improves the island bots' weights by SPSA, and prints them.
 * Each pair of games shares a board and dice, and scales every weight up or down in opposite ways.
 */
import { WEIGHTS } from '../../machines/islands';
import type { Level, Weights } from '../../machines/islands';
import { createRandom } from '../../machines/kit';
import { withPool } from './pool';
import type { Referee } from './pool';
import type { Result } from './referee';
import { FIRST_SEED } from './seeds';

const NUDGE = 0.3;
const FIRST_STEP = 0.006;
/** These are shares, where a small change is a large one. */
const DELICATE: readonly string[] = [
  'award',
  'blockedPip',
  'contested',
  'reached',
  'onePieceOff',
  'twoPiecesOff',
];
const REPORT_EVERY = 500;

const [pairs = 10_000, firstSeed = 0] = process.argv.slice(2).map(Number);
if (![pairs, firstSeed].every((count) => Number.isInteger(count) && count >= 0)) {
  console.error('Usage: npm run tune -- [PAIRS] [FIRST_SEED], both whole numbers.');
  process.exit(2);
}
const names = Object.keys(WEIGHTS).filter((name): name is keyof Weights => name in WEIGHTS);
const tuned = { ...WEIGHTS };
let wins = 0;

const quick = (weights: Weights): Level => ({
  weights,
  plan: { width: 1, depth: 3 },
  blur: 0,
  makesOffers: false,
});

/** Points are counted beside wins, as they say more for each game played. */
const scoreOf = ({ hasWon, progress }: Result): number => Number(hasWon) / 2 + 1.5 * progress;

function scale(weights: Weights, ways: readonly number[], size: number): Weights {
  const scaled = { ...weights };
  names.forEach((name, place) => {
    scaled[name] *= Math.exp((ways[place] ?? 0) * size * (DELICATE.includes(name) ? 0.5 : 1));
  });
  return scaled;
}

const printed = (): string =>
  JSON.stringify(tuned, (_, value) =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value,
  );

async function tryPair(referee: Referee, pair: number): Promise<void> {
  const seed = FIRST_SEED.tuning + firstSeed + pair;
  const random = createRandom(seed);
  const ways = names.map(() => random.pick([-1, 1]));
  const scenario = random.pick(['base', 'base', 'base', 'fog-islands-3p', 'fog-islands-desert-3p']);
  // Some games are against its own kind, so that it does not only learn `greedy`'s blind spots.
  const field = random.float() < 0.35 ? quick({ ...tuned }) : 'greedy';
  const [raised, lowered] = [scale(tuned, ways, NUDGE), scale(tuned, ways, -NUDGE)];
  const up = await referee.play({ scenario, seed, field, challenger: quick(raised) });
  const down = await referee.play({ scenario, seed, field, challenger: quick(lowered) });
  const step = FIRST_STEP * (1 - (0.75 * pair) / pairs);
  Object.assign(tuned, scale(tuned, ways, step * (scoreOf(up) - scoreOf(down))));
  wins += Number(up.hasWon) + Number(down.hasWon);
  if ((pair + 1) % REPORT_EVERY === 0) {
    console.error(
      `${pair + 1} pairs, the latest won ${((50 * wins) / REPORT_EVERY).toFixed(1)}%: ${printed()}`,
    );
    wins = 0;
  }
}

await withPool((pool) => pool.map(pairs, tryPair));
console.log(printed());
