// The only module that knows XState's inspection events.
import { isMachineSnapshot } from 'xstate';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  EventObject,
  InspectionEvent,
  StateValue,
} from 'xstate';

/** One microstep: the transitions taken together, and the states that they led to. */
export interface Step {
  readonly transitions: readonly string[];
  /** Null for an actor's first step, which sets out from its machine's initial states. */
  readonly before: StateValue | null;
  readonly value: StateValue;
}

/** An event and what it did. One without steps was ignored. */
export interface Delivery {
  readonly event: EventObject;
  /** The id of the actor that sent it, or null if it came from outside the machines. */
  readonly from: string | null;
  readonly to: string;
  /** The id of the receiver's machine. */
  readonly chart: string;
  readonly steps: readonly Step[];
}

interface OpenDelivery extends Delivery {
  /** Its id is not enough: actors under different parents can have the same one. */
  readonly receiver: AnyActorRef;
  readonly steps: Step[];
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

function isActorRef(actor: object): actor is AnyActorRef {
  return 'system' in actor && 'id' in actor;
}

function addressOf(
  receiver: AnyActorRef,
  { machine }: AnyMachineSnapshot,
): Pick<OpenDelivery, 'receiver' | 'to' | 'chart'> {
  return { receiver, to: receiver.id, chart: machine.id };
}

/** Watches an actor tree. `onActor` hears of each actor before it works out its first state. */
export function createWatcher(onActor: (actor: AnyActorRef) => void): Watcher {
  let open: OpenDelivery[] = [];
  const lastValues = new WeakMap<AnyActorRef, StateValue>();

  function stepTo(actor: AnyActorRef, value: StateValue, transitions: string[]): Step {
    const before = lastValues.get(actor) ?? null;
    lastValues.set(actor, value);
    return { transitions, before, value };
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

  function inspect(inspected: InspectionEvent): void {
    const actor = inspected.actorRef;
    if (!isActorRef(actor)) {
      return;
    }
    if (inspected.type === '@xstate.actor') {
      onActor(actor);
    } else if (inspected.type === '@xstate.event') {
      const { event, sourceRef } = inspected;
      const snapshot: unknown = actor.getSnapshot();
      const isInit = event.type === 'xstate.init';
      const from = sourceRef && isActorRef(sourceRef) ? sourceRef.id : null;
      const begun = isInit ? deliveryOf(actor, event) : undefined;
      if (begun) {
        // Its first steps were worked out early, perhaps before its parent had started.
        open = [...open.filter((other) => other !== begun), { ...begun, from }];
      } else if (isMachineSnapshot(snapshot)) {
        const steps = isInit ? [stepTo(actor, snapshot.value, [])] : [];
        open.push({ event, from, ...addressOf(actor, snapshot), steps });
      }
    } else if (inspected.type === '@xstate.microstep') {
      const { event, snapshot } = inspected;
      if (!isMachineSnapshot(snapshot) || event.type === 'xstate.stop') {
        return;
      }
      let delivery = deliveryOf(actor, event);
      if (!delivery) {
        // A raised event is never sent, and so is first heard of here.
        delivery = { event, from: actor.id, ...addressOf(actor, snapshot), steps: [] };
        open.push(delivery);
      }
      const transitions = inspected._transitions.map(transitionId);
      if (transitions.length > 0) {
        delivery.steps.push(stepTo(actor, snapshot.value, transitions));
      }
    }
  }

  return {
    inspect,
    collect() {
      const deliveries = open.map(({ event, from, to, chart, steps }) => ({
        event,
        from,
        to,
        chart,
        steps,
      }));
      open = [];
      return deliveries;
    },
  };
}
