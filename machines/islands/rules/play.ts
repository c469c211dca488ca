import type { RandomState } from '../../kit';
import type { GameEvent, Terms } from './events';
import type { Dice } from './dice';
import { inTurnOrder, playerAt } from './position';
import type { Position } from './position';

export const BOTS = ['random', 'greedy', 'easy', 'normal', 'hard'] as const;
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
  'pick',
  'discard',
  'villain',
  'victim',
  'reply',
  'counterReply',
] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Offer extends Terms {
  /** The seats that have not declined it yet. The first is being asked. */
  readonly asking: readonly number[];
  /** What that seat has proposed instead, from its own side. */
  readonly counter: Terms | null;
}

/** A whole game of Play mode, and the context of each of its charts. */
export interface Play {
  readonly seats: readonly Seat[];
  readonly position: Position;
  readonly random: RandomState;
  /** The latest roll. */
  readonly dice: Dice | null;
  readonly offer: Offer | null;
  readonly log: readonly GameEvent[];
  /** Every seat's public points after the opening, and after each turn. The winning turn counts the point cards. */
  readonly pointsByTurn: readonly (readonly number[])[];
}

/** The seat that has to answer a question. */
export function moverOf(
  { position, offer }: Pick<Play, 'position' | 'offer'>,
  question: Question | undefined,
): number {
  if (question === 'pick' || question === 'discard') {
    const debt = question === 'pick' ? 'picks' : 'discards';
    return (
      inTurnOrder(position).find((seat) => playerAt(position, seat)[debt] > 0) ?? position.seat
    );
  }
  return (question === 'reply' ? offer?.asking[0] : undefined) ?? position.seat;
}
