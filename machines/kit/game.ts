import type { AnyStateMachine, EventObject } from 'xstate';
import type * as z from 'zod/mini';
import type { DeskRules } from './desk';
import type { Seed } from './random';
import type { Snapshot } from './snapshot';
import type { View } from './view';

/** A stand-in is a bot that moves for a person's seat, in a room. */
export const SENDERS = ['player', 'bot', 'timer', 'inspector', 'standIn', 'host'] as const;
export type Sender = (typeof SENDERS)[number];

export interface GameTypes {
  /** All that a match needs from content and chance before its first move, as JSON. */
  setup: unknown;
  context: unknown;
  move: EventObject;
  /** What the machines `emit` for sound and the live region. A replay drops these. */
  cue: EventObject;
  view: View;
  /** Why the rules forbid a move: a code, and the data that its words need. */
  refusal: { readonly code: string };
}

/** The `input` of a game's root machine. */
export interface GameInput<Setup> {
  readonly seed: Seed;
  readonly setup: Setup;
}

export interface RecordedMove<Move = EventObject> {
  /** Play time so far, in milliseconds. */
  readonly at: number;
  readonly by: Sender;
  /** Null for a move that is nobody's, such as a timer's. Version 1 records do not have it. */
  readonly seat?: number | null;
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
   * What the inspector covers, as paths in contexts (of the root or a child) and in moves.
   * `*` stands for any key or index: `tiles.*.face`.
   */
  readonly secrets: readonly string[];
  /** Guards that read a secret, but whose answer every seat is shown anyway. */
  readonly openGuards?: readonly string[];
  /** What one seat may see, or with null what anybody may. It copies in what is shown, field by field. */
  viewFor(snapshot: Snapshot<Types['context']>, seat: number | null): Types['view'];
  /** A cue as one seat may hear it. */
  cueFor(cue: Types['cue'], seat: number | null): Types['cue'];
  /**
   * Why the view's seat cannot make a well-formed move, once the gate has found that it is that
   * seat's turn. It reads only the view, so a refusal cannot tell a secret.
   */
  whyRefused(view: Types['view'], move: Types['move']): Types['refusal'] | undefined;
  /** A better reason than that it is another seat's turn, where there is one. */
  whyOutOfTurn?(view: Types['view'], move: Types['move']): Types['refusal'] | undefined;
  /** The event that the charts get for a move. Where seats answer at once, it says whose the move is. */
  eventFor?(move: Types['move'], seat: number | null): EventObject;
  /** The words for a refusal, which the screen, the inspector and the command share. */
  describeRefusal(refusal: Types['refusal']): string;
  isFinished(snapshot: Snapshot<Types['context']>): boolean;
  scores(snapshot: Snapshot<Types['context']>): number[];
  /** Of a finished game. Without this, they are the seats with the top score. */
  winners?(snapshot: Snapshot<Types['context']>): number[];
  readonly desk?: DeskRules<Snapshot<Types['context']>>;
  /** Whether the last move may be taken back. Without this, none may. */
  canUndo?(snapshot: Snapshot<Types['context']>, last: RecordedMove<Types['move']>): boolean;
}

/** The seats that have won a finished game. */
export function winnersOf<Types extends GameTypes>(
  game: Game<Types>,
  snapshot: Snapshot<Types['context']>,
): number[] {
  const scores = game.scores(snapshot);
  return (
    game.winners?.(snapshot) ??
    [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores))
  );
}
