import { createActor, isMachineSnapshot } from 'xstate';
import type { AnyActorRef, AnyEventObject } from 'xstate';
import { createCatalogue } from '../../chart';
import { childActors, matchMachine, messageOf, READ_ONLY } from '../../kit';
import type {
  ActorSnapshot,
  GameTypes,
  MatchEvent,
  MatchListener,
  MatchMode,
  Snapshot,
} from '../../kit';
import { logActor } from './actor-log';
import { nameActors } from './actor-names';
import { actorSender } from './actor-sender';
import type { Target } from './target';
import { controlTimers } from './timers';

export interface ActorTarget extends Target {
  /** Lets held timers run again, and stops watching. The actor itself goes on. */
  stop(): void;
}

export interface ActorTargetOptions {
  /** The time as `Date.now` gives it, which is how XState dates its timers. */
  now(): number;
  /** What to call a root machine that has no id. */
  readonly name?: string;
}

const rootOf = (actor: AnyActorRef): AnyActorRef =>
  actor._parent && isMachineSnapshot(actor._parent.getSnapshot()) ? rootOf(actor._parent) : actor;
const treeOf = (actor: AnyActorRef): AnyActorRef[] => [
  actor,
  ...childActors(actor).flatMap(treeOf),
];

/** Watches the tree that an actor is in, started or not. A match's own chart pauses and rewinds it. */
export function actorTarget(actor: AnyActorRef, { now, name }: ActorTargetOptions): ActorTarget {
  const root = rootOf(actor);
  const first: unknown = root.getSnapshot?.();
  if (!isMachineSnapshot(first) || typeof root.system?.inspect !== 'function') {
    const cause = Object(first).error
      ? `this one could not start (${messageOf(Object(first).error)})`
      : 'this is not one';
    throw new TypeError(
      `The inspector takes an actor from createActor(machine) of XState 5.19 or later, and ${cause}.`,
    );
  }
  const catalogue = createCatalogue(first.machine, name);
  const names = nameActors(catalogue, root);
  const timers = controlTimers(root.system, now);
  const listeners = new Set<MatchListener<GameTypes>>();
  const tell = (call: (listener: MatchListener<GameTypes>) => void): void =>
    [...listeners].forEach(call);

  let drawing: Promise<void> | undefined;
  const log = logActor(root, {
    names,
    now,
    isLookedAt: () => mode() === 'rewound',
    onEntry(entry) {
      // A breakpoint has to hold the timers at once. The panel is drawn once for a whole burst of events.
      drawing ??= Promise.resolve().then(draw);
      tell((listener) => listener.onEntry?.(entry));
    },
  });

  function draw(): void {
    drawing = undefined;
    tell((listener) => listener.onChange?.());
  }

  // Unlike a match, an app goes on while its past is looked at, so each of the two has its own actor.
  const clock = createActor(
    matchMachine.provide({
      actions: {
        runClock: timers.run,
        holdClock: timers.hold,
        fireNextTimer: () => log.as('clock', timers.fireNext),
      },
    }),
  ).start();
  const view = createActor(matchMachine).start();
  const flows = [clock, view];
  flows.forEach((flow) => flow.subscribe(draw));

  function send(event: MatchEvent, ...receivers: typeof flows): void {
    receivers
      .filter((flow) => flow.getSnapshot().status === 'active')
      .forEach((flow) => flow.send(event));
  }

  const isClockRunning = (): boolean => clock.getSnapshot().matches({ present: 'live' });

  function mode(): MatchMode {
    return view.getSnapshot().matches('rewound') ? 'rewound' : isClockRunning() ? 'live' : 'paused';
  }

  const shownEntry = (): number =>
    view.getSnapshot().context.shownEntry ?? log.entries().length - 1;

  function snapshot(): Snapshot {
    const entry = log.entries()[shownEntry()];
    if (!entry) {
      throw new RangeError(`The log has no entry ${shownEntry()}.`);
    }
    return entry.snapshot;
  }

  const find = (shown: ActorSnapshot | undefined): AnyActorRef | undefined =>
    treeOf(root).find((each) => names.actor(each) === shown?.id);

  function deliver(receiver: AnyActorRef | undefined, event: AnyEventObject): string | undefined {
    if (mode() === 'rewound') {
      return READ_ONLY;
    }
    log.as('inspector', () => receiver?.send(event));
    return undefined;
  }

  return {
    catalogue,
    secrets: [],
    mode,
    snapshot,
    shownEntry,
    log: log.entries,
    fault: () => undefined,
    describeRefusal: ({ code }) => code,
    machineOf(shown) {
      const current: unknown = find(shown)?.getSnapshot();
      return isMachineSnapshot(current) ? current.machine : undefined;
    },
    senderFor({ actor: shown }) {
      const receiver = find(shown);
      return actorSender(receiver, log.entries(), (event) => deliver(receiver, event));
    },
    isClockRunning,
    pause: () => send({ type: 'PAUSE' }, clock),
    resume: () => send({ type: 'RESUME' }, view, clock),
    canStep: timers.isAnyWaiting,
    step: () => send({ type: 'STEP' }, clock),
    rewindTo(entry) {
      send(entry < log.entries().length - 1 ? { type: 'REWIND', entry } : { type: 'RETURN' }, view);
    },
    returnToPresent: () => send({ type: 'RETURN' }, view),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    stop() {
      listeners.clear();
      log.stop();
      flows.forEach((flow) => flow.stop());
      timers.run();
    },
  };
}
