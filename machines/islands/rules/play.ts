import type { RandomState } from '../../kit';
import { byId } from './board/geometry';
import type { GameEvent, Terms } from './events';
import type { Dice } from './dice';
import type { Position } from './position';
import { RESOURCES } from './vocabulary';

export const BOTS = ['random', 'greedy', 'easy', 'normal', 'hard', 'expert'] as const;
export type BotName = (typeof BOTS)[number];

export const MOST_OFFERS_BY_A_BOT = 2;

/** A seat without a `bot` is a person's. */
export interface Seat {
  readonly name: string;
  readonly bot?: BotName;
}

/** What a game can wait for. The charts' states carry these as tags. */
export const QUESTIONS = [
  'openingSettlement',
  'openingLink',
  'roll',
  'action',
  'freeLink',
  'harbour',
  'pick',
  'discard',
  'villain',
  'victim',
  'reply',
  'counterReply',
] as const;
export type Question = (typeof QUESTIONS)[number];

/** A rival's answer that the offerer may take. The terms are from the rival's side. */
export interface Bid extends Terms {
  readonly seat: number;
  /** If not, the rival accepts the offer as it stands. */
  readonly isCounter: boolean;
}

export interface Offer extends Terms {
  /** The rivals that have not declined it, in turn order. */
  readonly asking: readonly number[];
  /** Those of them that have accepted or countered, in turn order. */
  readonly bids: readonly Bid[];
  /** Whether one rival is asked at a time, and the first to accept has the deal. */
  readonly isInTurn: boolean;
}

/** A whole game of Play mode, and the context of each of its charts. */
export interface Play {
  readonly seats: readonly Seat[];
  /** True of a game whose set-up has no `answersAtOnce`. */
  readonly tradesInTurn: boolean;
  readonly position: Position;
  readonly random: RandomState;
  /** The latest roll. */
  readonly dice: Dice | null;
  readonly offer: Offer | null;
  readonly log: readonly GameEvent[];
  /** Every seat's public points after the opening, and after each turn. The winning turn counts the point cards. */
  readonly pointsByTurn: readonly (readonly number[])[];
}

/** What a move is judged on: the whole game, or as much of it as the mover can see. */
export interface Asked extends Pick<Play, 'position' | 'offer'> {
  /** Who moves. Without it, that is the first of those who may. */
  readonly seat?: number | null;
  /** A view's deck is empty, so it says how many cards are left. */
  readonly deckSize?: number;
}

/** The rivals whose answers an offer waits for. */
export function seatsToAnswer({ asking, bids, isInTurn }: Offer): number[] {
  const asked = isInTurn ? asking.slice(0, 1) : asking;
  return asked.filter((seat) => !bids.some((bid) => bid.seat === seat));
}

function seatsOwing({ players, seat }: Position, debt: 'picks' | 'discards'): number[] {
  const seats: number[] = [];
  for (let step = 0; step < players.length; step += 1) {
    const each = (seat + step) % players.length;
    const { picks, discards } = byId(players, each);
    if ((debt === 'picks' ? picks : discards) > 0) {
      seats.push(each);
    }
  }
  return seats;
}

/** The order of picks matters only if they could empty one of the bank's piles. */
function seatsToPick(position: Position): number[] {
  const owed = position.players.reduce((sum, { picks }) => sum + picks, 0);
  const mayRunShort = RESOURCES.some((resource) => position.bank[resource] < owed);
  return seatsOwing(position, 'picks').slice(0, mayRunShort ? 1 : undefined);
}

/** The seats that have to answer a question, in turn order. They may do so in any order. */
export function moversOf({ position, offer }: Asked, question: Question | undefined): number[] {
  switch (question) {
    case 'discard':
      return seatsOwing(position, 'discards');
    case 'pick':
      return seatsToPick(position);
    case 'reply':
      return offer ? seatsToAnswer(offer) : [];
    default:
      return [position.seat];
  }
}

/** The seat that is named, or else the first that has to answer. */
export function moverOf(asked: Asked, question: Question | undefined): number {
  return asked.seat ?? moversOf(asked, question)[0] ?? asked.position.seat;
}
