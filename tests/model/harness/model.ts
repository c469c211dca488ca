import type { AnyEventObject } from 'xstate';
import type { ActorSnapshot, Game, Snapshot, Random } from '../../../machines/kit';

/** The step that lets a pause (an `after`) run out. Every other step is a move, and `asSeat` may say whose. */
export const WAIT = { type: 'wait' } as const;
export type Step = AnyEventObject;

/** Where a path begins: a small set-up, and perhaps some steps to get past what is not of interest. */
export interface Start {
  readonly name: string;
  readonly setup: unknown;
  readonly seed?: number;
  readonly lead?: readonly Step[];
}

export interface Path {
  readonly start: Start;
  /** From the first step, so the start's `lead` is among them. */
  readonly steps: readonly Step[];
}

/** Given the legal moves, the ones to try. It may add some that a game only checks, and never lists. */
export type MoveFilter = (snapshot: Snapshot, legal: Step[]) => Step[];

/** A bounded search by `xstate/graph`. */
export interface Search extends Start {
  readonly moves?: MoveFilter;
  /** What else makes two snapshots differ, besides their states and the transitions that led there. */
  readonly differBy?: (snapshot: Snapshot) => unknown;
  readonly stopWhen?: (snapshot: Snapshot) => boolean;
}

/** Seeded play, for what lies too deep for a search. */
export interface PlayOut extends Start {
  readonly choose?: (snapshot: Snapshot, legal: Step[], random: Random) => Step | undefined;
  readonly mostSteps?: number;
}

/** What a check is shown after a step. */
export interface Seen<Expected> {
  readonly snapshot: Snapshot;
  /** Undefined at the start, as is `step`. */
  readonly before: Snapshot | undefined;
  readonly step: Step | undefined;
  readonly legalMoves: readonly Step[];
  readonly cues: readonly AnyEventObject[];
  /** The model's own account of the game. */
  readonly expected: Expected;
}

/** `actor` is the running machine that is in the state. */
export type Check<Expected> = (seen: Seen<Expected> & { readonly actor: ActorSnapshot }) => void;

export interface Model<Expected = undefined> {
  readonly name: string;
  /** `loneGame` dresses any machine as one. */
  readonly game: Game;
  readonly searches: readonly Search[];
  readonly playOuts?: readonly PlayOut[];
  /**
   * An account of the game kept from the rulebook, with none of the code under test. It may read what
   * chance decided from the snapshot. It is never changed in place.
   */
  readonly account?: {
    open(start: Start, snapshot: Snapshot): Expected;
    update(seen: Seen<Expected> & { readonly step: Step; readonly before: Snapshot }): Expected;
  };
  /** What must be true after every step. */
  readonly always?: (seen: Seen<Expected>) => void;
  /** What must be true in each state, by its id. An innermost state that play rests in must have one. */
  readonly states: Readonly<Record<string, Check<Expected>>>;
}

export const defineModel = <Expected = undefined>(model: Model<Expected>) => model;
