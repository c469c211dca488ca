/* A seat's answers to every question but an offer. Each one's worth is its chance of winning, as log odds. */
import { legalMovesFor } from '../../rules/legal-moves';
import type { Position } from '../../rules/position';
import { RESOURCES } from '../../rules/vocabulary';
import type { Situation } from '../fast-path';
import { answersTo, optionOf } from '../options';
import { bestFirst, planOf, plansFrom } from '../plan';
import type { Effort, Plan } from '../plan';
import { alone, bestDiscard, choicesOf } from '../policy';
import type { Choice } from '../policy';
import type { Critic } from './evaluator';
import { knightIn, plannerFor } from './planner';
import { raidsIn, worthAfterRobbing } from './raids';

/** Enough for self-play, and for the rivals in a search. */
export const QUICK: Effort = { width: 1, depth: 4 };

export const byWorth = (one: Choice, other: Choice): number => other.worth - one.worth;

/** The ways to spend the rest of a turn, the best first. */
export function plansIn(position: Position, critic: Critic, effort: Effort): Plan[] {
  return plansFrom(planOf(optionOf(position, []), critic), plannerFor(critic), effort);
}

/** Whether the answer is the first step of a plan for the rest of the seat's turn. */
export const isPlanning = ({ position, question }: Situation, seat: number): boolean =>
  seat === position.seat &&
  position.turn.hasRolled &&
  (question === 'action' || question === 'freeLink' || question === 'pick');

function beforeRoll(position: Position, critic: Critic): Choice[] {
  const knight = knightIn(position, critic);
  const roll = alone({ type: 'ROLL' }, critic.worth(position));
  return knight ? [planOf(knight, critic), roll].sort(byWorth) : [roll];
}

/** The best first. */
export function choicesFor(situation: Situation, critic: Critic, effort: Effort): Choice[] {
  const { position, question } = situation;
  const { seat } = critic;
  switch (question) {
    case 'roll':
      return beforeRoll(position, critic);
    case 'villain':
      return raidsIn(position, critic).map(({ move, worth }) => alone(move, worth));
    case 'victim':
      return position.turn.victims
        .map((from) => alone({ type: 'STEAL', from }, worthAfterRobbing(position, from, critic)))
        .sort(byWorth);
    case 'discard':
      return [bestDiscard(position, critic, RESOURCES) ?? []].flat();
    case 'harbour':
    case 'reply':
    case 'counterReply':
    case undefined:
      return legalMovesFor({ position, offer: null, seat }, question ?? 'reply')
        .slice(0, 1)
        .map((move) => alone(move, critic.worth(position)));
    default:
      return isPlanning(situation, seat)
        ? choicesOf(plansIn(position, critic, effort))
        : answersTo(position, question, seat)
            .map((option) => planOf(option, critic))
            .sort(bestFirst);
  }
}
