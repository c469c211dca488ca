import { RESOURCES } from '../../../../machines/islands';
import type { Cards, Resource } from '../../../../machines/islands';

export const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export function cardsText(cards: Cards): string {
  const heaps = RESOURCES.filter((resource) => cards[resource] > 0).map(
    (resource) => `${cards[resource]} ${resource}`,
  );
  return new Intl.ListFormat('en-GB').format(heaps) || 'nothing';
}

export function whyNoneLeft(hand: Cards, chosen: Cards, resource: Resource): string | undefined {
  if (chosen[resource] < hand[resource]) {
    return undefined;
  }
  return `You have no ${hand[resource] > 0 ? 'more ' : ''}${resource}.`;
}
