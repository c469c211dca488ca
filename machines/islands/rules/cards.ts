import { RESOURCES } from './vocabulary';
import type { PieceKind, Resource } from './vocabulary';

/** A hand, a pile of the bank, a price or one side of a trade. */
export type Cards = Readonly<Record<Resource, number>>;

export const NO_CARDS: Cards = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0 };

/** Five and six players have a larger bank and deck. */
export const isLargeGame = (players: number): boolean => players >= 5;

export function fullBank(players: number): Cards {
  const pile = isLargeGame(players) ? 24 : 19;
  return { wood: pile, brick: pile, sheep: pile, wheat: pile, ore: pile };
}

export const COSTS: Record<PieceKind | 'development', Cards> = {
  road: { wood: 1, brick: 1, sheep: 0, wheat: 0, ore: 0 },
  ship: { wood: 1, brick: 0, sheep: 1, wheat: 0, ore: 0 },
  settlement: { wood: 1, brick: 1, sheep: 1, wheat: 1, ore: 0 },
  city: { wood: 0, brick: 0, sheep: 0, wheat: 2, ore: 3 },
  development: { wood: 0, brick: 0, sheep: 1, wheat: 1, ore: 1 },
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

export function fullDeck(players: number): Record<Development, number> {
  return isLargeGame(players)
    ? { knight: 20, point: 5, roadBuilding: 3, yearOfPlenty: 3, monopoly: 3 }
    : { knight: 14, point: 5, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2 };
}

export function cardsOf(resource: Resource, count = 1): Cards {
  return {
    wood: resource === 'wood' ? count : 0,
    brick: resource === 'brick' ? count : 0,
    sheep: resource === 'sheep' ? count : 0,
    wheat: resource === 'wheat' ? count : 0,
    ore: resource === 'ore' ? count : 0,
  };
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

export function minus(cards: Cards, fewer: Cards): Cards {
  return {
    wood: cards.wood - fewer.wood,
    brick: cards.brick - fewer.brick,
    sheep: cards.sheep - fewer.sheep,
    wheat: cards.wheat - fewer.wheat,
    ore: cards.ore - fewer.ore,
  };
}

/** The same as `cards[resource]`, which is slow where the key keeps changing. */
export function countOf(cards: Cards, resource: Resource): number {
  switch (resource) {
    case 'wood':
      return cards.wood;
    case 'brick':
      return cards.brick;
    case 'sheep':
      return cards.sheep;
    case 'wheat':
      return cards.wheat;
    case 'ore':
      return cards.ore;
  }
}

export function countCards({ wood, brick, sheep, wheat, ore }: Cards): number {
  return wood + brick + sheep + wheat + ore;
}

/** What is left of some cards, with none of a kind that would have run out. */
export function without(cards: Cards, fewer: Cards): Cards {
  return {
    wood: Math.max(0, cards.wood - fewer.wood),
    brick: Math.max(0, cards.brick - fewer.brick),
    sheep: Math.max(0, cards.sheep - fewer.sheep),
    wheat: Math.max(0, cards.wheat - fewer.wheat),
    ore: Math.max(0, cards.ore - fewer.ore),
  };
}

/** How many cards a hand lacks of a price. */
export const shortfall = (hand: Cards, price: Cards): number => countCards(without(price, hand));

export function canPay(hand: Cards, price: Cards): boolean {
  return (
    hand.wood >= price.wood &&
    hand.brick >= price.brick &&
    hand.sheep >= price.sheep &&
    hand.wheat >= price.wheat &&
    hand.ore >= price.ore
  );
}

/** One item for each card. */
export function spread(cards: Cards): Resource[] {
  const items: Resource[] = [];
  for (const resource of RESOURCES) {
    for (let left = countOf(cards, resource); left > 0; left -= 1) {
      items.push(resource);
    }
  }
  return items;
}
