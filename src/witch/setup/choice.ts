import type { DealChoice, Setup } from '../../../machines/witch';

export interface Choice extends DealChoice {
  /** The theme's id, which is the name of its folder. */
  readonly theme: string;
}

export function choiceOf({ theme, level, players }: Setup): Choice {
  return { theme: theme.id, level, players };
}
