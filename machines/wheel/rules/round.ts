import type { RandomState } from '../../kit';
import type { Alphabet } from './alphabet';
import type { EventDetails, RoundEvent } from './events';
import { BLANK, isVowel, lettersIn, maskAnswer } from './letters';
import type { Letter } from './letters';
import type { Puzzle } from './puzzle';
import type { BonusPlan, Prices, Seat } from './setup';
import type { Spin } from './spin';
import type { Wedge } from './wedges';

/** How many times the turn goes round, with nobody able to spin or buy, before the board is shown. */
const STUCK_LAPS = 2;

export interface Outcome {
  readonly kind: Round['kind'];
  /** Null when nobody solved the puzzle. */
  readonly winner: number | null;
  readonly banked: number;
}

interface AnyPuzzle {
  readonly puzzle: Puzzle;
  readonly alphabet: Alphabet;
  readonly wedges: readonly Wedge[];
  readonly seats: readonly Seat[];
  readonly prices: Prices;
  readonly random: RandomState;
  /** The index of the seat whose turn it is. */
  readonly seat: number;
  /** This round's money, by seat. */
  readonly money: readonly number[];
  /** In the order in which they were called. */
  readonly called: readonly Letter[];
  /** The latest spin. */
  readonly spin: Spin | null;
  /** Turns given up, or lost to a wrong answer, while nobody could spin or buy. */
  readonly stuckTurns: number;
  readonly log: readonly RoundEvent[];
  readonly outcome: Outcome | null;
}

export interface SpunRound extends AnyPuzzle {
  readonly kind: 'round' | 'finalSpin';
  /** What a consonant pays on top of its wedge. */
  readonly extra: number;
}

export interface TossUp extends AnyPuzzle {
  readonly kind: 'tossUp';
  /** A tie-break has none. */
  readonly prize: number;
  /** The places in the answer of the letters that are still hidden, the next to turn first. */
  readonly unturned: readonly number[];
  /** The seats that are locked out, or take no part. */
  readonly out: readonly number[];
  /** The bots that have declined to buzz on the board as it stands. */
  readonly waiting: readonly number[];
}

/** Until a category is chosen, `puzzle` is only the first of the choices. */
export interface Bonus extends AnyPuzzle, BonusPlan {
  readonly kind: 'bonus';
  readonly isChosen: boolean;
  /** The player's own letters. They join `called` together, once all four are picked. */
  readonly picks: readonly Letter[];
}

/** One puzzle of the show, of any kind. */
export type Round = SpunRound | TossUp | Bonus;

export function logEvent<Kind extends Round>(round: Kind, details: EventDetails): Kind {
  const { log, seat } = round;
  return { ...round, log: [...log, { ...details, index: log.length, seat }] };
}

export function hasLogged(round: Round, type: EventDetails['type']): boolean {
  return round.log.some((event) => event.type === type);
}

export function maskedPuzzle(round: Round): string {
  const { answer } = round.puzzle;
  if (round.kind === 'tossUp') {
    return [...answer]
      .map((cell, place) => (round.unturned.includes(place) ? BLANK : cell))
      .join('');
  }
  return round.kind === 'bonus' && !round.isChosen
    ? ''
    : maskAnswer(round.alphabet, answer, round.called);
}

function hiddenLetters(round: Round): Letter[] {
  return lettersIn(round.alphabet, round.puzzle.answer).filter(
    (letter) => !round.called.includes(letter),
  );
}

export function countOf(round: Round, letter: Letter): number {
  return lettersIn(round.alphabet, round.puzzle.answer).filter((found) => found === letter).length;
}

export function isBoardFull(round: Round): boolean {
  return hiddenLetters(round).length === 0;
}

export function hasHiddenVowel(round: Round): boolean {
  return hiddenLetters(round).some((letter) => isVowel(round.alphabet, letter));
}

export function canSpin(round: Round): boolean {
  return !hiddenLetters(round).every((letter) => isVowel(round.alphabet, letter));
}

export function moneyOf(round: Round, seat = round.seat): number {
  return round.money[seat] ?? 0;
}

function canBuyVowel(round: Round, seat: number): boolean {
  return hasHiddenVowel(round) && moneyOf(round, seat) >= round.prices.vowel;
}

export function isEveryoneStuck(round: Round): boolean {
  return !canSpin(round) && !round.seats.some((_, seat) => canBuyVowel(round, seat));
}

export function isStalemate(round: Round): boolean {
  return round.stuckTurns >= STUCK_LAPS * round.seats.length;
}

export function isBotsTurn(round: Round): boolean {
  return round.seats[round.seat]?.bot !== undefined;
}

export function landedWedge(round: Round): Wedge | undefined {
  return round.spin ? round.wedges[round.spin.wedge] : undefined;
}

/** What each consonant pays after the latest spin. */
export function consonantValue(round: Round): number {
  const wedge = landedWedge(round);
  return wedge?.kind === 'cash' && 'extra' in round ? wedge.value + round.extra : 0;
}
