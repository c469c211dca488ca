import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digestOf, SECRET_STATE_LENGTH, secretGenerator, secretState } from './secret-generator';
import { seedFromText } from './seed-from-text';

export const MAX_SEED = 0xffff_ffff;

/** A number, or in a room 128 secret bits as hex digits, since every number could be tried. */
export type Seed = number | string;
export const SECRET_SEED = /^[\da-f]{32}$/;

/** The generator's state as plain JSON, so that it can live in a machine's context. */
export type RandomState = readonly number[];

/** Chance, for the length of one computation. Keep its `state()` afterwards, never the object. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  state(): RandomState;
}

export function seedState(seed: Seed): RandomState {
  if (typeof seed === 'string') {
    return secretState(seed);
  }
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers. A jump leaves that stretch behind.
  generator.jump();
  return generator.getState();
}

/** Saved records replay through these draws, so their results must never change. */
export function createRandom(from: Seed | RandomState): Random {
  const state = typeof from === 'object' ? from : seedState(from);
  const generator =
    state.length === SECRET_STATE_LENGTH
      ? secretGenerator(state)
      : xoroshiro128plusFromState(state);
  return {
    int: (min, max) => uniformInt(generator, min, max),
    float: () => uniformFloat64(generator),
    pick(items) {
      const item = items[uniformInt(generator, 0, Math.max(0, items.length - 1))];
      if (item === undefined) {
        throw new RangeError('There is nothing to pick from.');
      }
      return item;
    },
    shuffle(items) {
      const rest = [...items];
      return items.flatMap(() => rest.splice(uniformInt(generator, 0, rest.length - 1), 1));
    },
    state: () => generator.getState(),
  };
}

/** Draws from a context's generator, and gives back the result and the state to store. */
export function draw<Result>(
  state: RandomState,
  use: (random: Random) => Result,
): [Result, RandomState] {
  const random = createRandom(state);
  const result = use(random);
  return [result, random.state()];
}

/** A seed of the same kind, for draws that must be apart from its own. `text` holds the seed and a label. */
export function seedApart(seed: Seed, text: string): Seed {
  return typeof seed === 'string' ? digestOf(text) : seedFromText(text);
}
