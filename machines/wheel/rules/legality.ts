import { CONSONANTS, isVowel, VOWELS } from './letters';
import type { Letter } from './letters';
import { inDollars } from './money';
import type { RoundMove } from './moves';
import { canBuyVowel, canPass, canSpin, hasHiddenVowel, maskedPuzzle } from './round';
import type { Round } from './round';
import { MIN_SPIN_SPEED } from './spin';

/** What a round can wait for. The chart's states carry these as tags. */
export const QUESTIONS = ['action', 'consonant', 'vowel', 'answer'] as const;
export type Question = (typeof QUESTIONS)[number];

function whyNotSpin(round: Round, speed: number | undefined): string | undefined {
  if (!canSpin(round)) {
    return 'Only vowels are left, so there is no more spinning.';
  }
  const isTooWeak = speed !== undefined && Math.abs(speed) < MIN_SPIN_SPEED;
  return isTooWeak ? 'That was too gentle. Flick the wheel harder.' : undefined;
}

function whyNotBuy(round: Round): string | undefined {
  if (canBuyVowel(round)) {
    return undefined;
  }
  return hasHiddenVowel(round)
    ? `A vowel costs ${inDollars(round.prices.vowel)} of this round's money.`
    : 'There are no vowels left to buy.';
}

function whyNotAct(round: Round, move: RoundMove): string | undefined {
  switch (move.type) {
    case 'SPIN':
      return whyNotSpin(round, move.speed);
    case 'BUY_VOWEL':
      return whyNotBuy(round);
    case 'SOLVE':
      return undefined;
    case 'PASS':
      return canPass(round) ? undefined : 'You may pass only when you can neither spin nor buy.';
    case 'CALL':
      return isVowel(move.letter)
        ? (whyNotBuy(round) ?? 'Choose Buy Vowel first.')
        : (whyNotSpin(round, undefined) ?? 'Spin the wheel first.');
    case 'ANSWER':
      return 'Choose Solve first.';
    case 'CANCEL':
      return 'There is nothing to cancel.';
  }
}

/** Why a move is no reply to the question, in words for a player; undefined if it is one. */
export function whyIllegal(round: Round, question: Question, move: RoundMove): string | undefined {
  if (move.type === 'CALL' && round.called.includes(move.letter)) {
    return `${move.letter} has already been called.`;
  }
  switch (question) {
    case 'action':
      return whyNotAct(round, move);
    case 'consonant':
      if (move.type !== 'CALL') {
        return 'Call a consonant first.';
      }
      return isVowel(move.letter) ? `${move.letter} is a vowel. Call a consonant.` : undefined;
    case 'vowel':
      return move.type === 'CANCEL' || (move.type === 'CALL' && isVowel(move.letter))
        ? undefined
        : 'Pick a vowel, or cancel.';
    case 'answer':
      return move.type === 'CANCEL' || move.type === 'ANSWER'
        ? undefined
        : 'Give an answer, or cancel.';
  }
}

const callsOf = (letters: readonly Letter[]): RoundMove[] =>
  letters.map((letter) => ({ type: 'CALL', letter }));

/** Any text is an answer. The example is the board as it stands, which gives nothing away. */
export function repliesTo(round: Round, question: Question): RoundMove[] {
  const candidates: Record<Question, RoundMove[]> = {
    action: [{ type: 'SPIN' }, { type: 'BUY_VOWEL' }, { type: 'PASS' }, { type: 'SOLVE' }],
    consonant: callsOf(CONSONANTS),
    vowel: [...callsOf(VOWELS), { type: 'CANCEL' }],
    answer: [{ type: 'ANSWER', text: maskedPuzzle(round) }, { type: 'CANCEL' }],
  };
  return candidates[question].filter((move) => whyIllegal(round, question, move) === undefined);
}
