import { listText } from '../../kit';
import type { Cards } from './cards';
import { RESOURCES } from './vocabulary';

export function cardsText(cards: Cards): string {
  const heaps = RESOURCES.filter((resource) => cards[resource] > 0).map(
    (resource) => `${cards[resource]} ${resource}`,
  );
  return listText(heaps) || 'nothing';
}
