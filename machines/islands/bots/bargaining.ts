/* Offers between players: which to make, and how to answer one. */
import {
  canPay,
  cardsOf,
  COSTS,
  countCards,
  plus,
  shortfall,
  spread,
  without,
} from '../rules/cards';
import type { Cards } from '../rules/cards';
import type { Terms } from '../rules/events';
import { byId } from '../rules/board/geometry';
import { MOST_OFFERS_BY_A_BOT } from '../rules/play';
import type { Offer } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import { inTurnOrder, playerAt, withPlayer } from '../rules/position';
import type { Position } from '../rules/position';
import { flipped, hasOpenSide, rivalsToAsk } from '../rules/turn/trade';
import { RESOURCES } from '../rules/vocabulary';
import { likelyPoints } from './appraisal';
import type { Judge } from './appraisal';
import { planTurn } from './plan';
import type { Effort } from './plan';
import type { BotView } from '../rules/bot-view';

const GLANCE: Effort = { width: 1, depth: 2 };
/** Within this many points of the target, a player may be one good turn from winning. */
export const ABOUT_TO_WIN = 2;
/** What a trade must gain to be proposed, and to be accepted from an average rival. */
const WORTH_ASKING = 25;
const WORTH_ACCEPTING = 4;
/** What it costs to hand a rival the last card for a building. */
const COST_OF_A_BUILDING = 20;

export function isAboutToWin(position: Position, seat: number): boolean {
  return likelyPoints(position, seat) >= position.house.targetScore - ABOUT_TO_WIN;
}

/** What the judge's seat could make of its hand after a trade: now if it is its turn, or else by saving. */
function worthAfter(position: Position, judge: Judge, terms?: Terms): number {
  const { hand } = playerAt(position, judge.seat);
  const after = terms
    ? withPlayer(position, judge.seat, { hand: plus(without(hand, terms.give), terms.take) })
    : position;
  return position.seat === judge.seat
    ? byId(planTurn(after, judge, GLANCE), 0).worth
    : judge.worth(after);
}

/** A person is asked once in a turn at most, and not again for a while after turning the bot down. */
export function mayAsk({ position, people, recent, seat }: BotView): boolean {
  if (people.length === 0) {
    return position.turn.offersMade < MOST_OFFERS_BY_A_BOT;
  }
  const lastOffer = recent.findLastIndex(
    (event) => event.type === 'offered' && event.seat === seat,
  );
  const replies = lastOffer === -1 ? [] : recent.slice(lastOffer + 1);
  const end = replies.findIndex(
    ({ type }) => !['accepted', 'declined', 'countered'].includes(type),
  );
  const wasRefused = replies
    .slice(0, end === -1 ? undefined : end)
    .some((event) => event.type === 'declined' && people.includes(event.seat));
  return position.turn.offersMade === 0 && !wasRefused;
}

/** One card for the one that a purchase lacks, from a rival known to hold it. A second offer gives two. */
export function offerFor(view: BotView, position: Position, judge: Judge): PlayMove | undefined {
  const rivals = inTurnOrder(position).slice(1);
  // An offer goes to the whole table, so none can be made while anyone there must not be fed.
  if (!mayAsk(view) || rivals.some((rival) => isAboutToWin(position, rival))) {
    return undefined;
  }
  const { hand } = playerAt(position);
  const tries = [
    COSTS.city,
    COSTS.settlement,
    COSTS.development,
    COSTS[judge.outlook(position.board).nextLink],
  ]
    .filter((price) => shortfall(hand, price) === 1)
    .flatMap((price) => {
      const take = without(price, hand);
      const spare = without(hand, price);
      const isHeld = rivalsToAsk(position).some((rival) =>
        canPay(playerAt(position, rival).seen, take),
      );
      const gifts = RESOURCES.map((resource) => cardsOf(resource, 1 + position.turn.offersMade));
      return gifts.filter((give) => isHeld && canPay(spare, give)).map((give) => ({ give, take }));
    });
  let best: { terms?: Terms; worth: number } = {
    worth: tries.length > 0 ? worthAfter(position, judge) + WORTH_ASKING : 0,
  };
  for (const terms of tries) {
    const worth = worthAfter(position, judge, terms);
    best = worth > best.worth ? { terms, worth } : best;
  }
  return best.terms && { type: 'OFFER', ...best.terms };
}

/** Going by the cards that the partner is known to hold. */
function costOfHelping(position: Position, partner: number, { give, take }: Terms): number {
  const { seen } = playerAt(position, partner);
  const completes = [COSTS.city, COSTS.settlement].some(
    (price) => !canPay(seen, price) && canPay(plus(without(seen, take), give), price),
  );
  return WORTH_ACCEPTING * countCards(give) + (completes ? COST_OF_A_BUILDING : 0);
}

/** By how much a trade with a partner gains more than it gives them. The terms are the judge's. */
function surplusWith(partner: number, position: Position, judge: Judge): (terms: Terms) => number {
  const now = worthAfter(position, judge);
  return (terms) =>
    worthAfter(position, judge, terms) -
    now -
    costOfHelping(position, partner, terms) * byId(judge.threats, partner);
}

/** Takes the best answer to its own offer. It stands by its terms, but a counter-offer must gain. */
export function chooseBid({ bids }: Offer, position: Position, judge: Judge): PlayMove {
  const [best] = bids
    .filter(
      ({ seat, take }) => !isAboutToWin(position, seat) && canPay(playerAt(position).hand, take),
    )
    .map((bid) => ({ ...bid, surplus: surplusWith(bid.seat, position, judge)(flipped(bid)) }))
    .filter(({ isCounter, surplus }) => !isCounter || surplus > 0)
    .sort((one, other) => other.surplus - one.surplus);
  return best ? { type: 'ACCEPT', partner: best.seat } : { type: 'DECLINE' };
}

/** Fills one side of a trade a card at a time, each time with the card that suits best. */
function fillSide(
  terms: Terms,
  side: keyof Terms,
  from: Cards,
  surplusOf: (terms: Terms) => number,
): Terms | undefined {
  const other = terms[side === 'give' ? 'take' : 'give'];
  return RESOURCES.filter((kind) => other[kind] === 0 && from[kind] > terms[side][kind])
    .map((kind) => ({ ...terms, [side]: plus(terms[side], cardsOf(kind)) }))
    .sort((one, another) => surplusOf(another) - surplusOf(one))[0];
}

/**
 * Terms for an open offer. For cards on sale it bids the one card that it can best spare. For its
 * own it asks card for card, or one more if it must, of those that the partner is known to hold.
 */
function termsFor(
  open: Terms,
  position: Position,
  judge: Judge,
  surplusOf: (terms: Terms) => number,
): Terms | undefined {
  const asked = countCards(open.give);
  const [side, from] =
    asked === 0
      ? (['give', playerAt(position, judge.seat).hand] as const)
      : (['take', playerAt(position).seen] as const);
  let terms: Terms | undefined = open;
  for (let count = 1; terms && count <= asked + 1; count += 1) {
    terms = fillSide(terms, side, from, surplusOf);
    if (terms && count >= asked && surplusOf(terms) > 0) {
      return terms;
    }
  }
  return undefined;
}

/** Accepts what gains more than it gives a rival, and otherwise asks for another card that would. */
export function replyTo(offer: Offer, position: Position, judge: Judge): PlayMove {
  const partner = position.seat;
  const terms = flipped(offer);
  if (isAboutToWin(position, partner) || !canPay(playerAt(position, judge.seat).hand, terms.give)) {
    return { type: 'DECLINE' };
  }
  const surplusOf = surplusWith(partner, position, judge);
  if (hasOpenSide(terms)) {
    const named = termsFor(terms, position, judge, surplusOf);
    return named ? { type: 'COUNTER', ...named } : { type: 'DECLINE' };
  }
  if (surplusOf(terms) > 0) {
    return { type: 'ACCEPT' };
  }
  const { seen } = playerAt(position, partner);
  const [counter] = [...new Set(spread(without(seen, terms.take)))]
    .filter((resource) => terms.give[resource] === 0)
    .map((resource) => ({ give: terms.give, take: plus(terms.take, cardsOf(resource)) }))
    .filter(
      (deal) =>
        countCards(deal.take) <= countCards(deal.give) + 1 && surplusOf(deal) > WORTH_ACCEPTING,
    )
    .sort((one, other) => surplusOf(other) - surplusOf(one));
  return counter ? { type: 'COUNTER', ...counter } : { type: 'DECLINE' };
}
