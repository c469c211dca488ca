import type { Art, Colours, Lettering, Grid, Points } from '../rules/setup';
import type { Patterns } from './paths';

export const GROUP_RULES = ['apart', 'together'] as const;
export type GroupRule = (typeof GROUP_RULES)[number];

export interface Portrait {
  /** What `{basename}` stands for in the theme's patterns. */
  readonly basename: string;
  readonly description: string;
  /** What it looks like, without its name. Empty if the theme does not say. */
  readonly altText: string;
}

export interface Character {
  readonly name: string;
  readonly group: string | null;
  readonly portraits: readonly Portrait[];
}

export interface Level {
  readonly id: string;
  readonly label: string;
  readonly grid: Grid;
  readonly pairs: number;
  readonly bombs: number;
  readonly bonuses: number;
}

/** A theme folder, checked, and with all that it left out filled in. */
export interface Theme {
  readonly id: string;
  readonly title: string;
  readonly question: string;
  readonly colours: Colours;
  readonly lettering: Lettering;
  readonly art: Art;
  readonly points: Points;
  readonly groupRule: GroupRule;
  readonly patterns: Patterns;
  readonly levels: readonly Level[];
  readonly defaultLevel: string;
  readonly characters: readonly Character[];
  readonly warnings: readonly string[];
}
