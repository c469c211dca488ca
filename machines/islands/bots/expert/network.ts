/*
 * The learned evaluation. One small network scores each seat from its features, and a softmax of
 * the scores gives the chances of winning. So the same weights serve any number of seats.
 */
import type { Features } from './features';

/** Two layers of rectified units. The inputs also reach the score directly. */
export const SHAPE = { inputs: 97, first: 48, second: 16 } as const;

/** A row of `first` holds one input's weights: one for each unit, and the last for the score. */
export const FIRST_ROW = SHAPE.first + 1;

/** The last row of `first` and of `second` holds the biases. */
export interface Network {
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly last: Float64Array;
}

export const LAYERS = ['first', 'second', 'last'] as const;
export type StoredNetwork = Readonly<Record<keyof Network, readonly number[]>>;

export function emptyNetwork(): Network {
  return {
    first: new Float64Array((SHAPE.inputs + 1) * FIRST_ROW),
    second: new Float64Array((SHAPE.first + 1) * SHAPE.second),
    last: new Float64Array(SHAPE.second),
  };
}

export function networkFrom(stored: StoredNetwork): Network {
  const network = emptyNetwork();
  for (const layer of LAYERS) {
    if (stored[layer].length !== network[layer].length) {
      throw new RangeError(`The ${layer} layer's weights do not fit the network's shape.`);
    }
    network[layer].set(stored[layer]);
  }
  return network;
}

/** Adds a multiple of one row of a layer to some sums. */
export function addRow(sums: Float64Array, layer: Float64Array, row: number, times: number): void {
  const start = row * sums.length;
  for (let unit = 0; unit < sums.length; unit += 1) {
    sums[unit] = (sums[unit] ?? 0) + times * (layer[start + unit] ?? 0);
  }
}

/** One seat's pass through the network. It is kept, and only the inputs that change are added again. */
export interface Pass {
  readonly inputs: Float64Array;
  readonly first: Float64Array;
  readonly second: Float64Array;
  score: number;
}

export function startPass({ first }: Network): Pass {
  return {
    inputs: new Float64Array(SHAPE.inputs),
    first: first.slice(-FIRST_ROW),
    second: new Float64Array(SHAPE.second),
    score: NaN,
  };
}

export function scoreOf(
  network: Network,
  pass: Pass,
  features: readonly ArrayLike<number>[],
): number {
  const { inputs, first, second } = pass;
  let input = 0;
  let hasChanged = false;
  for (const part of features) {
    for (let at = 0; at < part.length; at += 1, input += 1) {
      const value = part[at] ?? 0;
      const change = value - (inputs[input] ?? 0);
      if (change !== 0) {
        inputs[input] = value;
        addRow(first, network.first, input, change);
        hasChanged = true;
      }
    }
  }
  if (!hasChanged) {
    return pass.score;
  }
  second.fill(0);
  for (let unit = 0; unit <= SHAPE.first; unit += 1) {
    const output = unit === SHAPE.first ? 1 : (first[unit] ?? 0);
    if (output > 0) {
      addRow(second, network.second, unit, output);
    }
  }
  let score = first[SHAPE.first] ?? 0;
  for (let unit = 0; unit < SHAPE.second; unit += 1) {
    score += Math.max(0, second[unit] ?? 0) * (network.last[unit] ?? 0);
  }
  pass.score = score;
  return score;
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const sum = odds.reduce((total, each) => total + each);
  return odds.map((each) => each / sum);
}

/** A function from every seat's features to every seat's chance. */
export function readerOf(network: Network): (seats: readonly Features[]) => number[] {
  const passes: Pass[] = [];
  return (seats) =>
    softmax(
      seats.map((features, seat) =>
        scoreOf(network, (passes[seat] ??= startPass(network)), features),
      ),
    );
}
