import type { Random } from '../../kit';

export type Dice = readonly [number, number];

export const totalOf = ([one, other]: Dice): number => one + other;

export function rollDice(chance: Pick<Random, 'int'>): Dice {
  return [chance.int(1, 6), chance.int(1, 6)];
}
