import { createMemo, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createTimelineReader, lastChangeAt, machinesIn, readChart } from '../../machines/kit';
import type {
  Charts,
  Entry,
  Match,
  MatchMode,
  Moment,
  Picture,
  Timeline,
} from '../../machines/kit';

/** A match as the inspector's panels use it. */
export interface Inspected {
  readonly charts: Charts;
  readonly mode: Accessor<MatchMode>;
  readonly log: Accessor<readonly Moment[]>;
  readonly timeline: Accessor<Timeline>;
  /** The timeline as it is this instant, even in the middle of a batch of updates. */
  latestTimeline(): Timeline;
  /** The place in the log of what is shown. */
  readonly shown: Accessor<number>;
  readonly picture: Accessor<Picture>;
  /** The events that led to the shown picture, and the picture before them. */
  readonly causes: Accessor<readonly Entry[]>;
  readonly pictureBefore: Accessor<Picture | undefined>;
  readonly canStep: Accessor<boolean>;
}

export function connectInspector(match: Match): Inspected {
  const charts = Object.fromEntries(
    machinesIn(match.game.machine).map((machine) => [machine.id, readChart(machine)]),
  );
  const readTimeline = createTimelineReader(charts);
  const [change, noteChange] = createSignal(undefined, { equals: false });
  onCleanup(match.subscribe({ onChange: () => noteChange() }));

  function watch<Value>(read: () => Value): Accessor<Value> {
    const value = createMemo(() => {
      change();
      return read();
    });
    return value;
  }

  // The log grows in place, so its last moment is what says that it has changed.
  const lastMoment = watch(() => match.log().at(-1));
  const log = createMemo(() => (lastMoment() ? match.log() : []), [], { equals: false });
  const timeline = createMemo(() => readTimeline(log()));
  const shown = watch(match.shownMoment);
  const changedAt = createMemo(() => lastChangeAt(log(), shown()));
  const causes = createMemo(() => timeline().entriesAt(changedAt()));
  const pictureBefore = createMemo(() => log()[changedAt() - 1]?.picture);

  return {
    charts,
    log,
    timeline,
    latestTimeline: () => readTimeline(match.log()),
    shown,
    causes,
    pictureBefore,
    mode: watch(match.mode),
    picture: watch(match.picture),
    canStep: watch(match.canStep),
  };
}
