import type { BotName } from '../rules/play';
import { botFrom } from './bot';
import type { Bot } from './bot';
import { chooseGreedily } from './greedy';
import { choiceOf, LEVELS } from './levels';
import type { Level } from './levels';

export const botAt = (level: Level): Bot =>
  botFrom((view, random) => choiceOf(level, view, random));

/** The bots that need no network, so that a browser fetches its weights only for `expert`. */
export const PLAIN_BOTS: Record<Exclude<BotName, 'expert'>, Bot> = {
  random: (_, moves, random) => random.pick(moves),
  greedy: chooseGreedily,
  easy: botAt(LEVELS.easy),
  normal: botAt(LEVELS.normal),
  hard: botAt(LEVELS.hard),
};
