import { listText } from '../../../machines/kit';
import { inWords } from '../../../machines/wheel';
import type {
  Question,
  RoundEvent,
  RoundView,
  WheelMove,
  WheelView,
} from '../../../machines/wheel';
import { isYou } from './names';

/** A buzz is nobody's turn. */
type TurnQuestion = Exclude<Question, 'buzz'>;

const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const ACTION_WORDS: Partial<Record<WheelMove['type'], string>> = {
  SPIN: 'spin',
  BUY_VOWEL: 'buy a vowel',
  SOLVE: 'solve',
  PASS: 'pass',
};

const OTHERS_DOINGS: Record<TurnQuestion, string> = {
  action: 'thinking…',
  consonant: 'picking a consonant…',
  vowel: 'picking a vowel…',
  answer: 'solving…',
  spin: 'taking the final spin…',
  letter: 'picking a letter…',
  chance: 'thinking…',
  category: 'picking a card…',
  guess: 'guessing…',
};

const SETBACKS: readonly RoundEvent['type'][] = [
  'missed',
  'bankrupt',
  'lostTurn',
  'guessedWrong',
  'passed',
];

function task(round: RoundView, question: TurnQuestion, moves: readonly WheelMove[]): string {
  switch (question) {
    case 'action':
      return `${CHOICES.format(moves.flatMap((move) => ACTION_WORDS[move.type] ?? []))}.`;
    case 'consonant':
      return round.bonus
        ? `call consonant ${round.bonus.picks.length + 1} of 3.`
        : `call a consonant for ${inWords(round.value, round.unit)}.`;
    case 'vowel':
      return round.bonus
        ? 'pick a vowel.'
        : `pick a vowel for ${inWords(round.vowelPrice, round.unit)}.`;
    case 'answer':
      return 'give the answer.';
    case 'spin':
      return 'give the wheel its final spin.';
    case 'letter':
      return `call any letter. Consonants pay ${inWords(round.value, round.unit)}.`;
    case 'chance':
      return 'solve, or pass.';
    case 'category':
      return round.bonus?.choiceCount === 1 ? 'turn the card.' : 'pick a card.';
    case 'guess':
      return 'guess as often as you like.';
  }
}

function goingOn(round: RoundView): string {
  const latest = round.log.at(-1);
  switch (latest?.type) {
    case 'spun':
      return 'the wheel is spinning…';
    case 'hit':
      return `${latest.letter} is on the board!`;
    case 'wonPrize':
      return `that wins “${latest.text}”!`;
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
    case 'passed':
      return 'no answer.';
    case 'lettersGiven':
      return `${listText([...round.alphabet.given]) || 'no letters'} come free.`;
    case 'picksShown':
      return 'here come the four letters…';
    default:
      return 'get ready…';
  }
}

/** The line that says whose turn it is and what to do. */
export function statusOf({ seats, question, moves, plan }: WheelView, round: RoundView): string {
  if (question === 'buzz') {
    return moves.length > 0 ? 'Buzz as soon as you know it!' : 'The cells are turning…';
  }
  const latest = round.log.at(-1)?.type;
  if (latest === 'tossUpOpened' || latest === 'tieBreakOpened') {
    return 'Hands on buzzers…';
  }
  if (latest === 'unsolved') {
    return 'Nobody wins this one.';
  }
  if (latest === 'bonusLost') {
    return 'No prize this time.';
  }
  const name = seats[round.seat]?.name ?? '';
  if (latest === 'solved') {
    return `${name} solved it!`;
  }
  const turn = isYou(name) ? 'Your turn' : `${name}’${name.endsWith('s') ? '' : 's'} turn`;
  if (plan.isSpoken && (question === 'answer' || question === 'guess') && !seats[round.seat]?.bot) {
    return `${turn}: say the answer aloud.`;
  }
  if (question === null) {
    return `${turn}${latest && SETBACKS.includes(latest) ? ' ends' : ''}: ${goingOn(round)}`;
  }
  return `${turn}: ${seats[round.seat]?.bot || moves.length === 0 ? OTHERS_DOINGS[question] : task(round, question, moves)}`;
}
