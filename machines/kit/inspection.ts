// The only module that knows XState's inspection events.
import { dequal } from 'dequal/lite';
import { isMachineSnapshot } from 'xstate';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  EventObject,
  InspectionEvent,
  StateValue,
} from 'xstate';
import { BY_ID } from './snapshot';

/** One microstep: the transitions taken together, and the states that they led to. */
export interface Step {
  readonly transitions: readonly string[];
  /** Null for an actor's first step, which sets out from its machine's initial states. */
  readonly before: StateValue | null;
  readonly value: StateValue;
}

/** An event and what it did. One without steps was ignored. */
export interface DeliveryOutline {
  readonly event: EventObject;
  /** The id of the actor that sent it, or null if it came from outside the machines. */
  readonly from: string | null;
  readonly to: string;
  /** The id of the receiver's machine. */
  readonly chart: string;
  readonly steps: readonly Step[];
  /** Whether it changed its receiver's state, context or children. */
  readonly isChange: boolean;
  /** Whether it took its machine to a final state. */
  readonly isDone: boolean;
}

export interface Delivery extends DeliveryOutline {
  /** The receiver's, as this event left it. */
  readonly context: unknown;
  readonly output: unknown;
}

interface OpenDelivery {
  readonly event: EventObject;
  readonly from: string | null;
  /** Its id is not enough: actors under different parents can have the same one. */
  readonly receiver: AnyActorRef;
  readonly steps: Step[];
  snapshot: AnyMachineSnapshot;
  isChange: boolean;
}

export interface Watcher {
  /** Pass this as an actor's `inspect` option. */
  readonly inspect: (event: InspectionEvent) => void;
  /** The deliveries since the last call. */
  collect(): Delivery[];
}

/** A name for a transition that is unique across machines and the same in every run. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const siblings = eventType === '' ? source.always : source.transitions.get(eventType);
  return `${source.id}|${eventType}|${siblings?.indexOf(transition) ?? 0}`;
}

export function isActorRef(value: unknown): value is AnyActorRef {
  return typeof value === 'object' && value !== null && 'system' in value && 'sessionId' in value;
}

/** By their fields, since `assign` makes a new object even when it changes nothing. */
function differ(one: Record<string, unknown> = {}, other: Record<string, unknown> = {}): boolean {
  return (
    one !== other && Object.keys({ ...one, ...other }).some((key) => one?.[key] !== other?.[key])
  );
}

function hasChanged(last: AnyMachineSnapshot, next: AnyMachineSnapshot): boolean {
  return (
    differ(last.context, next.context) ||
    differ(last.children, next.children) ||
    !dequal(last.value, next.value)
  );
}

/** Watches an actor tree. `onActor` hears of each actor before it works out its first state. */
export function createWatcher(onActor: (actor: AnyActorRef) => void, names = BY_ID): Watcher {
  let open: OpenDelivery[] = [];
  const lastSnapshots = new WeakMap<AnyActorRef, AnyMachineSnapshot>();

  function begin(
    receiver: AnyActorRef,
    event: EventObject,
    from: string | null,
    snapshot: AnyMachineSnapshot,
  ): OpenDelivery {
    const delivery = { receiver, event, from, snapshot, steps: [], isChange: false };
    open.push(delivery);
    return delivery;
  }

  function step(delivery: OpenDelivery, snapshot: AnyMachineSnapshot, transitions: string[]): void {
    const last = lastSnapshots.get(delivery.receiver);
    lastSnapshots.set(delivery.receiver, snapshot);
    delivery.steps.push({ transitions, before: last?.value ?? null, value: snapshot.value });
    delivery.snapshot = snapshot;
    delivery.isChange ||= last === undefined || hasChanged(last, snapshot);
  }

  function deliveryOf(actor: AnyActorRef, event: EventObject): OpenDelivery | undefined {
    // An actor's first steps are taken before it starts, under another copy of the init event.
    return open.findLast(
      (delivery) =>
        delivery.receiver === actor &&
        (delivery.event === event ||
          (event.type === 'xstate.init' && delivery.event.type === event.type)),
    );
  }

  function noteEvent(actor: AnyActorRef, event: EventObject, from: string | null): void {
    const snapshot: unknown = actor.getSnapshot();
    const isInit = event.type === 'xstate.init';
    const begun = isInit ? deliveryOf(actor, event) : undefined;
    if (begun) {
      // Its first steps were worked out early, perhaps before its parent had started.
      open = [...open.filter((other) => other !== begun), { ...begun, from }];
    } else if (isMachineSnapshot(snapshot) && isInit) {
      lastSnapshots.delete(actor);
      step(begin(actor, event, from, snapshot), snapshot, []);
    } else if (isMachineSnapshot(snapshot)) {
      // A watcher may join an actor that is already running.
      lastSnapshots.set(actor, lastSnapshots.get(actor) ?? snapshot);
      begin(actor, event, from, snapshot);
    }
  }

  function inspect(inspected: InspectionEvent): void {
    const actor = inspected.actorRef;
    if (!isActorRef(actor)) {
      return;
    }
    if (inspected.type === '@xstate.actor') {
      onActor(actor);
    } else if (inspected.type === '@xstate.event') {
      const { event, sourceRef } = inspected;
      noteEvent(actor, event, isActorRef(sourceRef) ? names.actor(sourceRef) : null);
    } else if (inspected.type === '@xstate.microstep') {
      const { event, snapshot } = inspected;
      if (!isMachineSnapshot(snapshot) || event.type === 'xstate.stop') {
        return;
      }
      // A raised event is never sent, and so is first heard of here.
      const delivery =
        deliveryOf(actor, event) ?? begin(actor, event, names.actor(actor), snapshot);
      if (inspected._transitions.length > 0) {
        step(delivery, snapshot, inspected._transitions.map(transitionId));
      }
    }
  }

  return {
    inspect,
    collect() {
      const deliveries = open.map(({ event, from, receiver, steps, snapshot, isChange }) => ({
        event,
        from,
        to: names.actor(receiver),
        chart: names.chart(snapshot.machine),
        steps,
        isChange,
        isDone: steps.length > 0 && snapshot.status === 'done',
        context: snapshot.context,
        output: snapshot.output,
      }));
      open = [];
      return deliveries;
    },
  };
}
