/* A planning bot's answers to every question but an offer, ranked by its judge. */
import type { Random } from '../../kit';
import type { Situation } from './fast-path';
import { countCards } from '../rules/cards';
import { belongsTo } from '../rules/board/board';
import { geometryOf } from '../rules/board/geometry';
import { legalMovesFor } from '../rules/legal-moves';
import type { PlayMove } from '../rules/play-moves';
import { colourOf, playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { discard } from '../rules/turn/robbery';
import { RESOURCES } from '../rules/vocabulary';
import type { Resource } from '../rules/vocabulary';
import type { Judge } from './appraisal';
import { answersTo, knightOption } from './options';
import { bestFirst, planOf, planTurn } from './plan';
import type { Effort, Plan } from './plan';
import { raidsFor, worthOfRobbing } from './robbing';

/** A move, with those that are meant to follow it. Worths compare only within one list. */
export interface Choice {
  readonly moves: readonly PlayMove[];
  readonly worth: number;
}

/** The sets of cards to try grow steeply, so a huge hand first loses what it has most of. */
const MOST_DISCARDS_WEIGHED = 6;

export const alone = (move: PlayMove, worth = 0): Choice => ({ moves: [move], worth });

/** The best, if each is taken for up to `doubt` more than it is worth. */
export function doubtedBest(choices: readonly Choice[], doubt: number, random: Random): Choice {
  return choices
    .map((choice) => ({ choice, worth: choice.worth + doubt * random.float() }))
    .reduce((top, each) => (each.worth > top.worth ? each : top)).choice;
}

/** The best plan for each way to begin. */
export function choicesOf(plans: readonly Plan[]): Choice[] {
  const starts = new Set<readonly PlayMove[]>();
  return plans
    .filter(({ start }) => !starts.has(start) && starts.add(start))
    .map((plan) => (plan.moves.length > 0 ? plan : alone({ type: 'END_TURN' }, plan.worth)));
}

/** A knight goes before the roll if it frees a hex, or if the card that it steals is safe from a seven. */
function beforeRoll(position: Position, judge: Judge): Choice[] {
  const roll = alone({ type: 'ROLL' });
  const knight = knightOption(position, judge);
  if (!knight) {
    return [roll];
  }
  const { board, house } = position;
  const isBlocked = geometryOf(board.grid).hexes[board.robber ?? -1]?.corners.some((corner) =>
    belongsTo(board.buildings[corner], colourOf(judge.seat)),
  );
  const hasBetterCard = playerAt(position).developments.some(
    (card) => card !== 'knight' && card !== 'point',
  );
  const isTimely =
    isBlocked || (!hasBetterCard && countCards(playerAt(position).hand) !== house.discardLimit);
  const gain = planOf(knight, judge).worth - judge.worth(position);
  return isTimely && gain > 0 ? [{ moves: knight.moves, worth: gain }, roll] : [roll];
}

/** Tries every set of cards that could go, as a card at a time would break up a city's price. */
export function bestDiscard(
  position: Position,
  judge: Pick<Judge, 'seat' | 'worth'>,
  kinds: readonly Resource[],
): Choice | undefined {
  const { hand, discards } = playerAt(position, judge.seat);
  if (discards === 0) {
    return { moves: [], worth: judge.worth(position) };
  }
  if (discards > MOST_DISCARDS_WEIGHED) {
    const resource = RESOURCES.reduce((most, each) => (hand[each] > hand[most] ? each : most));
    const rest = bestDiscard(discard(position, judge.seat, resource), judge, kinds);
    return rest && { moves: [{ type: 'DISCARD', resource }, ...rest.moves], worth: rest.worth };
  }
  let best: Choice | undefined;
  kinds.forEach((resource, place) => {
    const rest =
      hand[resource] > 0 &&
      bestDiscard(discard(position, judge.seat, resource), judge, kinds.slice(place));
    if (rest && (!best || rest.worth > best.worth)) {
      best = { moves: [{ type: 'DISCARD', resource }, ...rest.moves], worth: rest.worth };
    }
  });
  return best;
}

/** The best first. */
export function choicesIn(
  { position, question }: Situation,
  judge: Judge,
  effort: Effort,
): Choice[] {
  const { seat } = judge;
  switch (question) {
    case 'roll':
      return beforeRoll(position, judge);
    case 'villain':
      return raidsFor(position, judge).map(({ move, worth }) => alone(move, worth));
    case 'victim':
      return position.turn.victims
        .map((from) => alone({ type: 'STEAL', from }, worthOfRobbing(position, from, judge)))
        .sort((one, other) => other.worth - one.worth);
    case 'harbour':
      // Any of the player's buildings gives the same rate.
      return legalMovesFor({ position, offer: null }, question).map((move) => alone(move));
    case 'discard':
      return [bestDiscard(position, judge, RESOURCES) ?? []].flat();
    case 'reply':
    case 'counterReply':
    case undefined:
      return [alone({ type: 'DECLINE' })];
    default: {
      const canBuild = seat === position.seat && position.turn.hasRolled;
      return canBuild
        ? choicesOf(planTurn(position, judge, effort))
        : answersTo(position, question, seat)
            .map((option) => planOf(option, judge))
            .sort(bestFirst);
    }
  }
}
