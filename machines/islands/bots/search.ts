/*
 * What `hard` adds to a plan: it plays each close choice on, through the others' turns and its own
 * next one, in many worlds that differ in the dice, the hidden cards and the fog.
 */
import { createRandom } from '../../kit';
import type { Random } from '../../kit';
import { advance, isOpening } from './fast-path';
import type { Situation } from './fast-path';
import type { Chance } from '../charts/steps';
import { byId } from '../rules/board/geometry';
import { whyIllegal } from '../rules/legality';
import { moverOf, moversOf } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import { boardPoints } from '../rules/points';
import { colourOf } from '../rules/position';
import { judgeFor, WIN } from './appraisal';
import type { Judge } from './appraisal';
import { guessPosition } from './guess';
import type { Effort } from './plan';
import { choicesIn } from './policy';
import type { Choice } from './policy';
import type { BotView } from '../rules/bot-view';

export interface SearchEffort {
  /** How many choices are played on, of those within `margin` of the best. */
  readonly choices: number;
  readonly margin: number;
  /** How many worlds each round tries, before it drops the worse half of the choices. */
  readonly worlds: number;
}

const QUICK: Effort = { width: 1, depth: 2 };
/** The share of a verdict that stays with the plan's own worth, which has no sampling noise. */
const TRUST_IN_PLAN = 0.4;

/** With a stream for the dice alone, every choice meets the same rolls, whatever is stolen. */
export function chanceFrom(seed: number): Chance {
  const [dice, loot] = [createRandom(seed), createRandom(seed + 1)];
  return { int: dice.int, pick: loot.pick };
}

function verdictOn({ position, question }: Situation, judge: Judge): number {
  const hasLost = question === undefined && position.seat !== judge.seat;
  return judge.threats.reduce(
    (worth, threat, rival) =>
      worth - threat * judge.weights.rivalPoint * boardPoints(position.board, colourOf(rival)),
    judge.worth(position) - (hasLost ? WIN : 0),
  );
}

/** Every seat follows a quick plan, and makes a new one if chance has spoilt it. */
function playOn(
  start: Situation,
  choice: Choice,
  judges: readonly Judge[],
  chance: Chance,
): Situation {
  let situation = start;
  let planner = moverOf(start, start.question);
  const seat = planner;
  let planned: readonly PlayMove[] = choice.moves;
  let turnsLeft = 1 + Number(start.position.seat === seat && !isOpening(start));
  while (situation.question && turnsLeft > 0) {
    const { position, question, offer } = situation;
    const movers = moversOf(situation, question);
    const mover = movers.includes(planner) ? planner : byId(movers, 0);
    const asked = { position, question, offer, seat: mover };
    if (mover !== planner || !planned[0] || whyIllegal(asked, question, planned[0])) {
      planned = byId(choicesIn(situation, byId(judges, mover), QUICK), 0).moves;
      planner = mover;
    }
    const move = byId(planned, 0);
    planned = planned.slice(1);
    turnsLeft -= Number(mover === seat && move.type === 'END_TURN');
    situation = advance(asked, move, chance);
    if (isOpening(start) && !isOpening(situation)) {
      break;
    }
  }
  return situation;
}

export function searchAmong(
  ranked: readonly Choice[],
  view: BotView,
  judge: Judge,
  effort: SearchEffort,
  random: Random,
): Choice {
  const best = byId(ranked, 0);
  let rivals = ranked
    .slice(0, effort.choices)
    .filter(({ worth }) => worth >= best.worth - effort.margin)
    .map((choice) => ({ choice, sum: 0, score: 0 }));
  const first = guessPosition(view, random);
  const judges = first.players.map((_, seat) =>
    seat === view.seat ? judge : judgeFor(first, seat, judge.weights),
  );
  const { worlds } = effort;
  for (let tried = worlds; rivals.length > 1; tried += worlds) {
    for (let world = 0; world < worlds; world += 1) {
      const position = guessPosition(view, random);
      const start = { position, question: view.question, offer: null, seat: view.seat };
      const seed = random.int(0, 2 ** 30);
      for (const each of rivals) {
        each.sum += verdictOn(playOn(start, each.choice, judges, chanceFrom(seed)), judge);
        each.score = TRUST_IN_PLAN * each.choice.worth + ((1 - TRUST_IN_PLAN) * each.sum) / tried;
      }
    }
    rivals = rivals
      .sort((one, other) => other.score - one.score)
      .slice(0, Math.ceil(rivals.length / 2));
  }
  return byId(rivals, 0).choice;
}
