import { createRandom } from '../../kit';
import type { Random } from '../../kit';
import { ENGLISH, PLAIN_ENGLISH } from '../languages/alphabets';
import type { Alphabet } from '../rules/alphabet';
import { isRightAnswer } from '../rules/judging';
import { BLANK, hiddenShare, isVowel } from '../rules/letters';
import type { RoundMove } from '../rules/moves';
import { SKILLS, TEMPERS } from './character';
import type { Skill, Temper } from './character';
import { byFrequency, readBoard, readByHunch } from './read-board';
import type { Reading } from './read-board';
import type { BotView } from './view';
import type { WordModel } from './words/model';

interface Turn extends Skill, Temper {
  readonly view: BotView;
  readonly alphabet: Alphabet;
  readonly moves: readonly RoundMove[];
  readonly random: Random;
  /** The costly part, which many decisions do without. */
  read(): Reading;
}

/** A careless call is any of this many common letters. */
const CARELESS_CHOICES = 10;
/** A consonant this likely is worth spinning for. */
const SAFE_CALL = 0.9;

const offered = ({ moves }: Turn, type: RoundMove['type']): RoundMove | undefined =>
  moves.find((move) => move.type === type);

/** The guesses that have not been tried, which share the chance of those that were wrong. */
function withoutWrong(reading: Reading<string>, wrongGuesses: readonly string[]): Reading {
  const wrong = reading.guesses.filter(({ text }) =>
    wrongGuesses.some((guess) => isRightAnswer(PLAIN_ENGLISH, guess, text)),
  );
  const left = 1 - wrong.reduce((sum, { confidence }) => sum + confidence, 0);
  const guesses = reading.guesses
    .filter((guess) => !wrong.includes(guess))
    .map(({ text, confidence }) => ({ text, confidence: confidence / Math.max(left, 0.5) }));
  return { ...reading, guesses };
}

function chooseAction(turn: Turn): RoundMove {
  const { view, mostHidden, solvesAt, buysAt, contentWith } = turn;
  const spin = offered(turn, 'SPIN');
  const buy = offered(turn, 'BUY_VOWEL');
  const maySolve = hiddenShare(view.board) <= mostHidden;
  if (spin && !buy && !maySolve) {
    return spin;
  }
  const { letters, guesses } = turn.read();
  const confidence = guesses[0]?.confidence ?? 0;
  const open = letters.filter(({ letter }) => !view.called.includes(letter));
  const vowelChance = open.find(({ letter }) => isVowel(turn.alphabet, letter))?.chance ?? 0;
  const consonantChance = open.find(({ letter }) => !isVowel(turn.alphabet, letter))?.chance ?? 0;

  if (maySolve && confidence >= solvesAt) {
    const wantsMore = (view.money[view.seat] ?? 0) < contentWith && consonantChance >= SAFE_CALL;
    return spin && wantsMore ? spin : { type: 'SOLVE' };
  }
  if (buy && (!spin || (confidence < solvesAt && vowelChance >= buysAt))) {
    return buy;
  }
  // A guess costs no more than a pass does.
  return spin ?? { type: guesses.length > 0 ? 'SOLVE' : 'PASS' };
}

function chooseLetter(turn: Turn): RoundMove {
  const isSlip = turn.random.float() < turn.slips;
  const ranked = (isSlip ? byFrequency(turn.alphabet) : turn.read()).letters.flatMap(({ letter }) =>
    turn.moves.filter((move) => move.type === 'CALL' && move.letter === letter),
  );
  return turn.random.pick(ranked.slice(0, isSlip ? CARELESS_CHOICES : 1));
}

function chooseAnswer(turn: Turn): RoundMove {
  const [guess] = turn.read().guesses;
  return guess
    ? { type: 'ANSWER', text: guess.text }
    : (offered(turn, 'PASS') ?? { type: 'ANSWER', text: turn.view.board.replaceAll(BLANK, '?') });
}

/** A wrong answer locks it out, so it needs the confidence to solve. */
function chooseBuzz(turn: Turn): RoundMove {
  const isReady =
    hiddenShare(turn.view.board) <= turn.mostHiddenToBuzz &&
    turn.random.float() < turn.reflexes &&
    (turn.read().guesses[0]?.confidence ?? 0) >= turn.solvesAt;
  return isReady ? { type: 'BUZZ', seat: turn.view.seat } : { type: 'WAIT' };
}

/** After the final spin the turn ends either way, so a fair guess is worth making. */
function chooseChance(turn: Turn): RoundMove {
  const isReady =
    hiddenShare(turn.view.board) <= turn.mostHidden &&
    (turn.read().guesses[0]?.confidence ?? 0) >= turn.solvesAt / 2;
  return { type: isReady ? 'SOLVE' : 'PASS' };
}

/**
 * A bot's move, from nothing but what it is handed. The same arguments give the same move. Without
 * a word model it calls letters by their frequency, and never guesses at English.
 */
export function chooseMove(
  view: BotView,
  moves: readonly RoundMove[],
  seed: number,
  model?: WordModel,
): RoundMove {
  const skill = SKILLS[view.profile.difficulty];
  const turn: Turn = {
    ...skill,
    ...TEMPERS[view.profile.personality],
    view,
    moves,
    random: createRandom(seed),
    alphabet: view.alphabet ?? ENGLISH,
    read() {
      if (view.alphabet) {
        return readByHunch(view.alphabet, view.board);
      }
      return model
        ? withoutWrong(readBoard(view, model, skill.vocabulary), view.wrongGuesses)
        : byFrequency(ENGLISH);
    },
  };
  switch (view.question) {
    case 'action':
      return chooseAction(turn);
    case 'consonant':
    case 'vowel':
    case 'letter':
      return chooseLetter(turn);
    case 'answer':
      return chooseAnswer(turn);
    case 'guess':
      return offered(turn, 'ANSWER') ? chooseAnswer(turn) : { type: 'PASS' };
    case 'buzz':
      return chooseBuzz(turn);
    case 'chance':
      return chooseChance(turn);
    case 'spin':
    case 'category':
      return turn.random.pick(moves);
  }
}
