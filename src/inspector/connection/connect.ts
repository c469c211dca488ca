import { createMemo, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Charts } from '../../../machines/chart';
import { createTimelineReader, placeUpTo } from '../../../machines/inspector';
import type { Target, Timeline } from '../../../machines/inspector';
import type { LogEntry, MatchMode, Snapshot } from '../../../machines/kit';

/** A target as the inspector's panels use it. */
export interface Inspected {
  readonly target: Target;
  readonly charts: Accessor<Charts>;
  readonly mode: Accessor<MatchMode>;
  readonly isClockRunning: Accessor<boolean>;
  readonly log: Accessor<readonly LogEntry[]>;
  readonly timeline: Accessor<Timeline>;
  /** The timeline as it is this instant, even in the middle of a batch of updates. */
  latestTimeline(): Timeline;
  /** The place in the log of what is shown. */
  readonly shownEntry: Accessor<number>;
  /** The same among the timeline's stops. */
  readonly stop: Accessor<number>;
  /** The shown log entry, unless nothing took its event: then the last one that changed something. */
  readonly cause: Accessor<number>;
  readonly snapshot: Accessor<Snapshot>;
  readonly canStep: Accessor<boolean>;
}

export function connectInspector(target: Target): Inspected {
  const readTimeline = createTimelineReader(target.catalogue.charts, target.describeRefusal);
  const [change, noteChange] = createSignal(undefined, { equals: false });
  onCleanup(target.subscribe({ onChange: () => noteChange() }));

  function watch<Value>(read: () => Value): Accessor<Value> {
    const value = createMemo(() => {
      change();
      return read();
    });
    return value;
  }

  // The log grows in place, so its last entry is what says that it has changed.
  const lastEntry = watch(() => target.log().at(-1));
  const log = createMemo(() => (lastEntry() ? target.log() : []), [], { equals: false });
  const timeline = createMemo(() => readTimeline(log()));
  const shownEntry = watch(target.shownEntry);
  const stop = createMemo(() => placeUpTo(timeline().stops, (each) => each, shownEntry()));
  const cause = createMemo(() => {
    const { entriesAt, stops } = timeline();
    return entriesAt(shownEntry()).some(({ effects }) => effects)
      ? shownEntry()
      : (stops[stop()] ?? 0);
  });

  return {
    target,
    log,
    timeline,
    latestTimeline: () => readTimeline(target.log()),
    shownEntry,
    stop,
    cause,
    charts: watch(target.catalogue.charts),
    mode: watch(target.mode),
    isClockRunning: watch(target.isClockRunning),
    snapshot: watch(target.snapshot),
    canStep: watch(target.canStep),
  };
}
