import type { AnyActorRef, EventObject } from 'xstate';

type System = AnyActorRef['system'];

interface HeldTimer {
  readonly source: AnyActorRef;
  readonly target: AnyActorRef;
  readonly event: EventObject;
  readonly id: string | undefined;
  /** What is left of it, in milliseconds. */
  readonly delay: number;
}

export interface Timers {
  hold(): void;
  run(): void;
  isAnyWaiting(): boolean;
  /** While they are held, lets the time pass until the first is due. */
  fireNext(): void;
}

/**
 * Holds the delayed events of a running actor system. Its scheduler is stood in for only while they
 * are held, and so an app that is merely watched keeps its own clock.
 */
function takeOver(system: System, now: () => number): Timers {
  const { scheduler } = system;
  let own: typeof scheduler | undefined;
  let held: HeldTimer[] = [];
  const running = (): (HeldTimer & { id: string; startedAt: number })[] =>
    Object.values(system.getSnapshot()._scheduledEvents);

  const standIn: typeof scheduler = {
    schedule: (source, target, event, delay, id) => held.push({ source, target, event, delay, id }),
    cancel: (source, id) => (held = held.filter((one) => one.source !== source || one.id !== id)),
    cancelAll: (source) => (held = held.filter((one) => one.source !== source)),
  };

  return {
    hold() {
      if (!own) {
        const timers = running();
        held = timers.map((one) => ({
          ...one,
          delay: Math.max(0, one.startedAt + one.delay - now()),
        }));
        timers.forEach(({ source, id }) => scheduler.cancel(source, id));
        own = { ...scheduler };
        Object.assign(scheduler, standIn);
      }
    },
    run() {
      Object.assign(scheduler, own);
      own = undefined;
      for (const { source, target, event, delay, id } of held.splice(0)) {
        scheduler.schedule(source, target, event, delay, id);
      }
    },
    isAnyWaiting: () => held.length + running().length > 0,
    fireNext() {
      const [next, ...later] = held.toSorted((one, other) => one.delay - other.delay);
      if (next) {
        held = later.map((one) => ({ ...one, delay: one.delay - next.delay }));
        next.target.send(next.event);
      }
    },
  };
}

const shared = new WeakMap<System, { timers: Timers; holders: Set<Timers> }>();

/** Two inspectors may be on one system. Its timers run when neither holds them. */
export function controlTimers(system: System, now: () => number): Timers {
  const { timers, holders } = shared.get(system) ?? {
    timers: takeOver(system, now),
    holders: new Set(),
  };
  shared.set(system, { timers, holders });
  const own: Timers = {
    ...timers,
    hold() {
      holders.add(own);
      timers.hold();
    },
    run() {
      holders.delete(own);
      if (holders.size === 0) {
        timers.run();
      }
    },
  };
  return own;
}
