/* What each of a seat's choices is worth, with more care than `choicesFor` takes, and of any one move. */
import { isBuilding } from '../../rules/board/board';
import { byId } from '../../rules/board/geometry';
import type { PlayMove } from '../../rules/play-moves';
import type { Position } from '../../rules/position';
import { moveShip } from '../../rules/turn/building';
import { discard, sendPirateToFrame } from '../../rules/turn/robbery';
import { RESOURCES } from '../../rules/vocabulary';
import { withPieceBuilt } from '../fast-path';
import type { Situation } from '../fast-path';
import { addCardPlays, optionOf, traded } from '../options';
import type { Option } from '../options';
import { planOf, plansFrom } from '../plan';
import type { Effort, Plan } from '../plan';
import { alone, bestDiscard } from '../policy';
import type { Choice } from '../policy';
import { byWorth, choicesFor, isPlanning, plansIn } from './choices';
import type { Critic } from './evaluator';
import { plannerFor } from './planner';
import { raidsIn } from './raids';

const CAREFUL: Effort = { width: 3, depth: 6 };
const ONWARD: Effort = { width: 2, depth: 5 };
/** So many ways to begin a turn each get a search of their own. */
const STARTS_FOLLOWED = 6;

export const isSameMove = (one: PlayMove, other: PlayMove): boolean =>
  Object.entries(one).every(([key, value]) =>
    Object.entries(other).some((entry) => entry[0] === key && entry[1] === value),
  );

/** The best way to finish a turn that begins with an option. */
function bestAfter(option: Option, critic: Critic): Choice {
  return byId(plansFrom(planOf(option, critic), plannerFor(critic), ONWARD), 0);
}

/**
 * Self-play seldom ends a turn with a building paid for and unbuilt, so the network overrates that.
 * Waiting is held to be no better than the best such building.
 */
function worthOfWaiting(idle: Plan, plans: readonly Plan[]): number {
  const building = plans.find(
    ({ moves: [move] }) => move?.type === 'BUILD' && isBuilding(move.kind),
  );
  return Math.min(idle.worth, (building?.worth ?? Infinity) - 1);
}

/** The best first. Each begins differently. */
export function weighChoices(situation: Situation, critic: Critic): Choice[] {
  const { position, question } = situation;
  if (question === 'villain') {
    return raidsIn(position, critic, Infinity).map(({ move, worth }) => alone(move, worth));
  }
  if (!isPlanning(situation, critic.seat)) {
    return choicesFor(situation, critic, CAREFUL);
  }
  const plans = plansIn(position, critic, CAREFUL);
  const starts = [...new Set(plans.map(({ start }) => start))];
  return starts
    .map((start, place): Choice => {
      const plan = byId(
        plans.filter((each) => each.start === start),
        0,
      );
      if (start.length === 0) {
        return alone({ type: 'END_TURN' }, worthOfWaiting(plan, plans));
      }
      const first =
        place < STARTS_FOLLOWED &&
        plans.find(({ moves }) => moves.length === start.length && moves[0] === start[0]);
      const deeper = first ? bestAfter(first, critic) : plan;
      return deeper.worth > plan.worth ? deeper : plan;
    })
    .sort(byWorth);
}

function optionFor(position: Position, move: PlayMove, critic: Critic): Option | undefined {
  if (move.type === 'TRADE_BANK') {
    return traded(optionOf(position, []), move.give, move.take);
  }
  if (move.type === 'MOVE_SHIP') {
    return optionOf(moveShip(position, move.from, move.to), [move]);
  }
  return plannerFor(critic)
    .options(position, true)
    .find(({ moves }) => isSameMove(byId(moves, 0), move));
}

/** Some discards, with the best of any that are still owed. */
export function weighDiscards(
  position: Position,
  moves: readonly PlayMove[],
  critic: Critic,
): Choice | undefined {
  const after = moves.reduce(
    (left, move) => (move.type === 'DISCARD' ? discard(left, critic.seat, move.resource) : left),
    position,
  );
  const rest = bestDiscard(after, critic, RESOURCES);
  return rest && { moves: [...moves, ...rest.moves], worth: rest.worth };
}

/** A legal move with the best that could follow it, or undefined if there is nothing to judge. */
export function weighMove(
  situation: Situation,
  move: PlayMove,
  critic: Critic,
): Choice | undefined {
  const { position } = situation;
  if (move.type === 'PIRATE_TO_FRAME') {
    return alone(move, critic.worth(sendPirateToFrame(position)));
  }
  if (isPlanning(situation, critic.seat)) {
    const option = optionFor(position, move, critic);
    return option && bestAfter(option, critic);
  }
  if (situation.question === 'roll') {
    const plays: Option[] = [];
    addCardPlays(plays, position);
    const play = plays.find(({ moves }) => isSameMove(byId(moves, 0), move));
    // Nothing can be bought yet, so the plan only places or picks what the card gives.
    return play && plansFrom(planOf(play, critic), plannerFor(critic), { width: 2, depth: 0 })[0];
  }
  return move.type === 'BUILD'
    ? planOf(optionOf(withPieceBuilt(situation, move), [move]), critic)
    : undefined;
}
