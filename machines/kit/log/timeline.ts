import type { Chart } from '../chart/chart';
import type { Delivery } from '../inspection';
import type { Cause, Moment } from '../run';
import { effectsOf } from './effects';
import type { Effects } from './effects';

export type Charts = Readonly<Record<string, Chart>>;

/** One event in a match's log. */
export interface Entry {
  /** Its place among the entries. */
  readonly index: number;
  /** The place of its moment in the log. */
  readonly moment: number;
  readonly time: number;
  /** Someone outside the machines (`player`, `bot`, `clock`), or an actor's id. */
  readonly from: string;
  readonly to: string;
  /** Null for a move that the gate refused, which no machine saw. */
  readonly chart: Chart | null;
  /** The event as it was sent. A refused one may be any JSON. */
  readonly event: unknown;
  readonly isMove: boolean;
  readonly refusal: string | null;
  /** Null for an event that was ignored or refused. */
  readonly effects: Effects | null;
}

/** A match's log, read into entries. */
export interface Timeline {
  readonly entries: readonly Entry[];
  /** Everyone who has sent or received an event: outsiders first, and then actors. */
  readonly parties: readonly string[];
  /** The ids of the states and transitions that the match has been through. */
  readonly covered: ReadonlySet<string>;
  entriesAt(moment: number): readonly Entry[];
}

function outsiderOf(cause: Cause): string {
  if ('by' in cause) {
    return cause.by;
  }
  return cause.kind === 'pause' ? 'clock' : 'match';
}

/** Reads a log as it grows: each call reads only the moments that are new, or a new log afresh. */
export function createTimelineReader(charts: Charts): (log: readonly Moment[]) => Timeline {
  // The same few steps come again and again, so what each does is worked out once.
  const knownEffects = new Map<string, Effects>();

  function effectsIn(chart: Chart, delivery: Delivery): Effects {
    const key = chart.id + JSON.stringify(delivery.steps);
    const effects = knownEffects.get(key) ?? effectsOf(chart, delivery);
    knownEffects.set(key, effects);
    return effects;
  }

  function entriesOf({ cause, deliveries, picture }: Moment): Omit<Entry, 'index' | 'moment'>[] {
    const outside = { time: picture.time, from: outsiderOf(cause) };
    if (cause.kind === 'refusal') {
      const { move: event, reason: refusal } = cause;
      return [
        { ...outside, to: picture.id, chart: null, event, isMove: true, refusal, effects: null },
      ];
    }
    return deliveries.map((delivery, place) => {
      const chart = charts[delivery.chart] ?? null;
      return {
        ...outside,
        from: place === 0 ? outside.from : (delivery.from ?? outside.from),
        to: delivery.to,
        chart,
        event: delivery.event,
        isMove: place === 0 && cause.kind === 'move',
        refusal: null,
        effects: chart && delivery.steps.length > 0 ? effectsIn(chart, delivery) : null,
      };
    });
  }

  function readerOf(log: readonly Moment[]): () => Timeline {
    const entries: Entry[] = [];
    const byMoment: Entry[][] = [];
    const senders = new Set<string>();
    const actors = new Set<string>();
    const covered = new Set<string>();

    function add(entry: Entry): void {
      senders.add(entry.from);
      actors.add(entry.to);
      entry.effects?.entered.forEach(({ id }) => covered.add(id));
      entry.effects?.transitions.forEach(({ id }) => covered.add(id));
      entries.push(entry);
    }

    return () => {
      for (const moment of log.slice(byMoment.length)) {
        const added = entriesOf(moment).map((entry, place) => ({
          ...entry,
          index: entries.length + place,
          moment: byMoment.length,
        }));
        added.forEach(add);
        byMoment.push(added);
      }
      return {
        entries: [...entries],
        parties: [...[...senders].filter((sender) => !actors.has(sender)), ...actors],
        covered: new Set(covered),
        entriesAt: (moment) => byMoment[moment] ?? [],
      };
    };
  }

  const readers = new WeakMap<readonly Moment[], () => Timeline>();
  return (log) => {
    const read = readers.get(log) ?? readerOf(log);
    readers.set(log, read);
    return read();
  };
}

/** The moment that made a moment's picture: itself, unless it is a refusal. */
export function lastChangeAt(log: readonly Moment[], moment: number): number {
  return log.findLastIndex(({ cause }, place) => place <= moment && cause.kind !== 'refusal');
}

/** The next moment at which the game changed, or the present if there is none. */
export function nextChangeAfter(log: readonly Moment[], moment: number): number {
  const next = log.findIndex(({ cause }, place) => place > moment && cause.kind !== 'refusal');
  return next === -1 || next === lastChangeAt(log, log.length) ? log.length - 1 : next;
}
