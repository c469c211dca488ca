import type { AnyStateMachine, EventObject } from 'xstate';
import type * as z from 'zod/mini';
import type { Picture } from './picture';

export const SENDERS = ['player', 'bot', 'timer', 'inspector'] as const;
export type Sender = (typeof SENDERS)[number];

export interface GameTypes {
  /** All that a match needs from content and chance before its first move, as JSON. */
  setup: unknown;
  context: unknown;
  move: EventObject;
  /** What the machines `emit` for sound and the live region. A replay drops these. */
  cue: EventObject;
}

/** The `input` of a game's root machine. */
export interface GameInput<Setup> {
  readonly seed: number;
  readonly setup: Setup;
}

export interface RecordedMove<Move = EventObject> {
  /** Play time so far, in milliseconds. */
  readonly at: number;
  readonly by: Sender;
  readonly move: Move;
}

/**
 * All that the kit knows about a game.
 *
 * Its machines may wait only on `after`, `botTurn`, `timedMove` and child machines. Anything else,
 * such as a promise, would change the game behind the back of the clock and the record.
 */
export interface Game<Types extends GameTypes = GameTypes> {
  readonly id: string;
  readonly machine: AnyStateMachine;
  readonly setupSchema: z.ZodMiniType<Types['setup']>;
  readonly moveSchema: z.ZodMiniType<Types['move']>;
  /**
   * Paths to what players must not see, in contexts (of the root or a child) and in moves.
   * `*` stands for any key or index: `tiles.*.face`.
   */
  readonly secrets: readonly string[];
  /**
   * The moves that can be made now, by whoever is to move, and by timers. An open-ended move lists
   * an example. The inspector may send any of them, whoever's turn it is.
   */
  legalMoves(picture: Picture<Types['context']>): Types['move'][];
  /** Whether that list would give a secret away, as it does of a hidden hand. */
  areMovesSecret?(picture: Picture<Types['context']>): boolean;
  /** Why a well-formed move cannot be made now, in words for a player; undefined if it can. */
  whyRefused(
    picture: Picture<Types['context']>,
    move: Types['move'],
    sender: Sender,
  ): string | undefined;
  isFinished(picture: Picture<Types['context']>): boolean;
  scores(picture: Picture<Types['context']>): number[];
  /** Whether the last move may be taken back. Without this, none may. */
  canUndo?(picture: Picture<Types['context']>, last: RecordedMove<Types['move']>): boolean;
}
