/* Where a training run stands after a round. The same file gives the same rest of the run. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { emptyNetwork, LAYERS, networkFrom, SHAPE } from '../../machines/islands';
import type { Network, StoredNetwork } from '../../machines/islands';
import { createRandom } from '../../machines/kit';
import type { Learner } from './descent';

export interface Checkpoint {
  readonly seed: number;
  readonly roundsDone: number;
  readonly learner: Learner;
}

export function storedOf(network: Network, digits = 17): StoredNetwork {
  const rounded = (layer: Float64Array): number[] =>
    Array.from(layer, (weight) => Number(weight.toPrecision(digits)));
  return {
    first: rounded(network.first),
    second: rounded(network.second),
    last: rounded(network.last),
  };
}

/** Small random weights. The network starts with no idea of the game. */
export function firstCheckpoint(seed: number): Checkpoint {
  const random = createRandom(seed);
  const network = emptyNetwork();
  const spread = {
    first: Math.sqrt(3 / SHAPE.inputs),
    second: Math.sqrt(6 / SHAPE.first),
    last: 0.1,
  };
  for (const layer of LAYERS) {
    network[layer].set(network[layer].map(() => spread[layer] * (2 * random.float() - 1)));
  }
  const average = networkFrom(storedOf(network));
  const learner = { network, average, momentum: emptyNetwork(), energy: emptyNetwork() };
  return { seed, roundsDone: 0, learner };
}

export function readCheckpoint(file: string): Checkpoint | undefined {
  if (!existsSync(file)) {
    return undefined;
  }
  const stored: Omit<Checkpoint, 'learner'> & Record<keyof Learner, StoredNetwork> = JSON.parse(
    readFileSync(file, 'utf8'),
  );
  const learner = {
    network: networkFrom(stored.network),
    momentum: networkFrom(stored.momentum),
    energy: networkFrom(stored.energy),
    average: networkFrom(stored.average),
  };
  return { seed: stored.seed, roundsDone: stored.roundsDone, learner };
}

/** A run that is stopped while it writes keeps the file that it had. */
export function writeWhole(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, `${JSON.stringify(value)}\n`);
  renameSync(`${file}.new`, file);
}

export function writeCheckpoint(file: string, { seed, roundsDone, learner }: Checkpoint): void {
  const parts = Object.entries(learner).map(([name, part]) => [name, storedOf(part)]);
  writeWhole(file, { seed, roundsDone, ...Object.fromEntries(parts) });
}
