import type { GameEvent, Terms } from './events';
import { moverOf } from './play';
import type { Offer, Play, Question } from './play';
import type { Position } from './position';
import { logFor, seatViewOf } from './seat-view';
import type { SeatView } from './seat-view';
import { turnsInRound } from './special/paired-turns';
import { bidFor } from './turn/trade';

/** An offer for a bot that weighs one deal at a time: that with the first seat in `asking`. */
export interface BotOffer extends Offer {
  /** For the offerer, the bid that a plain `ACCEPT` would take, from the rival's side. */
  readonly counter: Terms | null;
}

/** All that a bot gets, as JSON. */
export interface BotView extends SeatView {
  readonly seat: number;
  readonly question: Question;
  readonly offer: BotOffer | null;
  /** The seats that people play. */
  readonly people: readonly number[];
  /** What has happened in the last three rounds, as this seat saw it. */
  readonly recent: readonly GameEvent[];
}

const ROUNDS_RECALLED = 3;

function botOfferOf(position: Position, offer: Offer, seat: number): BotOffer {
  const bid = seat === position.seat ? bidFor(position, offer) : undefined;
  const first = bid?.seat ?? seat;
  return {
    ...offer,
    asking: offer.asking.toSorted((one, other) => Number(other === first) - Number(one === first)),
    counter: bid ? { give: bid.give, take: bid.take } : null,
  };
}

/** Adds the question and the latest events to the view of a seat that has to answer. */
export function botViewFrom(
  { position, standings, deckSize, offer }: Omit<SeatView, 'seat'>,
  { seats, log }: Pick<Play, 'seats' | 'log'>,
  question: Question,
  seat: number,
): BotView {
  let turnsLeft = ROUNDS_RECALLED * turnsInRound(position);
  const since = log.findLastIndex(({ type }) => type === 'turnBegan' && (turnsLeft -= 1) === 0);
  return {
    seat,
    question,
    position,
    standings,
    deckSize,
    offer: offer && botOfferOf(position, offer, seat),
    people: seats.map((_, each) => each).filter((each) => !seats[each]?.bot),
    recent: logFor({ log: log.slice(Math.max(0, since)) }, seat),
  };
}

export function botViewFor(
  play: Pick<Play, 'position' | 'offer' | 'seats' | 'log'>,
  question: Question,
  seat = moverOf(play, question),
): BotView {
  return botViewFrom(seatViewOf(play, seat), play, question, seat);
}
