import { createRandom } from '../../kit';
import type { Random } from '../../kit';
import { BLANK, isSamePhrase } from '../rules/letters';
import type { RoundMove } from '../rules/moves';
import type { Difficulty, Personality } from '../rules/setup';
import { countBlanks } from '../rules/typing';
import { COMMON_WORDS } from './common-words';
import { readBoard } from './read-board';
import type { Reading } from './read-board';
import type { BotView } from './view';

const LETTERS_BY_FREQUENCY = 'ETAOINSHRDLCUMWFGYPBVKJXQZ';

interface Skill {
  /** The share of the word list that it knows. */
  readonly vocabulary: number;
  /** How often it calls a letter without thinking. */
  readonly slips: number;
  /** It does not solve while more than this share of the letters is hidden. */
  readonly mostHidden: number;
}

const SKILLS: Record<Difficulty, Skill> = {
  easy: { vocabulary: 0.35, slips: 0.55, mostHidden: 0.15 },
  normal: { vocabulary: 0.75, slips: 0.2, mostHidden: 0.35 },
  hard: { vocabulary: 1, slips: 0, mostHidden: 0.6 },
};

/** The confidence that it needs to solve, and how often it buys a vowel when it could spin. */
const TEMPERS: Record<Personality, { readonly solvesAt: number; readonly buys: number }> = {
  cautious: { solvesAt: 0.7, buys: 0.8 },
  balanced: { solvesAt: 0.55, buys: 0.6 },
  bold: { solvesAt: 0.4, buys: 0.4 },
};

function chooseAction(
  view: BotView,
  moves: readonly RoundMove[],
  reading: Reading,
  random: Random,
): RoundMove {
  const can = (type: RoundMove['type']): boolean => moves.some((move) => move.type === type);
  const { solvesAt, buys } = TEMPERS[view.profile.personality];
  const hiddenShare = countBlanks(view.board) / view.board.replace(/[^\p{L}_]/gu, '').length;
  const hasGuess =
    !reading.guess.includes(BLANK) &&
    !view.wrongGuesses.some((wrong) => isSamePhrase(wrong, reading.guess));
  const isReady =
    reading.confidence >= solvesAt && hiddenShare <= SKILLS[view.profile.difficulty].mostHidden;

  // A guess costs no more than a pass does.
  if (hasGuess && (isReady || can('PASS'))) {
    return { type: 'SOLVE' };
  }
  if (can('BUY_VOWEL') && (!can('SPIN') || random.float() < buys)) {
    return { type: 'BUY_VOWEL' };
  }
  return { type: can('SPIN') ? 'SPIN' : 'PASS' };
}

function chooseLetter(
  view: BotView,
  moves: readonly RoundMove[],
  reading: Reading,
  random: Random,
): RoundMove {
  const isSlip = random.float() < SKILLS[view.profile.difficulty].slips;
  const ranked = moves
    .filter((move) => move.type === 'CALL')
    .map((move) => {
      const commonness =
        1 - LETTERS_BY_FREQUENCY.indexOf(move.letter) / LETTERS_BY_FREQUENCY.length;
      const promise = isSlip ? 0 : (reading.promise.get(move.letter) ?? 0);
      return { move, score: promise + commonness / 2 };
    })
    .sort((one, other) => other.score - one.score);
  return random.pick(ranked.slice(0, isSlip ? 10 : 1)).move;
}

/** A bot's move, from nothing but what it is handed. The same arguments give the same move. */
export function chooseMove(view: BotView, moves: readonly RoundMove[], seed: number): RoundMove {
  const known = Math.round(COMMON_WORDS.length * SKILLS[view.profile.difficulty].vocabulary);
  const reading = readBoard(view.board, view.called, COMMON_WORDS.slice(0, known));
  const random = createRandom(seed);
  switch (view.question) {
    case 'action':
      return chooseAction(view, moves, reading, random);
    case 'consonant':
    case 'vowel':
    case 'letter':
      return chooseLetter(view, moves, reading, random);
    case 'answer':
      return { type: 'ANSWER', text: reading.guess };
    case 'spin':
    case 'category':
      return random.pick(moves);
    case 'buzz':
    case 'chance':
    case 'guess': {
      const isSure =
        !reading.guess.includes(BLANK) &&
        reading.confidence > 0.5 &&
        !view.wrongGuesses.includes(reading.guess);
      const move = (isSure ? moves.at(-1) : moves[0]) ?? { type: 'PASS' };
      return move.type === 'ANSWER' ? { ...move, text: reading.guess } : move;
    }
  }
}
