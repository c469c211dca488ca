import { RESOURCES } from './vocabulary';
import type { PieceKind, Resource } from './vocabulary';

/** A hand, a pile of the bank, a price or one side of a trade. */
export type Cards = Readonly<Record<Resource, number>>;

export const NO_CARDS: Cards = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0 };
export const FULL_BANK: Cards = { wood: 19, brick: 19, sheep: 19, wheat: 19, ore: 19 };

export const COSTS: Record<PieceKind | 'development', Cards> = {
  road: { ...NO_CARDS, wood: 1, brick: 1 },
  ship: { ...NO_CARDS, wood: 1, sheep: 1 },
  settlement: { ...NO_CARDS, wood: 1, brick: 1, sheep: 1, wheat: 1 },
  city: { ...NO_CARDS, wheat: 2, ore: 3 },
  development: { ...NO_CARDS, sheep: 1, wheat: 1, ore: 1 },
};

export const SUPPLY: Record<PieceKind, number> = { road: 15, ship: 15, settlement: 5, city: 4 };

export const DEVELOPMENTS = [
  'knight',
  'point',
  'roadBuilding',
  'yearOfPlenty',
  'monopoly',
] as const;
export type Development = (typeof DEVELOPMENTS)[number];

export const DECK: Record<Development, number> = {
  knight: 14,
  point: 5,
  roadBuilding: 2,
  yearOfPlenty: 2,
  monopoly: 2,
};

export function cardsOf(resource: Resource, count = 1): Cards {
  return { ...NO_CARDS, [resource]: count };
}

export function plus(cards: Cards, more: Cards, times = 1): Cards {
  return {
    wood: cards.wood + times * more.wood,
    brick: cards.brick + times * more.brick,
    sheep: cards.sheep + times * more.sheep,
    wheat: cards.wheat + times * more.wheat,
    ore: cards.ore + times * more.ore,
  };
}

export const minus = (cards: Cards, fewer: Cards): Cards => plus(cards, fewer, -1);

export function countCards({ wood, brick, sheep, wheat, ore }: Cards): number {
  return wood + brick + sheep + wheat + ore;
}

/** How many cards a hand lacks of a price. */
export function shortfall(hand: Cards, price: Cards): number {
  return RESOURCES.reduce(
    (sum, resource) => sum + Math.max(0, price[resource] - hand[resource]),
    0,
  );
}

export const canPay = (hand: Cards, price: Cards): boolean => shortfall(hand, price) === 0;

/** One item for each card. */
export function spread(cards: Cards): Resource[] {
  return RESOURCES.flatMap((resource) => Array<Resource>(cards[resource]).fill(resource));
}
