import type * as z from 'zod/mini';
import type { BotRequest } from './bot-turns';
import type { Game, GameTypes } from './game';
import type { Seed } from './random';

export interface RoomDeal<Setup> {
  readonly seed: Seed;
  /** By seat: the name of its person or team, or null where a bot is to sit. */
  readonly names: readonly (string | null)[];
  /** The room's earlier games, so that a rematch need not repeat them. */
  readonly earlier: readonly Setup[];
  /** What the host's screen asked for in a rematch. Nobody has checked it. */
  readonly choice?: unknown;
}

/** Plays a seat from its view alone: for a person who is away, or whose time is up. */
export interface StandIn<Types extends GameTypes> {
  /** Is shown what anybody may see after each change, if it plays by memory. */
  watch?(view: Types['view']): void;
  /** `think` asks the game's bots. No move means that it waits for the game to change. */
  choose(
    view: Types['view'],
    think: (request: BotRequest) => Promise<unknown>,
  ): unknown | Promise<unknown>;
}

/** What a server needs to host a game. A `Plan` is the host's content and choices, as JSON. */
export interface RoomRules<Types extends GameTypes = GameTypes, Plan = unknown> {
  readonly game: Game<Types>;
  readonly planSchema: z.ZodMiniType<Plan>;
  seatCounts(plan: Plan): {
    readonly fewest: number;
    readonly usual: number;
    readonly most: number;
  };
  /** By seat, the name that the host has given to the team that shares it, if any. */
  teamNames?(plan: Plan): readonly (string | null)[];
  /** Throws a `ContentError` if the plan cannot be played. */
  deal(plan: Plan, deal: RoomDeal<Types['setup']>): Types['setup'];
  /** Made as soon as the game is dealt, where it would open on a title screen. */
  readonly firstMove?: Types['move'];
  /** The set-up of a finished game, as the players get it: without what was held back for later. */
  setupAsPlayed?(setup: Types['setup'], moves: readonly Types['move'][]): Types['setup'];
  /** Whether seats race to make this move, as with a buzzer. */
  isRace?(move: Types['move']): boolean;
  /** The view with the path of each picture replaced, since a file's name may be the answer. */
  renamePictures?(view: Types['view'], rename: (path: string) => string): Types['view'];
  /** `level` is one of the game's bots. Without this, a stand-in makes the first legal move. */
  createStandIn?(seed: number, level?: string): StandIn<Types>;
  /** Runs in a worker thread. `readText` reads one of the app's content files. */
  createBots?(readText: (path: string) => string): (request: BotRequest) => unknown;
}

/** In a room, a view names a picture by this and an id, in place of its path. */
export const PICTURE_PREFIX = 'room:';
