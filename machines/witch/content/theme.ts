import type { Art, Colours, Lettering, Look, Grid, Points } from '../rules/setup';
import type { Patterns } from './paths';

export const GROUP_RULES = ['apart', 'together'] as const;
export type GroupRule = (typeof GROUP_RULES)[number];

/** What the two tiles of a pair show. */
export const PAIRINGS = ['twins', 'twoPictures', 'pictureAndName', 'words'] as const;
export type Pairing = (typeof PAIRINGS)[number];

/** There is nothing to ask where the name is written on a tile. */
export const canBeNamed = (pairing: Pairing): boolean =>
  pairing === 'twins' || pairing === 'twoPictures';

export interface Portrait {
  /** What `{basename}` stands for in the theme's patterns. */
  readonly basename: string;
  readonly description: string;
  /** What it looks like, without its name. Empty if the theme does not say. */
  readonly altText: string;
}

export interface Character {
  readonly name: string;
  /** In a theme of words, what goes with the name. Such a character has no portraits. */
  readonly match?: string;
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
  readonly look?: Look;
  readonly art: Art;
  readonly pairing: Pairing;
  readonly hasNaming: boolean;
  readonly hasBombs: boolean;
  readonly points: Points;
  readonly groupRule: GroupRule;
  readonly patterns: Patterns;
  readonly levels: readonly Level[];
  readonly defaultLevel: string;
  readonly characters: readonly Character[];
  readonly warnings: readonly string[];
}
