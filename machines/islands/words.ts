import { listText } from '../kit';
import type { Cards } from './rules/cards';
import { RESOURCES } from './rules/vocabulary';

export function cardsText(cards: Cards): string {
  const heaps = RESOURCES.filter((resource) => cards[resource] > 0).map(
    (resource) => `${cards[resource]} ${resource}`,
  );
  return listText(heaps) || 'nothing';
}
