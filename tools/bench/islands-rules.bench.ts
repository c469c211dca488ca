/* Random moves a second. `BESIDE=folder` times another checkout's rules in turns with these. */
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { withPool } from '../matches/pool';
import type { Pool } from '../matches/pool';
import { percentile } from './figure';
import type { Figure } from './figure';

const GAMES = { base: 300, 'fog-islands-3p': 50 };
const RUNS = 5;

/** For each second on a core, so that other work on the machine matters less. One job runs on one core. */
async function rateOn(pool: Pool, scenario: string, games: number): Promise<number> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  const [rate = NaN] = await pool.map(1, (referee) => referee.movesPerSecond(scenario, games));
  const { user, system } = process.cpuUsage(used);
  const shareOfCore = (user + system) / 1000 / (performance.now() - began);
  return Math.round(rate / shareOfCore);
}

async function measure(pools: readonly Pool[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [scenario, games] of Object.entries(GAMES)) {
    const sides = pools.map((pool) => ({ pool, rates: Array<number>() }));
    for (let run = 0; run <= RUNS; run += 1) {
      for (const { pool, rates } of sides) {
        rates.push(await rateOn(pool, scenario, games));
      }
    }
    // The first run only warms the compiler up.
    const [own = [], other] = sides.map(({ rates }) => rates.slice(1));
    const median = percentile(own, 0.5);
    const theirs = other && percentile(other, 0.5);
    const beside = theirs ? `; ${(median / theirs).toFixed(2)} times the other's ${theirs}` : '';
    figures.push({
      name: `Random moves a second on ${scenario}`,
      measured: `median ${median}, slowest run ${percentile(own, 0)}${beside}`,
    });
  }
  return figures;
}

/** Its folder under `tools/` has not always had the same name. */
function refereeIn(checkout: string): string {
  const found = readdirSync(resolve(checkout, 'tools'))
    .map((folder) => resolve(checkout, 'tools', folder, 'referee.worker.ts'))
    .find(existsSync);
  if (!found) {
    throw new Error(`BESIDE: ${checkout} has no referee.worker.ts under tools/.`);
  }
  return found;
}

export default function islandsRules(): Promise<Figure[]> {
  const { BESIDE } = process.env;
  return withPool((pool) =>
    BESIDE ? withPool((other) => measure([pool, other]), refereeIn(BESIDE)) : measure([pool]),
  );
}
