import type { Component } from 'solid-js';
import type { Example, Game, GameTypes, Snapshot } from '../../../machines/kit';
import type { GameModule } from '../hosting/game-module';
import type { GameFacts } from '../storage/games';

export interface GamePageProps {
  readonly title: string;
  /** What follows the `?` in the address. */
  readonly query: URLSearchParams;
  readonly onInspect: (isOpen: boolean) => void;
}

export type GamePage = Component<GamePageProps> & {
  readonly game: Game;
  readonly module: GameModule<GameTypes, unknown, unknown>;
  factsOf(snapshot: Snapshot): GameFacts;
};

/** All that the home page and the router know of a game. The game itself loads on need. */
export interface GameEntry {
  /** Its route, and its id in records. */
  readonly id: string;
  /** Its place on the home page. */
  readonly order: number;
  readonly title: string;
  readonly tagline: string;
  /** A few words each: players, length. */
  readonly facts: readonly string[];
  /** The address of a 4:3 picture. */
  readonly cover: string;
  /** A light colour that stands for the game. */
  readonly accent: string;
  /** Three states from its chart, which the home page shows. */
  readonly states: readonly string[];
  /** A score in words. Without this it is so many points. */
  scoreText?(score: number): string;
  load(): Promise<{ default: GamePage }>;
  /** Its machines, for the gallery of charts. */
  loadExample(): Promise<{ example: Example }>;
}

/** Each folder of `src/` with an `entry.ts` is a game. */
export const GAMES: readonly GameEntry[] = Object.values(
  import.meta.glob<GameEntry>('../../*/entry.ts', { eager: true, import: 'entry' }),
).sort((one, other) => one.order - other.order);
