import { isMachineSnapshot } from 'xstate';
import type { AnyActorRef, AnyStateMachine, EventObject, StateValue } from 'xstate';

/** What machines and actors are called. Ours all have ids of their own, but other people's may not. */
export interface Names {
  chart(machine: AnyStateMachine): string;
  actor(actor: AnyActorRef): string;
}

export const BY_ID: Names = { chart: ({ id }) => id, actor: ({ id }) => id };

/** How an actor came to an end. `value` is its output, or what it threw. */
export interface Ending {
  readonly status: 'done' | 'error' | 'stopped';
  readonly value: unknown;
}

/** One actor at one moment, as read-only data. Contexts are shared between snapshots, not copied. */
export interface ActorSnapshot<Context = unknown> {
  /** The actor's id within its parent. */
  readonly id: string;
  /** The id of its machine, or null for an actor that is not a machine. */
  readonly chart: string | null;
  readonly value: StateValue;
  readonly tags: readonly string[];
  readonly context: Context;
  readonly children: readonly ActorSnapshot[];
  readonly ending?: Ending;
}

export interface Span {
  readonly startedAt: number;
  readonly dueAt: number;
}

/** How far a match has come. All of it is public. */
export interface Progress {
  /** Play time, in milliseconds, as are the other times here. */
  readonly time: number;
  readonly moveCount: number;
  readonly lastMoveAt: number;
  /** The pause that is showing something, for an animation to keep time with. */
  readonly pause: Span | null;
  /** The timer that will end in a move, for a countdown to keep time with. */
  readonly deadline: Span | null;
  /** Whether the inspector or the host has made a move, shown the secrets or gone back. Such a game sets no best score. */
  readonly isAssisted: boolean;
}

/** The whole game at one moment, secrets and all. A screen never gets one: it gets a view. */
export interface Snapshot<Context = unknown> extends ActorSnapshot<Context>, Progress {
  /** The moves that timers are waiting to make. */
  readonly timedMoves: readonly EventObject[];
}

export function childActors(actor: AnyActorRef): AnyActorRef[] {
  const current: unknown = actor.getSnapshot();
  // An `invoke` of an actor that nobody has provided leaves a gap.
  return isMachineSnapshot(current)
    ? Object.values<AnyActorRef | undefined>(current.children).filter((child) => !!child)
    : [];
}

export function snapshotOf<Context>(actor: AnyActorRef, names = BY_ID): ActorSnapshot<Context> {
  const current = actor.getSnapshot();
  const isMachine: boolean = isMachineSnapshot(current);
  const { status, output, error } = current;
  return {
    id: names.actor(actor),
    chart: isMachine ? names.chart(current.machine) : null,
    value: isMachine ? current.value : {},
    tags: isMachine ? [...current.tags] : [],
    context: isMachine ? current.context : null,
    children: childActors(actor).map((child) => snapshotOf(child, names)),
    ...(status !== 'active' && { ending: { status, value: status === 'error' ? error : output } }),
  };
}

export function actorsIn(snapshot: ActorSnapshot): ActorSnapshot[] {
  return [snapshot, ...snapshot.children.flatMap(actorsIn)];
}

/** The paths of the innermost active states: one for each parallel region. */
export function statePaths(value: StateValue | undefined): string[] {
  if (typeof value !== 'object') {
    return value === undefined ? [] : [value];
  }
  return Object.entries(value).flatMap(([key, inner]) => {
    const paths = statePaths(inner);
    return paths.length === 0 ? [key] : paths.map((path) => `${key}.${path}`);
  });
}

/** The active states of the root and then of its child machines, as `data-state` shows them. */
export function stateName(snapshot: ActorSnapshot): string {
  return actorsIn(snapshot)
    .flatMap((actor) => statePaths(actor.value))
    .join(' ');
}
