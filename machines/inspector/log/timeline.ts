import type { Chart } from '../../chart';
import type { Cause, Delivery, LogEntry, Refusal } from '../../kit';
import { effectsOf } from './effects';
import type { Effects } from './effects';

export type Charts = Readonly<Record<string, Chart>>;

/** What one event did, and in which chart. */
export interface Outcome {
  /** Null for a move that the gate refused, which no machine saw. */
  readonly chart: Chart | null;
  /** Null for an event that was ignored or refused. */
  readonly effects: Effects | null;
}

/** One event in a match's log. */
export interface TimelineEntry extends Outcome {
  /** Its place among the entries. */
  readonly index: number;
  /** The place of its cause in the log. */
  readonly logIndex: number;
  readonly time: number;
  /** Someone outside the machines (`player`, `bot`, `clock`), or an actor's id. */
  readonly from: string;
  readonly to: string;
  /** A move as it was sent, which may be any JSON if it was refused. Of other events, only the type. */
  readonly event: unknown;
  readonly isMove: boolean;
  readonly refusal: string | null;
}

/** A match's log, read into entries. */
export interface Timeline {
  readonly entries: readonly TimelineEntry[];
  /** Everyone who has sent or received an event: outsiders first, and then actors. */
  readonly parties: readonly string[];
  /** The ids of the states and transitions that the match has been through. */
  readonly covered: ReadonlySet<string>;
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
  charts: Charts,
  describeRefusal: (refusal: Refusal) => string,
): (log: readonly LogEntry[]) => Timeline {
  // The same few steps come again and again, so what each does is worked out once.
  const knownEffects = new Map<string, Effects>();

  function effectsIn(chart: Chart, delivery: Delivery): Effects {
    const key = chart.id + JSON.stringify(delivery.steps);
    const effects = knownEffects.get(key) ?? effectsOf(chart, delivery);
    knownEffects.set(key, effects);
    return effects;
  }

  function entriesOf(
    { cause, outline, progress }: LogEntry,
    rootId: string,
  ): Omit<TimelineEntry, 'index' | 'logIndex'>[] {
    const outside = { time: progress.time, from: outsiderOf(cause) };
    if (cause.kind === 'refusal') {
      const event = cause.move;
      const refusal = describeRefusal(cause.refusal);
      return [{ ...outside, to: rootId, chart: null, event, isMove: true, refusal, effects: null }];
    }
    return outline.map((delivery, place) => {
      const isMove = place === 0 && cause.kind === 'move';
      const chart = charts[delivery.chart] ?? null;
      return {
        ...outside,
        from: place === 0 ? outside.from : (delivery.from ?? outside.from),
        to: delivery.to,
        chart,
        event: isMove ? cause.move : delivery.event,
        isMove,
        refusal: null,
        effects: chart && delivery.steps.length > 0 ? effectsIn(chart, delivery) : null,
      };
    });
  }

  function readerOf(log: readonly LogEntry[]): () => Timeline {
    const entries: TimelineEntry[] = [];
    const byLogIndex: TimelineEntry[][] = [];
    const senders = new Set<string>();
    const actors = new Set<string>();
    const covered = new Set<string>();

    function add(entry: TimelineEntry): void {
      senders.add(entry.from);
      actors.add(entry.to);
      entry.effects?.entered.forEach(({ id }) => covered.add(id));
      entry.effects?.transitions.forEach(({ id }) => covered.add(id));
      entries.push(entry);
    }

    return () => {
      for (const logged of log.slice(byLogIndex.length)) {
        const added = entriesOf(logged, log[0]?.outline[0]?.to ?? '').map((entry, place) => ({
          ...entry,
          index: entries.length + place,
          logIndex: byLogIndex.length,
        }));
        added.forEach(add);
        byLogIndex.push(added);
      }
      return {
        entries: [...entries],
        parties: [...[...senders].filter((sender) => !actors.has(sender)), ...actors],
        covered: new Set(covered),
        entriesAt: (logIndex) => byLogIndex[logIndex] ?? [],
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

/** The log entry that made an entry's snapshot: itself, unless it is a refusal. */
export function lastChangeAt(log: readonly LogEntry[], logIndex: number): number {
  return log.findLastIndex(({ cause }, place) => place <= logIndex && cause.kind !== 'refusal');
}

/** The next log entry at which the game changed, or the present if there is none. */
export function nextChangeAfter(log: readonly LogEntry[], logIndex: number): number {
  const next = log.findIndex(({ cause }, place) => place > logIndex && cause.kind !== 'refusal');
  return next === -1 || next === lastChangeAt(log, log.length) ? log.length - 1 : next;
}
