import type { BotTurn } from '../../kit';
import { repliesTo } from '../rules/legality';
import type { Question } from '../rules/legality';
import type { Letter } from '../rules/letters';
import type { RoundMove } from '../rules/moves';
import { maskedPuzzle } from '../rules/round';
import type { Round } from '../rules/round';
import type { BotProfile } from '../rules/setup';

/** What anyone in the studio can see and has heard. */
export interface BotView {
  readonly profile: BotProfile;
  readonly question: Question;
  readonly category: string;
  /** The puzzle with `_` for each hidden letter. */
  readonly board: string;
  readonly called: readonly Letter[];
  readonly wrongGuesses: readonly string[];
  readonly seat: number;
  readonly money: readonly number[];
}

/** Milliseconds that a bot seems to think. */
const PAUSES: Record<Question, number> = {
  action: 1000,
  consonant: 1100,
  vowel: 900,
  answer: 1500,
};

export function botTurnFor(round: Round, question: Question): BotTurn<BotView, RoundMove> {
  const { name, bot: profile } = round.seats[round.seat] ?? {};
  // A bot that could cancel might change its mind for ever.
  const moves = repliesTo(round, question).filter((move) => move.type !== 'CANCEL');
  const [fallback] = moves;
  if (name === undefined || profile === undefined || fallback === undefined) {
    throw new Error(`Seat ${round.seat} has no bot with a move to make.`);
  }
  const view: BotView = {
    profile,
    question,
    category: round.puzzle.category,
    board: maskedPuzzle(round),
    called: round.called,
    wrongGuesses: round.story.flatMap((past) => (past.type === 'guessedWrong' ? past.guess : [])),
    seat: round.seat,
    money: round.money,
  };
  return { bot: name, view, moves, fallback, pause: PAUSES[question] };
}
