/* The strongest bot. It plans as `hard` does, but judges every position by the learned network. */
import { createRandom } from '../../../kit';
import type { Random } from '../../../kit';
import { byId } from '../../rules/board/geometry';
import type { BotView } from '../../rules/bot-view';
import { botFrom } from '../bot';
import type { Bot } from '../bot';
import { isOpening } from '../fast-path';
import { guessPosition } from '../guess';
import { SURE_WIN } from '../plan';
import type { Choice } from '../policy';
import type { SearchEffort } from '../search';
import { chanceOfWorth, criticFor, evaluatorOf } from './evaluator';
import type { Evaluator } from './evaluator';
import { lookAhead } from './look-ahead';
import { bestOffer } from './offers';
import { answersToBids, answersToOffer } from './replies';
import type { Answers } from './replies';
import { trainedNetwork } from './trained';
import { weighChoices } from './weighing';

/** Its effort is this count of worlds, whatever the machine. */
const SEARCH: Record<'opening' | 'turn', SearchEffort> = {
  opening: { choices: 6, margin: 25, worlds: 8 },
  turn: { choices: 4, margin: 12, worlds: 14 },
};

export function answersIn(view: BotView, evaluate: Evaluator): Answers | undefined {
  const answer = view.seat === view.position.seat ? answersToBids : answersToOffer;
  return view.offer ? answer(view, view.offer, evaluate) : undefined;
}

/** The choice that it makes, and then the next best. Each one's worth is a chance of winning, as log odds. */
export function expertChoices(view: BotView, random: Random): readonly Choice[] {
  const evaluate = evaluatorOf(trainedNetwork());
  const answers = answersIn(view, evaluate);
  if (answers) {
    return answers.willing;
  }
  const { question, seat } = view;
  const position = guessPosition(view, random);
  const ranked = weighChoices({ position, question, offer: null, seat }, criticFor(evaluate, seat));
  const { worth } = byId(ranked, 0);
  if (worth > SURE_WIN / 2) {
    return ranked;
  }
  const offer = bestOffer(view, position, worth, evaluate, random);
  return offer
    ? [offer, ...ranked]
    : lookAhead(ranked, view, evaluate, SEARCH[isOpening(view) ? 'opening' : 'turn'], random);
}

export const expert: Bot = botFrom((view, random) => byId(expertChoices(view, random), 0));

/** The asked seat's chance of winning if it chooses well, without a search. */
export function chanceFor(view: BotView): number {
  const evaluate = evaluatorOf(trainedNetwork());
  const { question, seat } = view;
  const situation = { position: guessPosition(view, createRandom(0)), question, offer: null, seat };
  const choices =
    answersIn(view, evaluate)?.willing ?? weighChoices(situation, criticFor(evaluate, seat));
  return chanceOfWorth(byId(choices, 0).worth);
}
