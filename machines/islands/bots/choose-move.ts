import { createRandom } from '../../kit';
import type { BotRequest } from '../../kit';
import type { PlayMove } from '../rules/play-moves';
import { chooseGreedily } from './greedy';
import type { BotView } from './view';

/** A bot's move, from nothing but what it is handed. The same request gives the same move. */
export function chooseMove({ bot, view, moves, seed }: BotRequest<BotView, PlayMove>): PlayMove {
  const random = createRandom(seed);
  return bot === 'random' ? random.pick(moves) : chooseGreedily(view, moves, random);
}
