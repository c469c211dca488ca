import type { MatchRecord } from '../../../machines/kit';

export const MOST_TURNS = 1000;

export interface PlayedGame {
  readonly record: MatchRecord;
  readonly isFinished: boolean;
  /** The seats that won, or share the win. */
  readonly winners: readonly number[];
}

export interface SimulationOptions {
  readonly players: readonly string[];
  readonly scenario?: string;
  /** One of the game's formats, where it has several. */
  readonly format?: string;
}

/** Plays one game. `seats` are the players' names, in the order in which they sit this time. */
export type PlayGame = (seats: readonly string[], seed: number) => PlayedGame | Promise<PlayedGame>;

export interface Prepared {
  readonly play: PlayGame;
  /** What opens a room for the same game. */
  readonly plan: unknown;
}

export interface Simulation {
  defaultPlayers(options: Omit<SimulationOptions, 'players'>): Promise<readonly string[]>;
  /** Checks the options and reads the content, once for all games. */
  prepare(options: SimulationOptions): Promise<Prepared>;
}

/** A mistake in the command's own words, which exits with 2 and not with 1. */
export class UsageError extends Error {}

export function oneOf<Name extends string>(
  names: readonly Name[],
  text: string | undefined,
  what: string,
): Name {
  const name = names.find((each) => each === text);
  if (name === undefined) {
    throw new UsageError(`There is no ${what} called "${text}". There are: ${names.join(', ')}.`);
  }
  return name;
}

export function checkSeatCount({ length }: readonly string[], fewest: number, most: number): void {
  if (length < fewest || length > most) {
    throw new UsageError(
      `This game takes ${fewest} to ${most} players, and --players names ${length}.`,
    );
  }
}
