import { createRandom } from '../../kit';
import type { BotRequest, Random } from '../../kit';
import { byId } from '../rules/board/geometry';
import type { BotName } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import { hasOpenSide } from '../rules/turn/trade';
import { chooseGreedily } from './greedy';
import { choiceOf, LEVELS } from './levels';
import type { Level } from './levels';
import type { BotView } from '../rules/bot-view';

/** All that a bot is: a move from what its seat can see. It may also return an offer, which is never listed. */
export type Bot = (view: BotView, moves: readonly PlayMove[], random: Random) => PlayMove;

/** Offers and counter-offers are never listed, so one listed move may not be the only one. */
function mayPropose({ question, offer }: BotView): boolean {
  return question === 'action' || (question === 'reply' && offer !== null && hasOpenSide(offer));
}

export function botAt(level: Level): Bot {
  return (view, moves, random) =>
    moves.length === 1 && !mayPropose(view)
      ? byId(moves, 0)
      : byId(choiceOf(level, view, random).moves, 0);
}

export const BOT_PLAYERS: Record<BotName, Bot> = {
  random: (_, moves, random) => random.pick(moves),
  greedy: chooseGreedily,
  easy: botAt(LEVELS.easy),
  normal: botAt(LEVELS.normal),
  hard: botAt(LEVELS.hard),
};

/** A bot's move, from nothing but what it is handed. The same request gives the same move. */
export function chooseMove({ bot, view, moves, seed }: BotRequest<BotView, PlayMove>): PlayMove {
  const [, play] = Object.entries(BOT_PLAYERS).find(([name]) => name === bot) ?? [];
  if (!play) {
    throw new RangeError(`There is no bot called "${bot}".`);
  }
  return play(view, moves, createRandom(seed));
}
