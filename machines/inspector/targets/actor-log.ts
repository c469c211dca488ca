import type { AnyActorRef, EventObject, InspectionEvent } from 'xstate';
import { actorsIn, createWatcher, messageOf, snapshotOf } from '../../kit';
import type { ActorSnapshot, Delivery, LogEntry, Names } from '../../kit';
import { NO_MATCH } from './target';

/** At this length the older half goes, since an app may run for days. */
const MOST_LOG_ENTRIES = 200_000;

export interface ActorLog {
  /** It grows in place, and is another list once it has been cut. */
  entries(): readonly LogEntry[];
  /** Whatever `act` sends from outside is put down to `sender`. */
  as(sender: string, act: () => void): void;
  stop(): void;
}

interface ActorLogOptions {
  readonly names: Names;
  now(): number;
  /** Whether someone is looking at an entry that a cut would move. */
  isLookedAt(): boolean;
  onEntry(entry: LogEntry): void;
}

/** As if each running machine had just started where it is. */
function startsOf(snapshot: ActorSnapshot): Delivery[] {
  return actorsIn(snapshot).flatMap(({ id, chart, value, context, ending }) =>
    chart === null
      ? []
      : {
          event: { type: 'xstate.init' },
          from: null,
          to: id,
          chart,
          steps: [{ transitions: [], before: null, value }],
          isChange: false,
          isDone: ending?.status === 'done',
          context,
          output: ending?.value,
        },
  );
}

/** What is thrown inside an actor's own step would leave that actor deaf for good. */
function guarded<Argument>(act: (argument: Argument) => void): (argument: Argument) => void {
  return (argument) => {
    try {
      act(argument);
    } catch (error) {
      console.error('The inspector missed an event.', error);
    }
  };
}

/** Logs a running actor tree: one entry for each event from outside, with all that it set off. */
export function logActor(root: AnyActorRef, options: ActorLogOptions): ActorLog {
  const { names, now } = options;
  const startedAt = now();
  const watcher = createWatcher(() => undefined, names);
  let entries: LogEntry[] = [];
  /** The events that have been sent and not yet dealt with. */
  let waiting: { readonly actor: unknown; readonly event: EventObject }[] = [];
  let sender: string | undefined;
  let isStopped = false;

  function add(deliveries: readonly Delivery[], actors: ActorSnapshot): LogEntry {
    const [first] = deliveries;
    const isTimer =
      first && (first.from === first.to || first.event.type.startsWith('xstate.after'));
    const by = sender ?? (isTimer ? 'clock' : (first?.from ?? 'app'));
    const isFatal = actors.ending?.status === 'error' && !entries.at(-1)?.snapshot.ending;
    const error = isFatal ? messageOf(actors.ending.value) : undefined;
    const progress = { ...NO_MATCH, time: now() - startedAt };
    const snapshot = { ...actors, ...progress, timedMoves: [] };
    const entry: LogEntry = {
      cause: { kind: 'event', by, error },
      progress,
      outline: deliveries,
      deliveries,
      snapshot,
    };
    entries.push(entry);
    return entry;
  }

  function close(): void {
    waiting = [];
    const deliveries = watcher.collect();
    const hasJustEnded = root.getSnapshot().status !== 'active' && !entries.at(-1)?.snapshot.ending;
    if (isStopped || (deliveries.length === 0 && !hasJustEnded)) {
      return;
    }
    const isStart = ({ event, to }: Delivery): boolean =>
      event.type === 'xstate.init' && to === names.actor(root);
    if (entries.length === 1 && deliveries.some(isStart)) {
      // It had not been started when it was first seen.
      entries = [];
    } else if (entries.length >= MOST_LOG_ENTRIES && !options.isLookedAt()) {
      entries = entries.slice(-MOST_LOG_ENTRIES / 2);
    }
    options.onEntry(add(deliveries, snapshotOf(root, names)));
  }

  function inspect(inspected: InspectionEvent): void {
    watcher.inspect(inspected);
    if (inspected.type === '@xstate.event') {
      // An event that throws, or goes to a stopped actor, is never heard of again.
      if (waiting.push({ actor: inspected.actorRef, event: inspected.event }) === 1) {
        void Promise.resolve().then(guarded(close));
      }
    } else if (inspected.type === '@xstate.snapshot') {
      const place = waiting.findIndex(
        ({ actor, event }) => actor === inspected.actorRef && event === inspected.event,
      );
      waiting.splice(place, place < 0 ? 0 : 1);
      if (waiting.length === 0 && (place >= 0 || inspected.actorRef === root)) {
        close();
      }
    }
  }

  const first = snapshotOf(root, names);
  add(startsOf(first), first);
  const subscription = root.system.inspect(guarded(inspect));

  return {
    entries: () => entries,
    as(name, act) {
      sender = name;
      try {
        act();
        close();
      } finally {
        sender = undefined;
      }
    },
    stop() {
      isStopped = true;
      subscription.unsubscribe();
    },
  };
}
