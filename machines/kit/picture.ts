import { isMachineSnapshot, matchesState } from 'xstate';
import type { AnyActorRef, AnyStateMachine, ContextFrom, StateValue } from 'xstate';

/** One actor at one moment, as read-only data. Contexts are shared between pictures, not copied. */
export interface ActorPicture<Context = unknown> {
  /** The actor's id within its parent. */
  readonly id: string;
  /** The id of its machine, or null for an actor that is not a machine. */
  readonly chart: string | null;
  readonly value: StateValue;
  readonly tags: readonly string[];
  readonly context: Context;
  readonly children: readonly ActorPicture[];
}

export interface Span {
  readonly startedAt: number;
  readonly dueAt: number;
}

/** The whole game at one moment. Screens draw from this, and never from an actor. */
export interface Picture<Context = unknown> extends ActorPicture<Context> {
  /** Play time, in milliseconds, as are the other times here. */
  readonly time: number;
  readonly moveCount: number;
  readonly lastMoveAt: number;
  /** The pause that is showing something, for an animation to keep time with. */
  readonly pause: Span | null;
  /** The timer that will end in a move, for a countdown to keep time with. */
  readonly deadline: Span | null;
}

export function childActors(actor: AnyActorRef): AnyActorRef[] {
  const snapshot: unknown = actor.getSnapshot();
  return isMachineSnapshot(snapshot) ? Object.values<AnyActorRef>(snapshot.children) : [];
}

export function pictureOf<Context>(actor: AnyActorRef): ActorPicture<Context> {
  const snapshot = actor.getSnapshot();
  const isMachine: boolean = isMachineSnapshot(snapshot);
  return {
    id: actor.id,
    chart: isMachine ? snapshot.machine.id : null,
    value: isMachine ? snapshot.value : {},
    tags: isMachine ? [...snapshot.tags] : [],
    context: isMachine ? snapshot.context : null,
    children: childActors(actor).map((child) => pictureOf(child)),
  };
}

export function actorsIn(picture: ActorPicture): ActorPicture[] {
  return [picture, ...picture.children.flatMap(actorsIn)];
}

/** Whether this actor is in a state, written as a path: `isIn(picture, 'playing.flip')`. */
export function isIn(picture: ActorPicture, path: string): boolean {
  return matchesState(path, picture.value);
}

/** Whether any actor in the tree is in a state with this tag. */
export function hasTag(picture: ActorPicture, tag: string): boolean {
  return actorsIn(picture).some((actor) => actor.tags.includes(tag));
}

/** The running instance of a child machine, at any depth. */
export function childOf<Machine extends AnyStateMachine>(
  picture: ActorPicture,
  machine: Machine,
): ActorPicture<ContextFrom<Machine>> | undefined {
  return actorsIn(picture).find(
    (actor): actor is ActorPicture<ContextFrom<Machine>> => actor.chart === machine.id,
  );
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
export function stateName(picture: ActorPicture): string {
  return actorsIn(picture)
    .flatMap((actor) => statePaths(actor.value))
    .join(' ');
}
