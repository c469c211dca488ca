import { canPay, cardsOf, countCards } from '../cards';
import type { Terms } from '../events';
import { byId } from '../board/geometry';
import { tradeRates } from '../board/harbours';
import type { Offer } from '../play';
import { colourOf, exchange, inTurnOrder, playerAt, withTurn } from '../position';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import { RESOURCES } from '../vocabulary';
import type { Resource } from '../vocabulary';

/** At the best rate that the player's harbours give. */
export function bankTerms({ board, seat }: Position, give: Resource, take: Resource): Terms {
  return { give: cardsOf(give, tradeRates(board, colourOf(seat))[give]), take: cardsOf(take) };
}

/** Why a seat cannot propose these terms. It says nothing of any other hand. */
export function whyNotTerms(
  position: Position,
  seat: number,
  { give, take }: Terms,
): BrokenRule | undefined {
  if (countCards(give) === 0 || countCards(take) === 0) {
    return 'gift';
  }
  if (RESOURCES.some((resource) => give[resource] > 0 && take[resource] > 0)) {
    return 'likeForLike';
  }
  return canPay(playerAt(position, seat).hand, give) ? undefined : 'cannotPay';
}

export function tradeWithBank(position: Position, { give, take }: Terms): Position {
  return exchange(position, position.seat, give, take);
}

export function countOffer(position: Position): Position {
  return withTurn(position, { offersMade: position.turn.offersMade + 1 });
}

export function openOffer(position: Position, { give, take }: Terms): Offer {
  return { give, take, asking: inTurnOrder(position).slice(1), counter: null };
}

export function countered(offer: Offer, { give, take }: Terms): Offer {
  return { ...offer, counter: { give, take } };
}

/** After a refusal, of the offer or of its counter, the next seat is asked. */
export function passedOn(offer: Offer): Offer {
  return { ...offer, asking: offer.asking.slice(1), counter: null };
}

/** What is on the table, from the side of the player whose turn it is. */
export function termsOf({ give, take, counter }: Offer): Terms {
  return counter ? { give: counter.take, take: counter.give } : { give, take };
}

function swap(position: Position, partner: number, { give, take }: Terms): Position {
  const { seat } = position;
  return exchange(exchange(position, seat, give, take), partner, take, give);
}

export function closeDeal(position: Position, offer: Offer): Position {
  return swap(position, byId(offer.asking, 0), termsOf(offer));
}
