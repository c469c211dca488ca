/* Which moves reply to a round's question. All of it is judged from what everyone can see. */
import { isVowel } from './letters';
import type { Letter } from './letters';
import type { Unit } from './money';
import type { RoundMove } from './moves';
import { spentLetters } from './round-view';
import type { RoundView } from './round-view';
import { MIN_SPIN_SPEED } from './spin';

/** What a round can wait for. The chart's states carry these as tags. */
export const QUESTIONS = [
  'action',
  'consonant',
  'vowel',
  'answer',
  'buzz',
  'spin',
  'letter',
  'chance',
  'category',
  'guess',
] as const;
export type Question = (typeof QUESTIONS)[number];

export type Illegality =
  /** The move is of a kind that does not reply to this question. */
  | { readonly code: 'noReply'; readonly question: Question; readonly kind: RoundView['kind'] }
  | { readonly code: 'alreadyCalled' | 'notAConsonant' | 'notALetter'; readonly letter: Letter }
  | { readonly code: 'cannotAffordVowel'; readonly price: number; readonly unit: Unit }
  | {
      readonly code:
        | 'onlyVowelsLeft'
        | 'noVowelsLeft'
        | 'tooGentle'
        | 'cannotPass'
        | 'spinFirst'
        | 'buyFirst'
        | 'solveFirst'
        | 'nothingToCancel'
        | 'noHunch';
    };

function whyTooGentle(speed: number | undefined): Illegality | undefined {
  return speed !== undefined && Math.abs(speed) < MIN_SPIN_SPEED
    ? { code: 'tooGentle' }
    : undefined;
}

function whyNotSpin(round: RoundView): Illegality | undefined {
  return round.areConsonantsGone ? { code: 'onlyVowelsLeft' } : undefined;
}

function whyNotBuy({
  areVowelsGone,
  money,
  seat,
  vowelPrice,
  unit,
}: RoundView): Illegality | undefined {
  if (areVowelsGone) {
    return { code: 'noVowelsLeft' };
  }
  return (money[seat] ?? 0) < vowelPrice
    ? { code: 'cannotAffordVowel', price: vowelPrice, unit }
    : undefined;
}

function whyNotAct(round: RoundView, move: RoundMove): Illegality | undefined {
  switch (move.type) {
    case 'SPIN':
      return whyNotSpin(round) ?? whyTooGentle(move.speed);
    case 'BUY_VOWEL':
      return whyNotBuy(round);
    case 'SOLVE':
      return undefined;
    case 'PASS':
      return whyNotSpin(round) && whyNotBuy(round) ? undefined : { code: 'cannotPass' };
    case 'CALL':
      return isVowel(round.alphabet, move.letter)
        ? (whyNotBuy(round) ?? { code: 'buyFirst' })
        : (whyNotSpin(round) ?? { code: 'spinFirst' });
    case 'ANSWER':
      return { code: 'solveFirst' };
    case 'CANCEL':
      return { code: 'nothingToCancel' };
    default:
      return { code: 'noReply', question: 'action', kind: round.kind };
  }
}

/** Why a move is no reply to the question; undefined if it is one. */
export function whyIllegal(
  round: RoundView,
  question: Question,
  move: RoundMove,
): Illegality | undefined {
  const noReply: Illegality = { code: 'noReply', question, kind: round.kind };
  const unless = (...types: RoundMove['type'][]): Illegality | undefined =>
    types.includes(move.type) ? undefined : noReply;

  if (move.type === 'ANSWER' && move.text === null && !round.mayHaveHunch) {
    return { code: 'noHunch' };
  }
  if (move.type === 'CALL' && !round.alphabet.letters.includes(move.letter)) {
    return { code: 'notALetter', letter: move.letter };
  }
  if (move.type === 'CALL' && spentLetters(round).includes(move.letter)) {
    return { code: 'alreadyCalled', letter: move.letter };
  }
  switch (question) {
    case 'action':
      return whyNotAct(round, move);
    case 'consonant':
      return move.type === 'CALL' && isVowel(round.alphabet, move.letter)
        ? { code: 'notAConsonant', letter: move.letter }
        : unless('CALL');
    case 'vowel':
      if (move.type === 'CALL' && isVowel(round.alphabet, move.letter)) {
        return undefined;
      }
      return round.bonus ? noReply : unless('CANCEL');
    case 'answer':
      // A buzz cannot be taken back, or it would stop the cells for free.
      return unless('ANSWER', round.tossUp ? 'PASS' : 'CANCEL');
    case 'buzz':
      return unless('BUZZ');
    case 'spin':
      return move.type === 'SPIN' ? whyTooGentle(move.speed) : noReply;
    case 'letter':
      return unless('CALL');
    case 'chance':
      return unless('SOLVE', 'PASS');
    case 'category':
      return move.type === 'PICK' && round.bonus?.categories[move.place] !== undefined
        ? undefined
        : noReply;
    case 'guess':
      return unless('ANSWER', 'PASS');
  }
}

/** A seat's replies. Any text is an answer, and the example of one is the board as it stands. */
export function repliesTo(round: RoundView, question: Question, seat: number): RoundMove[] {
  const answer: RoundMove = { type: 'ANSWER', text: round.mayHaveHunch ? null : round.board };
  const calls = (): RoundMove[] =>
    [...round.alphabet.letters].map((letter) => ({ type: 'CALL', letter }));
  const candidates: Record<Question, () => RoundMove[]> = {
    action: () => [{ type: 'SPIN' }, { type: 'BUY_VOWEL' }, { type: 'PASS' }, { type: 'SOLVE' }],
    consonant: calls,
    vowel: () => [...calls(), { type: 'CANCEL' }],
    answer: () => [answer, { type: 'CANCEL' }, { type: 'PASS' }],
    buzz: () => [{ type: 'BUZZ', seat }],
    spin: () => [{ type: 'SPIN' }],
    letter: calls,
    chance: () => [{ type: 'PASS' }, { type: 'SOLVE' }],
    category: () => [0, 1, 2].map((place) => ({ type: 'PICK', place })),
    guess: () => [{ type: 'PASS' }, answer],
  };
  return candidates[question]().filter((move) => whyIllegal(round, question, move) === undefined);
}
