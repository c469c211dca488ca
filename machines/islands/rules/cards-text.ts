import { listText } from '../../kit';
import { countCards } from './cards';
import type { Cards } from './cards';
import type { Terms } from './events';
import { RESOURCES } from './vocabulary';

export function cardsText(cards: Cards): string {
  const heaps = RESOURCES.filter((resource) => cards[resource] > 0).map(
    (resource) => `${cards[resource]} ${resource}`,
  );
  return listText(heaps) || 'nothing';
}

/** An offer's terms, of which one side may be open. */
export function termsText({ give, take }: Terms): string {
  const sideText = (cards: Cards): string =>
    countCards(cards) > 0 ? cardsText(cards) : 'something';
  return `${sideText(give)} for ${sideText(take)}`;
}
