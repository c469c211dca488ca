import type { Random } from '../../kit';
import { byId } from './board/geometry';

export type Dice = readonly [number, number];

export const totalOf = ([one, other]: Dice): number => one + other;

export function rollDice(chance: Pick<Random, 'int'>): Dice {
  return [chance.int(1, 6), chance.int(1, 6)];
}

/** What the house rules need to remember from roll to roll. */
export interface DiceCup {
  /** How many more rolls cannot be a seven. */
  readonly calmRolls: number;
  /** The throws that are left in the deck, in no secret order. Null if real dice are rolled. */
  readonly deck: readonly Dice[] | null;
}

const FACES = [1, 2, 3, 4, 5, 6];
export const EVERY_THROW = FACES.flatMap((one) => FACES.map((other): Dice => [one, other]));

/** A deck is used up before it is shuffled again. A seven that may not come yet stays in it. */
export function throwFrom(cup: DiceCup, chance: Pick<Random, 'int'>): [Dice, DiceCup] {
  const { calmRolls, deck } = cup;
  if (calmRolls === 0 && !deck) {
    return [rollDice(chance), cup];
  }
  const throws = (deck ?? EVERY_THROW).filter((each) => calmRolls === 0 || totalOf(each) !== 7);
  const dice = byId(throws, chance.int(0, throws.length - 1));
  const left = deck && deck.filter((each) => each !== dice);
  return [
    dice,
    { calmRolls: Math.max(0, calmRolls - 1), deck: left?.length === 0 ? EVERY_THROW : left },
  ];
}
