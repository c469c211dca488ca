import { createMemo, createSignal, onCleanup } from 'solid-js';
import { refusalText } from '../../machines/kit';
import type { Accessor } from 'solid-js';
import { machinesIn, readChart } from '../../machines/chart';
import { createTimelineReader, lastChangeAt } from '../../machines/inspector';
import type { Charts, TimelineEntry, Timeline } from '../../machines/inspector';
import type { Match, MatchMode, LogEntry, Snapshot } from '../../machines/kit';

/** A match as the inspector's panels use it. */
export interface Inspected {
  readonly charts: Charts;
  readonly mode: Accessor<MatchMode>;
  readonly log: Accessor<readonly LogEntry[]>;
  readonly timeline: Accessor<Timeline>;
  /** The timeline as it is this instant, even in the middle of a batch of updates. */
  latestTimeline(): Timeline;
  /** The place in the log of what is shown. */
  readonly shown: Accessor<number>;
  readonly snapshot: Accessor<Snapshot>;
  /** The events that led to the shown snapshot, and the snapshot before them. */
  readonly causes: Accessor<readonly TimelineEntry[]>;
  readonly snapshotBefore: Accessor<Snapshot | undefined>;
  readonly canStep: Accessor<boolean>;
}

export function connectInspector(match: Match): Inspected {
  const charts = Object.fromEntries(
    machinesIn(match.game.machine).map((machine) => [machine.id, readChart(machine)]),
  );
  const readTimeline = createTimelineReader(charts, (refusal) => refusalText(match.game, refusal));
  const [change, noteChange] = createSignal(undefined, { equals: false });
  onCleanup(match.subscribe({ onChange: () => noteChange() }));

  function watch<Value>(read: () => Value): Accessor<Value> {
    const value = createMemo(() => {
      change();
      return read();
    });
    return value;
  }

  // The log grows in place, so its last entry is what says that it has changed.
  const lastEntry = watch(() => match.log().at(-1));
  const log = createMemo(() => (lastEntry() ? match.log() : []), [], { equals: false });
  const timeline = createMemo(() => readTimeline(log()));
  const shown = watch(match.shownEntry);
  const changedAt = createMemo(() => lastChangeAt(log(), shown()));
  const causes = createMemo(() => timeline().entriesAt(changedAt()));
  const snapshotBefore = createMemo(() => log()[changedAt() - 1]?.snapshot);

  return {
    charts,
    log,
    timeline,
    latestTimeline: () => readTimeline(match.log()),
    shown,
    causes,
    snapshotBefore,
    mode: watch(match.mode),
    snapshot: watch(match.snapshot),
    canStep: watch(match.canStep),
  };
}
