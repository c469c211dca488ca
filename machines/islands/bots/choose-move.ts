import type { BotName } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import { moveAmong } from './bot';
import type { Bot, PlayRequest } from './bot';
import { expert } from './expert/expert';
import { PLAIN_BOTS } from './plain-bots';

export const BOT_PLAYERS: Record<BotName, Bot> = { ...PLAIN_BOTS, expert };

export const chooseMove = (request: PlayRequest): PlayMove => moveAmong(BOT_PLAYERS, request);
