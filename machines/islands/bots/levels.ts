/* The bots that players pick. They are one planner, given more or less care. */
import { createRandom, seedFromText } from '../../kit';
import type { Random } from '../../kit';
import { byId } from '../rules/board/geometry';
import { whyNotMade } from '../rules/special/special-rules';
import { judgeFor } from './appraisal';
import { chooseBid, offerFor, replyTo } from './bargaining';
import { isOpening } from './fast-path';
import { guessPosition } from './guess';
import { SURE_WIN } from './plan';
import type { Effort } from './plan';
import { choicesIn } from './policy';
import type { Choice } from './policy';
import { searchAmong } from './search';
import type { SearchEffort } from './search';
import type { BotView } from '../rules/bot-view';
import { WEIGHTS } from './weights';
import type { Weights } from './weights';

export interface Level {
  readonly weights: Weights;
  readonly plan: Effort;
  /** It takes a choice for up to this much more than it is worth. */
  readonly blur: number;
  readonly makesOffers: boolean;
  /** The opening leaves little to chance, so there it tries more choices in fewer worlds. */
  readonly search?: Partial<Record<'opening' | 'turn', SearchEffort>>;
}

export const LEVELS = {
  easy: { weights: WEIGHTS, plan: { width: 1, depth: 1 }, blur: 130, makesOffers: false },
  normal: { weights: WEIGHTS, plan: { width: 1, depth: 2 }, blur: 30, makesOffers: true },
  hard: {
    weights: WEIGHTS,
    plan: { width: 4, depth: 5 },
    blur: 0,
    makesOffers: true,
    search: {
      opening: { choices: 6, margin: 60, worlds: 1 },
      turn: { choices: 3, margin: 15, worlds: 6 },
    },
  },
} satisfies Record<string, Level>;

/** A purchase is misjudged alike before and after a trade for it, or the trade would often be wasted. */
function blurred(
  choices: Choice[],
  blur: number,
  { position, standings, seat }: BotView,
): Choice[] {
  const salt = seedFromText(JSON.stringify([standings.toSpliced(seat, 1), position.board.tiles]));
  function errorOf({ moves }: Choice): number {
    const purchase = moves.find(({ type }) => type !== 'TRADE_BANK');
    return blur * createRandom(seedFromText(JSON.stringify(purchase) + salt)).float();
  }
  return choices
    .map((choice) => ({ moves: choice.moves, worth: choice.worth + errorOf(choice) }))
    .sort((one, other) => other.worth - one.worth);
}

/** The move that a level makes, with those that it means to make next. */
export function choiceOf(level: Level, view: BotView, random: Random): Choice {
  const { question, offer, seat } = view;
  const position = guessPosition(view, random);
  const judge = judgeFor(position, seat, level.weights);
  if (offer) {
    const answer = seat === position.seat ? chooseBid : replyTo;
    return { moves: [answer(offer, position, judge)], worth: 0 };
  }
  const ranked = choicesIn({ position, question, offer }, judge, level.plan);
  const choices = level.blur > 0 ? blurred(ranked, level.blur, view) : ranked;
  const best = byId(choices, 0);
  const isWinning = best.worth > SURE_WIN / 2;
  const mayOffer = question === 'action' && !whyNotMade(position, 'OFFER');
  const proposal = level.makesOffers && mayOffer && !isWinning && offerFor(view, position, judge);
  if (proposal) {
    return { moves: [proposal], worth: best.worth };
  }
  const search = level.search?.[isOpening(view) ? 'opening' : 'turn'];
  return search && !isWinning ? searchAmong(choices, view, judge, search, random) : best;
}
