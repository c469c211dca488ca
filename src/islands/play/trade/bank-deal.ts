import { cardsOf, countCards, RESOURCES, spread } from '../../../../machines/islands';
import type { Cards, MoveOf, Rates, Terms } from '../../../../machines/islands';

/** What the bank would make of a trade that is being composed. */
export interface BankDeal extends Terms {
  /** One for each card that is wanted. */
  readonly moves: readonly MoveOf<'TRADE_BANK'>[];
}

/** The bank asks its own rate of the kind that is given, however many of it were picked. */
export function bankDealFor({ give, take }: Terms, rates: Rates): BankDeal | undefined {
  const [kind, ...others] = RESOURCES.filter((resource) => give[resource] > 0);
  if (!kind || others.length > 0 || countCards(take) === 0) {
    return undefined;
  }
  return {
    give: cardsOf(kind, rates[kind] * countCards(take)),
    take,
    moves: spread(take).map((wanted) => ({ type: 'TRADE_BANK', give: kind, take: wanted })),
  };
}

/** The moves go one at a time, so this keeps a deal from stopping halfway. */
export function whyNotWhole({ give, take }: Terms, hand: Cards, bank: Cards): string | undefined {
  const lacking = RESOURCES.find((resource) => hand[resource] < give[resource]);
  if (lacking) {
    return `The bank asks ${give[lacking]} ${lacking}, and you have ${hand[lacking]}.`;
  }
  const scarce = RESOURCES.find((resource) => bank[resource] < take[resource]);
  return scarce && `The bank has ${bank[scarce] > 0 ? `only ${bank[scarce]}` : 'no'} ${scarce}.`;
}
