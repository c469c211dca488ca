import type { BotTurn } from '../../kit';
import type { Alphabet } from '../rules/alphabet';
import { playsByHunch } from '../rules/hunch';
import { repliesTo } from '../rules/legality';
import type { Question } from '../rules/legality';
import type { RoundMove } from '../rules/moves';
import type { Round } from '../rules/round';
import { roundViewOf } from '../rules/round-view';
import type { RoundView } from '../rules/round-view';
import type { BotProfile } from '../rules/setup';

type Seen = 'kind' | 'category' | 'board' | 'called' | 'wrongGuesses' | 'money' | 'value';

/** The part of the public view that a bot plays by, with who it is and what it is asked. */
export interface BotView extends Pick<RoundView, Seen> {
  readonly profile: BotProfile;
  readonly question: Question;
  readonly seat: number;
  /** Only outside English. */
  readonly alphabet?: Alphabet;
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

function movesFor(round: RoundView, question: Question, seat: number): RoundMove[] {
  const replies = repliesTo(round, question, seat);
  if (question === 'buzz') {
    return [{ type: 'WAIT' }, ...replies];
  }
  if (
    question === 'guess' &&
    (playsByHunch(round.alphabet) ? !round.mayHaveHunch : round.wrongGuesses.length >= MOST_GUESSES)
  ) {
    return [{ type: 'PASS' }];
  }
  // A bot that could cancel might change its mind for ever.
  return replies.filter((move) => move.type !== 'CANCEL');
}

export function botRequestFor(
  seen: RoundView,
  question: Question,
  seat: number,
  profile: BotProfile,
): { view: BotView; moves: RoundMove[] } {
  // A bot's chance is seeded from this as text, so the order of its keys is part of how it plays.
  const view: BotView = {
    profile,
    kind: seen.kind,
    question,
    category: seen.category,
    board: seen.board,
    called: seen.called,
    wrongGuesses: seen.wrongGuesses,
    seat,
    money: seen.money,
    value: seen.value,
    ...(playsByHunch(seen.alphabet) && { alphabet: seen.alphabet }),
  };
  return { view, moves: movesFor(seen, question, seat) };
}

/** Null if a person has the seat. */
export function botTurnFor(
  round: Round,
  question: Question,
  seat: number,
): BotTurn<BotView, RoundMove> | null {
  const occupant = round.seats[seat];
  if (!occupant?.bot) {
    return null;
  }
  const { view, moves } = botRequestFor(roundViewOf(round), question, seat, occupant.bot);
  const [fallback] = moves;
  if (fallback === undefined) {
    throw new Error(`The bot in seat ${seat} has no move to make.`);
  }
  return { seat, bot: occupant.name, view, moves, fallback, pause: PAUSES[question] };
}
