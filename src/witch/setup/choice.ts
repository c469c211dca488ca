import type { DealChoice, Setup } from '../../../machines/witch';

export interface Choice extends DealChoice {
  /** The theme's id, which is the name of its folder. */
  readonly theme: string;
}

export function choiceOf({ theme, level, players, bots = [] }: Setup): Choice {
  const [bot, ...others] = bots.filter((memory) => memory !== null);
  return bot
    ? { theme: theme.id, level, players: Math.max(1, players - 1 - others.length), bot }
    : { theme: theme.id, level, players };
}
