import type { AnyStateMachine, StateValue } from 'xstate';
import { createCatalogue } from '../../chart';
import { actorsIn } from '../../kit';
import type {
  ActorSnapshot,
  Delivery,
  GameTypes,
  LogEntry,
  MatchListener,
  Snapshot,
} from '../../kit';
import { NO_MATCH } from './target';
import type { EventSender, Target } from './target';

/** At this length the older half goes, since a room may be open for days. */
const MOST_LOG_ENTRIES = 2000;

/** What is told of a chart that runs elsewhere. */
export interface RemoteChart {
  readonly id: string;
  readonly chart: string;
  readonly value: StateValue;
  /** It stands in for the context, and for those of the children that have none of their own. */
  readonly view?: unknown;
  readonly children: readonly RemoteChart[];
}

export interface RemoteTarget extends Target {
  update(root: RemoteChart): void;
}

export interface RemoteTargetOptions {
  /** The root's machine, and then any that run under it without being invoked by it. */
  readonly machines: readonly [AnyStateMachine, ...AnyStateMachine[]];
  now(): number;
}

const NO_SENDER: EventSender = {
  events: [],
  openTypes: [],
  hasCoveredMoves: false,
  fieldsOf: () => undefined,
  send: () => 'These charts run on the server.',
};

function actorOf(remote: RemoteChart, outerView?: unknown): ActorSnapshot {
  const { id, chart, value, view = outerView } = remote;
  const children = remote.children.map((child) => actorOf(child, view));
  return { id, chart, value, tags: [], context: view, children };
}

const withoutViews = (actor: ActorSnapshot): ActorSnapshot => ({
  ...actor,
  context: null,
  children: actor.children.map(withoutViews),
});

/** One for each chart that is new or in other states. Which event took it there is not told. */
function changesOf(earlier: ActorSnapshot | undefined, later: ActorSnapshot): Delivery[] {
  const known = earlier ? actorsIn(earlier) : [];
  return actorsIn(later).flatMap(({ id, chart, value }) => {
    const before = known.find((each) => each.id === id && each.chart === chart)?.value ?? null;
    if (chart === null || JSON.stringify(before) === JSON.stringify(value)) {
      return [];
    }
    return {
      event: { type: 'update' },
      from: null,
      to: id,
      chart,
      steps: [{ transitions: [], before, value }],
      isChange: true,
      isDone: false,
      context: null,
      output: undefined,
    };
  });
}

/** Charts that run on a server, which tells their states and a view. They can only be watched. */
export function remoteTarget(first: RemoteChart, options: RemoteTargetOptions): RemoteTarget {
  const [rootMachine, ...others] = options.machines;
  const catalogue = createCatalogue(rootMachine);
  others.forEach((machine) => catalogue.idOf(machine));
  const listeners = new Set<MatchListener<GameTypes>>();
  const startedAt = options.now();
  let entries: LogEntry[] = [];

  function take(root: RemoteChart): Snapshot {
    const actors = actorOf(root);
    const progress = { ...NO_MATCH, time: options.now() - startedAt };
    const timing = { ...progress, timedMoves: [] };
    const deliveries = changesOf(entries.at(-1)?.snapshot, actors);
    if (deliveries.length > 0) {
      entries = entries.length < MOST_LOG_ENTRIES ? entries : entries.slice(MOST_LOG_ENTRIES / 2);
      entries.push({
        cause: { kind: 'event', by: 'server' },
        progress,
        outline: deliveries,
        deliveries,
        snapshot: { ...withoutViews(actors), ...timing },
      });
    }
    return { ...actors, ...timing };
  }

  let present = take(first);
  const doNothing = (): void => undefined;

  return {
    isRemote: true,
    catalogue,
    secrets: [],
    mode: () => 'live',
    snapshot: () => present,
    log: () => entries,
    shownEntry: () => entries.length - 1,
    fault: () => undefined,
    describeRefusal: ({ code }) => code,
    senderFor: () => NO_SENDER,
    isClockRunning: () => true,
    canStep: () => false,
    pause: doNothing,
    resume: doNothing,
    step: doNothing,
    rewindTo: doNothing,
    returnToPresent: doNothing,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    update(root) {
      present = take(root);
      [...listeners].forEach((listener) => listener.onChange?.());
    },
  };
}
