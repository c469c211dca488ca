import { canPay, cardsOf, countCards } from '../cards';
import type { Terms } from '../events';
import { tradeRates } from '../board/harbours';
import type { Bid, Offer } from '../play';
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

/** The same trade, from the other side. */
export const flipped = ({ give, take }: Terms): Terms => ({ give: take, take: give });

export function openOffer(position: Position, { give, take }: Terms, isInTurn: boolean): Offer {
  return { give, take, asking: inTurnOrder(position).slice(1), bids: [], isInTurn };
}

export function acceptanceOf(offer: Offer, seat: number): Bid {
  return { seat, ...flipped(offer), isCounter: false };
}

/** Bids are kept in turn order, so that nothing depends on who was quickest. */
export function withBid(offer: Offer, bid: Bid): Offer {
  const placeOf = ({ seat }: Bid): number => offer.asking.indexOf(seat);
  const bids = [...offer.bids, bid].sort((one, other) => placeOf(one) - placeOf(other));
  return { ...offer, bids };
}

export function withoutRival(offer: Offer, rival: number): Offer {
  return {
    ...offer,
    asking: offer.asking.filter((seat) => seat !== rival),
    bids: offer.bids.filter(({ seat }) => seat !== rival),
  };
}

/**
 * The bid that the offerer's `ACCEPT` means. If it names no partner, that is the first acceptance,
 * or else the first counter-offer that the offerer can pay for.
 */
export function bidFor(position: Position, { bids }: Offer, partner?: number): Bid | undefined {
  if (partner !== undefined) {
    return bids.find(({ seat }) => seat === partner);
  }
  return (
    bids.find(({ isCounter }) => !isCounter) ??
    bids.find(({ take }) => canPay(playerAt(position).hand, take)) ??
    bids[0]
  );
}

export function whyNotAccepted(
  position: Position,
  offer: Offer,
  seat: number,
  partner: number | undefined,
): BrokenRule | undefined {
  const isOfferer = seat === position.seat;
  const terms = isOfferer ? bidFor(position, offer, partner) : offer;
  if (!terms || (!isOfferer && partner !== undefined)) {
    return 'noSuchBid';
  }
  return canPay(playerAt(position, seat).hand, terms.take) ? undefined : 'cannotPay';
}

export function closeDeal(position: Position, { seat, give, take }: Bid): Position {
  return exchange(exchange(position, position.seat, take, give), seat, give, take);
}
