import type { GameEvent } from './events';
import { moverOf } from './play';
import type { Play, Question } from './play';
import { logFor, seatViewOf } from './seat-view';
import type { SeatView } from './seat-view';

/** All that a bot gets, as JSON. */
export interface BotView extends SeatView {
  readonly seat: number;
  readonly question: Question;
  /** The seats that people play. */
  readonly people: readonly number[];
  /** What has happened in the last three rounds, as this seat saw it. */
  readonly recent: readonly GameEvent[];
}

const ROUNDS_RECALLED = 3;

/** Adds the question and the latest events to the view of the seat that has to answer. */
export function botViewFrom(
  { position, standings, deckSize, offer }: Omit<SeatView, 'seat'>,
  { seats, log }: Pick<Play, 'seats' | 'log'>,
  question: Question,
): BotView {
  const seat = moverOf({ position, offer }, question);
  let turnsLeft = ROUNDS_RECALLED * seats.length;
  const since = log.findLastIndex(({ type }) => type === 'turnBegan' && (turnsLeft -= 1) === 0);
  return {
    seat,
    question,
    position,
    standings,
    deckSize,
    offer,
    people: seats.map((_, each) => each).filter((each) => !seats[each]?.bot),
    recent: logFor({ log: log.slice(Math.max(0, since)) }, seat),
  };
}

export function botViewFor(
  play: Pick<Play, 'position' | 'offer' | 'seats' | 'log'>,
  question: Question,
): BotView {
  return botViewFrom(seatViewOf(play, moverOf(play, question)), play, question);
}
