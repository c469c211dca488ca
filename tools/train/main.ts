/*
 * `npm run train -- [--rounds N] [--seed N] [--out FILE]` trains the islands' network by self-play, on all cores.
 * Stop it at any time: the same command goes on from the last whole round, to the same weights.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readScenarioIndex } from '../../machines/islands';
import { withPool } from '../matches/pool';
import {
  firstCheckpoint,
  readCheckpoint,
  storedOf,
  writeCheckpoint,
  writeWhole,
} from './checkpoint';
import { trainRound } from './round';
import type { PlayTables } from './round';

const INDEX = 'public/scenarios/index.json';
const WEIGHTS_FILE = 'machines/islands/bots/expert/weights.json';
const GAMES_IN_ROUND = 120;
const GAMES_IN_JOB = 10;
const DIGITS_KEPT = 4;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '150' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: WEIGHTS_FILE },
  },
});
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
if (![rounds, seed].every((count) => Number.isInteger(count) && count >= 0)) {
  console.error(
    'Usage: npm run train -- [--rounds N] [--seed N] [--out FILE], with whole numbers.',
  );
  process.exit(2);
}

const file = `.training/seed-${seed}.json`;
const course = {
  scenarios: readScenarioIndex(readFileSync(INDEX, 'utf8'), INDEX),
  gamesInRound: GAMES_IN_ROUND,
};
let checkpoint = readCheckpoint(file) ?? firstCheckpoint(seed);

await withPool(async (pool) => {
  const play: PlayTables = async (tables, network) => {
    const jobs = await pool.map(tables.length / GAMES_IN_JOB, (referee, job) =>
      referee.selfPlay(tables.slice(job * GAMES_IN_JOB, (job + 1) * GAMES_IN_JOB), network),
    );
    return jobs.flat();
  };
  while (checkpoint.roundsDone < rounds) {
    const { next, loss, turns } = await trainRound(checkpoint, course, play);
    checkpoint = next;
    writeCheckpoint(file, checkpoint);
    console.error(
      `Round ${next.roundsDone} of ${rounds}: ${turns.toFixed(0)} turns a game, loss ${loss.toFixed(4)}`,
    );
  }
});
writeWhole(values.out, storedOf(checkpoint.learner.average, DIGITS_KEPT));
console.log(`Wrote ${values.out}, after ${checkpoint.roundsDone} rounds.`);
