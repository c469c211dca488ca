import { canPay, cardsOf, countCards } from '../cards';
import type { Terms } from '../events';
import { tradeRates } from '../board/harbours';
import type { Bid, Offer } from '../play';
import type { MoveOf } from '../play-moves';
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

/** Whether an offer leaves it to the rivals to say what one side of it holds. */
export function hasOpenSide({ give, take }: Terms): boolean {
  return (countCards(give) === 0) !== (countCards(take) === 0);
}

/** The rivals whom an offer would go to, in turn order. */
export function rivalsToAsk(position: Position): number[] {
  return inTurnOrder(position)
    .slice(1)
    .filter((seat) => !position.turn.notTrading.includes(seat));
}

export function whyNotOffered(position: Position, offer: MoveOf<'OFFER'>): BrokenRule | undefined {
  if (rivalsToAsk(position).length === 0) {
    return 'nobodyToAsk';
  }
  if (!offer.isOpen) {
    return whyNotTerms(position, position.seat, offer);
  }
  if (!hasOpenSide(offer)) {
    return 'notOneSideOpen';
  }
  return canPay(playerAt(position).hand, offer.give) ? undefined : 'cannotPay';
}

export function stopTrading(position: Position, rival: number): Position {
  return withTurn(position, { notTrading: [...position.turn.notTrading, rival] });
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
  return { give, take, asking: rivalsToAsk(position), bids: [], isInTurn };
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
  if (hasOpenSide(terms)) {
    return 'offerIsOpen';
  }
  return canPay(playerAt(position, seat).hand, terms.take) ? undefined : 'cannotPay';
}

export function closeDeal(position: Position, { seat, give, take }: Bid): Position {
  return exchange(exchange(position, position.seat, take, give), seat, give, take);
}
