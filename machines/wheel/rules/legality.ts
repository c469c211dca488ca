import { CONSONANTS, isVowel, LETTERS, VOWELS } from './letters';
import type { Letter } from './letters';
import { inDollars } from './money';
import type { RoundMove } from './moves';
import { canBuyVowel, canPass, canSpin, hasHiddenVowel, maskedPuzzle, spentLetters } from './round';
import type { Round } from './round';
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

function whyNotSpin(round: Round, speed: number | undefined): string | undefined {
  if (!canSpin(round)) {
    return 'Only vowels are left, so there is no more spinning.';
  }
  return whyTooWeak(speed);
}

function whyTooWeak(speed: number | undefined): string | undefined {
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
    default:
      return 'That belongs to another part of the show.';
  }
}

function whyNotBuzz(round: Round, seat: number): string | undefined {
  const name = round.seats[seat]?.name;
  if (name === undefined) {
    return `There is no seat ${seat}.`;
  }
  return round.kind === 'tossUp' && round.out.includes(seat)
    ? `${name}: out of this toss-up.`
    : undefined;
}

const only = (
  move: RoundMove,
  types: RoundMove['type'][],
  otherwise: string,
): string | undefined => (types.includes(move.type) ? undefined : otherwise);

/** Why a move is no reply to the question, in words for a player; undefined if it is one. */
export function whyIllegal(round: Round, question: Question, move: RoundMove): string | undefined {
  if (move.type === 'CALL' && spentLetters(round).includes(move.letter)) {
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
      if (move.type === 'CALL' && isVowel(move.letter)) {
        return undefined;
      }
      return round.kind === 'bonus'
        ? 'Pick a vowel.'
        : only(move, ['CANCEL'], 'Pick a vowel, or cancel.');
    case 'answer':
      // A buzz cannot be taken back, or it would stop the cells for free.
      return round.kind === 'tossUp'
        ? only(move, ['ANSWER', 'PASS'], 'Give an answer, or give up.')
        : only(move, ['ANSWER', 'CANCEL'], 'Give an answer, or cancel.');
    case 'buzz':
      return move.type === 'BUZZ' ? whyNotBuzz(round, move.seat) : 'Buzz first.';
    case 'spin':
      return move.type === 'SPIN' ? whyTooWeak(move.speed) : 'Give the wheel its final spin first.';
    case 'letter':
      return only(move, ['CALL'], 'Call a letter first. Vowels are free.');
    case 'chance':
      return only(move, ['SOLVE', 'PASS'], 'Solve, or pass.');
    case 'category':
      return move.type === 'PICK' && round.kind === 'bonus' && round.choices[move.place]
        ? undefined
        : 'Pick one of the categories.';
    case 'guess':
      return only(move, ['ANSWER', 'PASS'], 'Guess, or give up.');
  }
}

const callsOf = (letters: readonly Letter[]): RoundMove[] =>
  letters.map((letter) => ({ type: 'CALL', letter }));

/** Any text is an answer. The example is the board as it stands, which gives nothing away. */
export function repliesTo(round: Round, question: Question): RoundMove[] {
  const answer = (): RoundMove => ({ type: 'ANSWER', text: maskedPuzzle(round) });
  const candidates: Record<Question, () => RoundMove[]> = {
    action: () => [{ type: 'SPIN' }, { type: 'BUY_VOWEL' }, { type: 'PASS' }, { type: 'SOLVE' }],
    consonant: () => callsOf(CONSONANTS),
    vowel: () => [...callsOf(VOWELS), { type: 'CANCEL' }],
    answer: () => [answer(), { type: 'CANCEL' }, { type: 'PASS' }],
    buzz: () => round.seats.map((_, seat) => ({ type: 'BUZZ', seat })),
    spin: () => [{ type: 'SPIN' }],
    letter: () => callsOf(LETTERS),
    chance: () => [{ type: 'PASS' }, { type: 'SOLVE' }],
    category: () => [0, 1, 2].map((place) => ({ type: 'PICK', place })),
    guess: () => [{ type: 'PASS' }, answer()],
  };
  return candidates[question]().filter((move) => whyIllegal(round, question, move) === undefined);
}
