import type { Chart, Charts } from '../../chart';
import type { Cause, DeliveryOutline, LogEntry, Refusal } from '../../kit';
import { effectsOf } from './effects';
import type { Effects } from './effects';

/** What one event did, and in which chart. */
export interface Outcome {
  /** Null for a move that the gate refused, which no machine saw. */
  readonly chart: Chart | null;
  /** The id of the actor that it went to. */
  readonly to: string;
  /** Null for an event that was ignored or refused. */
  readonly effects: Effects | null;
}

/** One event in a log. */
export interface TimelineEntry extends Outcome {
  /** Its place among the entries. */
  readonly index: number;
  /** The place of its cause in the log. */
  readonly logIndex: number;
  readonly time: number;
  /** Someone outside the machines (`player`, `bot`, `clock`), or an actor's id. */
  readonly from: string;
  /** A move as it was sent, which may be any JSON if it was refused. Of a match's other events, only the type. */
  readonly event: unknown;
  readonly refusal: string | null;
  /** What the machine threw in this log entry. */
  readonly error?: string;
}

/** A log, read into entries. Its lists grow in place, so that a new event costs the same however long they are. */
export interface Timeline {
  readonly entries: readonly TimelineEntry[];
  /** The places in the log at which a state or a context changed, in order. */
  readonly stops: readonly number[];
  /** Everyone who has sent or received an event: outsiders first, and then actors. */
  readonly parties: readonly string[];
  /** The ids of a chart's states and transitions that have been passed through. */
  coveredIn(chart: string): ReadonlySet<string>;
  /** The event that first took a chart to its end. */
  endOf(chart: string): TimelineEntry | undefined;
  entriesAt(logIndex: number): readonly TimelineEntry[];
}

function outsiderOf(cause: Cause): string {
  if ('by' in cause) {
    return cause.by;
  }
  return cause.kind === 'pause' ? 'clock' : 'match';
}

/** Reads a log as it grows: each call reads only the log entries that are new, or a new log afresh. */
export function createTimelineReader(
  charts: () => Charts,
  describeRefusal: (refusal: Refusal) => string,
): (log: readonly LogEntry[]) => Timeline {
  // The same few steps come again and again, so what each does is worked out once.
  const knownEffects = new Map<string, Effects>();

  function effectsIn(chart: Chart, delivery: DeliveryOutline): Effects {
    const key = chart.id + JSON.stringify(delivery.steps);
    const effects = knownEffects.get(key) ?? effectsOf(chart, delivery);
    knownEffects.set(key, effects);
    return effects;
  }

  function readerOf(log: readonly LogEntry[]): () => Timeline {
    const entries: TimelineEntry[] = [];
    /** For each log entry, the place of its first event. */
    const starts: number[] = [];
    const stops: number[] = [];
    const senders = new Set<string>();
    const actors = new Set<string>();
    const covered = new Map<string, Set<string>>();
    const ends = new Map<string, TimelineEntry>();

    function addEvent(entry: TimelineEntry, isDone = false): void {
      const { chart, effects } = entry;
      entries.push(entry);
      senders.add(entry.from);
      actors.add(entry.to);
      if (chart && effects) {
        const ids = covered.get(chart.id) ?? new Set();
        covered.set(chart.id, ids);
        effects.entered.forEach(({ id }) => ids.add(id));
        effects.transitions.forEach(({ id }) => ids.add(id));
      }
      if (chart && isDone && !ends.has(chart.id)) {
        ends.set(chart.id, entry);
      }
    }

    function add({ cause, outline, progress: { time } }: LogEntry): void {
      const logIndex = starts.push(entries.length) - 1;
      const outsider = outsiderOf(cause);
      if (cause.kind === 'refusal') {
        const [event, refusal] = [cause.move, describeRefusal(cause.refusal)];
        const [index, to] = [entries.length, entries[0]?.to ?? ''];
        addEvent({
          index,
          logIndex,
          time,
          from: outsider,
          to,
          chart: null,
          event,
          refusal,
          effects: null,
        });
        return;
      }
      const error = cause.kind === 'event' ? cause.error : undefined;
      let isChange = logIndex === 0 || error !== undefined;
      for (const [place, delivery] of outline.entries()) {
        const chart = charts()[delivery.chart] ?? null;
        const effects = chart && delivery.steps.length > 0 ? effectsIn(chart, delivery) : null;
        const from = place === 0 ? outsider : (delivery.from ?? outsider);
        const event = place === 0 && cause.kind === 'move' ? cause.move : delivery.event;
        const [index, to] = [entries.length, delivery.to];
        addEvent(
          { index, logIndex, time, from, to, chart, event, refusal: null, error, effects },
          delivery.isDone,
        );
        isChange ||= delivery.isChange;
      }
      if (isChange) {
        stops.push(logIndex);
      }
    }

    return () => {
      log.slice(starts.length).forEach(add);
      return {
        entries,
        stops,
        get parties() {
          return [...[...senders].filter((sender) => !actors.has(sender)), ...actors];
        },
        coveredIn: (chart) => new Set(covered.get(chart)),
        endOf: (chart) => ends.get(chart),
        entriesAt: (logIndex) => entries.slice(starts[logIndex] ?? Infinity, starts[logIndex + 1]),
      };
    };
  }

  const readers = new WeakMap<readonly LogEntry[], () => Timeline>();
  return (log) => {
    const read = readers.get(log) ?? readerOf(log);
    readers.set(log, read);
    return read();
  };
}

/** In a list that is in the log's order, the place of the last item at or before a log entry. */
export function placeUpTo<Item>(
  items: readonly Item[],
  logIndexOf: (item: Item) => number,
  logIndex: number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = items[middle];
    [low, high] =
      item !== undefined && logIndexOf(item) <= logIndex ? [middle + 1, high] : [low, middle];
  }
  return low - 1;
}
