import { consonantValue, inDollars, isBotsTurn } from '../../machines/wheel';
import type { Question, Round, RoundMove } from '../../machines/wheel';
import { isYou } from './speech/names';

const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const ACTION_WORDS: Partial<Record<RoundMove['type'], string>> = {
  SPIN: 'spin',
  BUY_VOWEL: 'buy a vowel',
  SOLVE: 'solve',
  PASS: 'pass',
};

const BOT_DOINGS: Record<Question, string> = {
  action: 'thinking…',
  consonant: 'picking a consonant…',
  vowel: 'picking a vowel…',
  answer: 'solving…',
  buzz: 'watching…',
  spin: 'about to spin…',
  letter: 'picking a letter…',
  chance: 'thinking…',
  category: 'picking a category…',
  guess: 'guessing…',
};

function task(round: Round, question: Question, moves: readonly RoundMove[]): string {
  switch (question) {
    case 'action':
      return `${CHOICES.format(moves.flatMap((move) => ACTION_WORDS[move.type] ?? []))}.`;
    case 'consonant':
      return `call a consonant for ${inDollars(consonantValue(round))}.`;
    case 'vowel':
      return `pick a vowel for ${inDollars(round.prices.vowel)}.`;
    case 'answer':
      return 'give the answer.';
    case 'buzz':
      return 'buzz when you know it.';
    case 'spin':
      return 'give the wheel its final spin.';
    case 'letter':
      return 'call any letter.';
    case 'chance':
      return 'solve or pass.';
    case 'category':
      return 'pick a category.';
    case 'guess':
      return 'guess the answer.';
  }
}

function goingOn(round: Round): string {
  const latest = round.story.at(-1);
  switch (latest?.type) {
    case 'spun':
      return 'the wheel is spinning…';
    case 'hit':
      return `${latest.letter} is on the board!`;
    case 'missed':
      return `there is no ${latest.letter}.`;
    case 'bankrupt':
      return 'Bankrupt!';
    case 'lostTurn':
      return 'Lose a Turn.';
    case 'guessedWrong':
      return 'that is not the answer.';
    case 'noVowelsLeft':
      return 'no vowels are left.';
    case 'onlyVowelsLeft':
      return 'only vowels are left.';
    case 'solved':
      return 'solved!';
    case 'unsolved':
      return 'nobody solved it.';
    default:
      return 'get ready…';
  }
}

/** The line that says whose turn it is and what to do. */
export function statusOf(
  round: Round,
  question: Question | undefined,
  moves: readonly RoundMove[],
): string {
  const name = round.seats[round.seat]?.name ?? '';
  const turn = isYou(name) ? 'Your turn' : `${name}’s turn`;
  if (question === undefined) {
    return `${turn}: ${goingOn(round)}`;
  }
  return `${turn}: ${isBotsTurn(round) ? BOT_DOINGS[question] : task(round, question, moves)}`;
}
