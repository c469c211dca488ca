import { createRandom } from '../../kit';
import type { BotRequest, Random } from '../../kit';
import { byId } from '../rules/board/geometry';
import type { BotView } from '../rules/bot-view';
import type { PlayMove } from '../rules/play-moves';
import { hasOpenSide } from '../rules/turn/trade';
import type { Choice } from './policy';

/** All that a bot is: a move from what its seat can see. It may also return an offer, which is never listed. */
export type Bot = (view: BotView, moves: readonly PlayMove[], random: Random) => PlayMove;

export type PlayRequest = BotRequest<BotView, PlayMove>;

/** Offers and counter-offers are never listed, so one listed move may not be the only one. */
function mayPropose({ question, offer }: BotView): boolean {
  return question === 'action' || (question === 'reply' && offer !== null && hasOpenSide(offer));
}

/** A bot that thinks only when it has a choice. */
export function botFrom(choose: (view: BotView, random: Random) => Choice): Bot {
  return (view, moves, random) =>
    moves.length === 1 && !mayPropose(view) ? byId(moves, 0) : byId(choose(view, random).moves, 0);
}

/** A bot's move, from nothing but what it is handed. The same request gives the same move. */
export function moveAmong(
  bots: Readonly<Record<string, Bot>>,
  { bot, view, moves, seed }: PlayRequest,
): PlayMove {
  const [, play] = Object.entries(bots).find(([name]) => name === bot) ?? [];
  if (!play) {
    throw new RangeError(`There is no bot called "${bot}".`);
  }
  return play(view, moves, createRandom(seed));
}
