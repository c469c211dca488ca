/* Plays close choices on for a round, in worlds that differ in the dice, the hidden cards and the fog. */
import { createRandom } from '../../../kit';
import type { Random } from '../../../kit';
import { byId } from '../../rules/board/geometry';
import type { BotView } from '../../rules/bot-view';
import { isOpening } from '../fast-path';
import type { Situation } from '../fast-path';
import { guessPosition } from '../guess';
import { doubtedBest } from '../policy';
import type { Choice } from '../policy';
import { chanceFrom } from '../search';
import type { SearchEffort } from '../search';
import { byWorth, choicesFor, QUICK } from './choices';
import { chanceOfWorth, criticFor, worthOfChance } from './evaluator';
import type { Critic, Evaluator } from './evaluator';
import { playFrom } from './quick-play';

/** The share of a verdict that stays with the plan's own worth, which has no sampling noise. */
const TRUST_IN_PLAN = 0.5;
/** Rivals do not all open as the network would. */
const DOUBT_IN_OPENING = 20;

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** To the end of the opening, or of the seat's next turn. */
function playOn(
  start: Situation,
  choice: Choice,
  critics: readonly Critic[],
  seed: number,
): Situation {
  const random = createRandom(seed);
  function choose(situation: Situation, seat: number): Choice {
    const choices = choicesFor(situation, byId(critics, seat), QUICK);
    const isDoubted = seat !== start.seat && isOpening(situation);
    return isDoubted ? doubtedBest(choices, DOUBT_IN_OPENING, random) : byId(choices, 0);
  }
  let turnsLeft = 1 + Number(start.position.seat === start.seat);
  let end = start;
  for (const { mover, move, after } of playFrom(start, choose, chanceFrom(seed), choice)) {
    end = after;
    turnsLeft -= Number(mover === start.seat && move.type === 'END_TURN');
    if (isOpening(start) ? !isOpening(after) : turnsLeft === 0) {
      break;
    }
  }
  return end;
}

/** The same choices, with new worths for the close ones. Each of those meets the same worlds. */
export function lookAhead(
  ranked: readonly Choice[],
  view: BotView,
  evaluate: Evaluator,
  { choices, margin, worlds }: SearchEffort,
  random: Random,
): Choice[] {
  const { seat, question } = view;
  const close = ranked
    .slice(0, choices)
    .filter(({ worth }) => worth >= byId(ranked, 0).worth - margin);
  if (close.length < 2) {
    return [...ranked];
  }
  const critics = view.standings.map((_, each) => criticFor(evaluate, each));
  const outcomes = Array.from({ length: worlds }, () => {
    const start = { position: guessPosition(view, random), question, offer: null, seat };
    const seed = random.int(0, 2 ** 30);
    return close.map((choice) =>
      byId(evaluate(playOn(start, choice, critics, seed).position, 'all'), seat),
    );
  });
  const planned = close.map(({ worth }) => chanceOfWorth(worth));
  const played = close.map((_, place) => meanOf(outcomes.map((world) => byId(world, place))));
  // A few worlds may all be kind or all harsh, so they only say how the choices differ.
  const luck = worthOfChance(meanOf(played)) - worthOfChance(meanOf(planned));
  const judged = close.map(({ moves, worth }, place) => ({
    moves,
    worth:
      TRUST_IN_PLAN * worth + (1 - TRUST_IN_PLAN) * (worthOfChance(byId(played, place)) - luck),
  }));
  return [...judged, ...ranked.slice(close.length)].sort(byWorth);
}
