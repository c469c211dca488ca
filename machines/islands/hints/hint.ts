/* The move that `expert` would make for a person, and the next best. It knows no more than they do. */
import { createRandom, seedFromText } from '../../kit';
import { chanceOfWorth } from '../bots/expert/evaluator';
import { expertChoices } from '../bots/expert/expert';
import { SURE_WIN } from '../bots/plan';
import type { Choice } from '../bots/policy';
import { byId } from '../rules/board/geometry';
import type { PlayMove } from '../rules/play-moves';
import type { HintRequest } from './reasons';
import { wordsFor } from './words';

export interface Advice {
  readonly move: PlayMove;
  /** The moves planned after it, such as the rest of a discard. */
  readonly later: readonly PlayMove[];
  /** What to do, and why: a short sentence each. */
  readonly advice: string;
  readonly reason: string;
  /** The seat's chance of winning after it. */
  readonly chance: number;
}

export interface Hint extends Advice {
  /** The next best choices, the best first. Each begins with another move. */
  readonly others: readonly Advice[];
}

const OTHERS_SHOWN = 2;

export function adviceOn(request: HintRequest, { moves, worth }: Choice): Advice {
  const [move, later] = [byId(moves, 0), moves.slice(1)];
  const [advice, reason] = wordsFor(request, move, later);
  const winning = later.length === 0 ? 'It wins the game.' : 'It leads to a win in this turn.';
  return {
    move,
    later,
    advice,
    reason: worth > SURE_WIN / 2 ? winning : reason,
    chance: chanceOfWorth(worth),
  };
}

export function hintFor(request: HintRequest): Hint {
  const { view } = request;
  const choices = expertChoices(view, createRandom(seedFromText(JSON.stringify(view))));
  const firstMoves = choices.map(({ moves }) => JSON.stringify(moves[0]));
  const [best, ...others] = choices
    .filter((_, place) => firstMoves.indexOf(byId(firstMoves, place)) === place)
    .slice(0, 1 + OTHERS_SHOWN)
    .map((choice) => adviceOn(request, choice));
  if (!best) {
    throw new RangeError('there is no move to make');
  }
  return { ...best, others };
}
