import type { AnyEventObject, AnyStateMachine } from 'xstate';
import type { Game } from './game';

/** A machine outside any match, with what it takes to run it alone. */
export interface LoneMachine {
  readonly machine: AnyStateMachine;
  readonly input?: unknown;
  /** Examples of the events that need a payload. */
  readonly events?: readonly AnyEventObject[];
}

export interface Sample {
  readonly game: Game;
  readonly setups: readonly unknown[];
  /** Examples of the moves that the game only checks, and never lists. */
  readonly unlisted?: readonly AnyEventObject[];
}

/** What one folder of `machines/` shows in the gallery of charts, the docs and the command. */
export interface Example {
  /** Between them, plays from these set-ups reach every machine that the game invokes. */
  readonly sample?: Sample;
  readonly others?: readonly LoneMachine[];
}
