import type { BotTurn } from '../../kit';
import { repliesTo } from '../rules/legality';
import type { Question } from '../rules/legality';
import type { Letter } from '../rules/letters';
import type { RoundMove } from '../rules/moves';
import { consonantValue, maskedPuzzle, wrongGuessesOf } from '../rules/round';
import type { Round } from '../rules/round';
import type { BotProfile } from '../rules/setup';

/** What anyone in the studio can see and has heard. */
export interface BotView {
  readonly profile: BotProfile;
  readonly kind: Round['kind'];
  readonly question: Question;
  /** Empty while the bonus round's is still to be picked. */
  readonly category: string;
  /** The puzzle with `_` for each hidden letter. */
  readonly board: string;
  /** The letters that are not hidden anywhere. A toss-up has none. */
  readonly called: readonly Letter[];
  readonly wrongGuesses: readonly string[];
  readonly seat: number;
  readonly money: readonly number[];
  /** What a consonant pays after the latest spin. */
  readonly value: number;
}

/** Milliseconds that a bot seems to think. */
const PAUSES: Record<Question, number> = {
  action: 1000,
  consonant: 1100,
  vowel: 900,
  answer: 1500,
  buzz: 0,
  spin: 1200,
  letter: 1100,
  chance: 900,
  category: 1500,
  guess: 3000,
};

/** With the clock off, nothing else would end a bot's bonus round. */
const MOST_GUESSES = 6;

function movesFor(round: Round, question: Question, seat: number): RoundMove[] {
  if (question === 'buzz') {
    return [{ type: 'WAIT' }, { type: 'BUZZ', seat }];
  }
  if (question === 'guess' && wrongGuessesOf(round).length >= MOST_GUESSES) {
    return [{ type: 'PASS' }];
  }
  // A bot that could cancel might change its mind for ever.
  return repliesTo(round, question).filter((move) => move.type !== 'CANCEL');
}

export function botTurnFor(
  round: Round,
  question: Question,
  seat = round.seat,
): BotTurn<BotView, RoundMove> {
  const { name, bot: profile } = round.seats[seat] ?? {};
  const moves = movesFor(round, question, seat);
  const [fallback] = moves;
  if (name === undefined || profile === undefined || fallback === undefined) {
    throw new Error(`Seat ${seat} has no bot with a move to make.`);
  }
  const view: BotView = {
    profile,
    kind: round.kind,
    question,
    category: question === 'category' ? '' : round.puzzle.category,
    board: maskedPuzzle(round),
    called: round.called,
    wrongGuesses: wrongGuessesOf(round),
    seat,
    money: round.money,
    value: consonantValue(round),
  };
  return { bot: name, view, moves, fallback, pause: PAUSES[question] };
}
