import type { Difficulty, Personality } from '../rules/setup';

export interface Skill {
  /** It knows this many of the commonest words. */
  readonly vocabulary: number;
  /** How often it calls a letter without reading the board. */
  readonly slips: number;
  /** It does not solve while more than this share of the letters is hidden. */
  readonly mostHidden: number;
  /** The same for a toss-up, where patience is what gives a person a chance. */
  readonly mostHiddenToBuzz: number;
  /** How often it reacts in time when it is ready to buzz. */
  readonly reflexes: number;
}

// prettier-ignore
export const SKILLS: Record<Difficulty, Skill> = {
  easy: { vocabulary: 6000, slips: 0.7, mostHidden: 0.12, mostHiddenToBuzz: 0.2, reflexes: 0.4 },
  normal: { vocabulary: 20_000, slips: 0.35, mostHidden: 0.3, mostHiddenToBuzz: 0.35, reflexes: 0.6 },
  hard: { vocabulary: Infinity, slips: 0, mostHidden: 1, mostHiddenToBuzz: 0.6, reflexes: 0.9 },
};

export interface Temper {
  /** The confidence that it needs to solve. Below it, the bot is unsure. */
  readonly solvesAt: number;
  /** When unsure, it buys a vowel that is at least this likely. */
  readonly buysAt: number;
  /** Though it could solve, it spins for more until its round money reaches this. */
  readonly contentWith: number;
}

export const TEMPERS: Record<Personality, Temper> = {
  cautious: { solvesAt: 0.85, buysAt: 0, contentWith: 0 },
  balanced: { solvesAt: 0.75, buysAt: 0.5, contentWith: 2000 },
  bold: { solvesAt: 0.6, buysAt: 0.8, contentWith: 5000 },
};
