import { createRandom } from '../../../kit';
import type { BotView } from '../../rules/bot-view';
import { guessPosition } from '../guess';
import { evaluatorOf } from './evaluator';
import { trainedNetwork } from './trained';

/** Each seat's chance of winning, as one seat sees it. The guess only fills in what is never read. */
export function chancesFrom(view: BotView): number[] {
  return evaluatorOf(trainedNetwork())(guessPosition(view, createRandom(0)), view.seat);
}
