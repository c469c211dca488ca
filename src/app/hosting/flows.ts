import { useActorRef } from '@xstate/solid';
import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Actor, ActorOptions, AnyActorRef, AnyStateMachine, SnapshotFrom } from 'xstate';

/** A chart of the screen. Unlike a game's, it is not recorded, and it does not rewind. */
export interface Flow<Machine extends AnyStateMachine> {
  readonly snapshot: Accessor<SnapshotFrom<Machine>>;
  readonly send: Actor<Machine>['send'];
  /** For what `snapshot` and `send` do not cover, such as hearing what the chart emits. */
  readonly actor: Actor<Machine>;
}

export interface RunningFlow {
  readonly machine: AnyStateMachine;
  readonly actor: AnyActorRef;
}

const [runningFlows, setRunningFlows] = createSignal<readonly RunningFlow[]>([]);

/** The flows on the page, in the order in which they began, for the inspector to draw. */
export { runningFlows };

/**
 * Runs a chart for as long as the calling component lives.
 *
 * Its snapshot is a plain signal. `useActor` and `fromActorRef` would put it in a store, whose
 * `reconcile` writes into objects that the actor's context still holds.
 */
export function useFlow<Machine extends AnyStateMachine>(
  machine: Machine,
  options?: ActorOptions<Machine>,
): Flow<Machine> {
  // `useActorRef` cannot work out its types for a machine that is itself a type parameter.
  const actor = useActorRef<AnyStateMachine>(machine, options) as Actor<Machine>;
  const [snapshot, setSnapshot] = createSignal(actor.getSnapshot());
  onCleanup(actor.subscribe((next) => setSnapshot(() => next)).unsubscribe);

  const flow = { machine, actor };
  setRunningFlows((flows) => [...flows, flow]);
  onCleanup(() => setRunningFlows((flows) => flows.filter((other) => other !== flow)));
  return { snapshot, send: actor.send, actor };
}
