import type { EventObject } from 'xstate';
import { stateName } from './snapshot';
import type { Progress, Snapshot } from './snapshot';

export interface Seat {
  readonly name: string;
  /** Which bot sits here, if it is not a person. */
  readonly bot?: string | object;
}

/** What every game's view begins with. */
export interface ViewBasics extends Progress {
  /** Whose view this is. Null is anybody's, and holds only what is public. */
  readonly seat: number | null;
  /** The active states, for `data-state`. A screen decides by the typed fields of its game's view. */
  readonly state: string;
}

/** What one seat may see, as JSON. Each game adds what is its own. */
export interface View<Move extends EventObject = EventObject> extends ViewBasics {
  readonly seats: readonly Seat[];
  /** The seats that the game waits for. While there are any, the gate refuses all others. */
  readonly toMove: readonly number[];
  /** Whose turn it is, which it stays while others answer or a pause runs. */
  readonly turn: number | null;
  /** Whether seats see different things, so that people at one screen must pass it round. */
  readonly hasHiddenHands: boolean;
  /** The moves that this seat may make now. An open-ended move is listed by an example. */
  readonly moves: readonly Move[];
}

export function viewBasics(snapshot: Snapshot, seat: number | null): ViewBasics {
  const { time, moveCount, lastMoveAt, pause, deadline, isAssisted } = snapshot;
  const state = stateName(snapshot);
  return { seat, state, time, moveCount, lastMoveAt, pause, deadline, isAssisted };
}

export function peopleIn({ seats }: View): number[] {
  return seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}

/** The first person whom the game waits for, if it waits for any. */
export function personToMove({ seats, toMove }: View): number | undefined {
  return toMove.find((seat) => !seats[seat]?.bot);
}
