/* Plans the rest of a turn, trades, builds and cards together, by a beam search. */
import { countCards } from '../rules/cards';
import type { PlayMove } from '../rules/play-moves';
import { hasWon } from '../rules/points';
import { playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { WIN } from './appraisal';
import type { Judge } from './appraisal';
import { debtOf, optionsIn } from './options';
import type { Option } from './options';

/** A search costs about `width` × `depth` lists of options, whatever the machine. */
export interface Effort {
  readonly width: number;
  readonly depth: number;
}

export interface Plan extends Option {
  readonly worth: number;
  /** The moves of its first option. Plans that share them are one choice. */
  readonly start: readonly PlayMove[];
}

/** What a search for a plan needs of a bot. */
export interface Planner {
  worth(position: Position): number;
  options(position: Position, isFirst: boolean): Option[];
}

/** No heap of chances comes near it. */
export const SURE_WIN = 100 * WIN;
/** Of two ways to one result the shorter wins, and a ship does not move for nothing. */
const COST_OF_A_MOVE = 0.05;
/** A plan that still has a free piece to place would otherwise fall out of the beam. */
const HOPE_OF_A_FREE_LINK = 15;

export function planOf(option: Option, judge: Pick<Planner, 'worth'>, before?: Plan): Plan {
  const { position } = option;
  const moves = before ? [...before.moves, ...option.moves] : option.moves;
  const hope = (before?.hope ?? 0) + option.hope;
  const worth =
    judge.worth(position) + (hasWon(position) ? SURE_WIN : hope) - COST_OF_A_MOVE * moves.length;
  return {
    moves,
    position,
    hope,
    worth,
    start: before?.start.length ? before.start : option.moves,
  };
}

export const bestFirst = (one: Plan, other: Plan): number => other.worth - one.worth;

const promiseOf = ({ worth, position }: Plan): number =>
  worth + HOPE_OF_A_FREE_LINK * position.turn.freeLinks;

/** The same things in another order give the same worth and hand, and would crowd the beam. */
function isRepeat(plan: Plan, other: Plan): boolean {
  return (
    Math.abs(plan.worth - other.worth) < 1e-9 &&
    countCards(playerAt(plan.position).hand) === countCards(playerAt(other.position).hand)
  );
}

function narrowed(plans: Plan[], width: number): Plan[] {
  const beam: Plan[] = [];
  for (const plan of plans.sort((one, other) => promiseOf(other) - promiseOf(one))) {
    if (
      beam.length < width &&
      !hasWon(plan.position) &&
      !beam.some((other) => isRepeat(plan, other))
    ) {
      beam.push(plan);
    }
  }
  return beam;
}

/** Every finished plan that was looked at of those that go on from one, the best first. */
export function plansFrom(root: Plan, planner: Planner, { width, depth }: Effort): Plan[] {
  const finished = debtOf(root.position) ? [] : [root];
  let beam = [root];
  for (let step = 0; beam.length > 0; step += 1) {
    const longer: Plan[] = [];
    for (const plan of beam.filter((each) => step < depth || debtOf(each.position))) {
      for (const option of planner.options(plan.position, step === 0)) {
        longer.push(planOf(option, planner, plan));
      }
    }
    finished.push(...longer.filter(({ position }) => !debtOf(position) || hasWon(position)));
    beam = narrowed(longer, width);
  }
  return finished.sort(bestFirst);
}

/** A plan with no moves ends the turn. */
export function planTurn(position: Position, judge: Judge, effort: Effort): Plan[] {
  const options: Planner['options'] = (each, isFirst) => optionsIn(each, judge, isFirst);
  const idle = planOf({ moves: [], position, hope: 0 }, judge);
  return plansFrom(idle, { worth: judge.worth, options }, effort);
}
