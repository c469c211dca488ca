/*
 * A match's log. Memory must follow the length of the record, and not its length times the size of
 * a snapshot. So an entry keeps only what is small, and the log is cut into chapters that each begin
 * with a checkpoint. The snapshots of an old chapter are worked out again when they are asked for.
 */
import type { EventObject, Snapshot as PersistedSnapshot } from 'xstate';
import type { Sender } from './game';
import type { Delivery, DeliveryOutline } from './inspection';
import type { Refusal } from './refusal';
import type { ActorSnapshot, Progress, Snapshot } from './snapshot';

/** Replaying this many entries takes about as long as drawing a screen. */
const CHAPTER_LENGTH = 128;
const CHAPTERS_KEPT = 4;

export type Cause =
  | { readonly kind: 'start' }
  /** `place` says which of the running pauses it was, in the order in which they began. */
  | { readonly kind: 'pause'; readonly place: number }
  | { readonly kind: 'move'; readonly by: Sender; readonly move: EventObject }
  /** Outside a match, anyone may send anything, and `error` says if that ended the machine. */
  | { readonly kind: 'event'; readonly by: string; readonly error?: string }
  | {
      readonly kind: 'refusal';
      readonly by: Sender;
      readonly move: unknown;
      readonly refusal: Refusal;
    };

/** One cause from outside, every event that it set off, and the game once all had come to rest. */
export interface LogEntry<Context = unknown> {
  readonly cause: Cause;
  readonly progress: Progress;
  /** The deliveries, with only the type of each event. Unlike the two below, it is always at hand. */
  readonly outline: readonly DeliveryOutline[];
  readonly deliveries: readonly Delivery[];
  readonly snapshot: Snapshot<Context>;
}

/** The large part of an entry. */
export interface Outcome<Context> {
  readonly actors: ActorSnapshot<Context>;
  readonly deliveries: readonly Delivery[];
}

/** Null is the start of the game. */
export type Checkpoint = PersistedSnapshot<unknown> | null;

/** Runs the charts again from a checkpoint, and gives what each cause led to. */
export type Rerun<Context> = (from: Checkpoint, causes: readonly Cause[]) => Outcome<Context>[];

type Timing = Omit<Snapshot, keyof ActorSnapshot>;
type Details<Context> = Pick<LogEntry<Context>, 'snapshot' | 'deliveries'>;

interface Chapter {
  readonly checkpoint: Checkpoint;
  readonly causes: Cause[];
  readonly timings: Timing[];
}

export interface Log<Context> {
  readonly entries: readonly LogEntry<Context>[];
  add(cause: Cause, timing: Timing, outcome: Outcome<Context>): LogEntry<Context>;
  /** Begins a new chapter if the last is long enough. No pause may be running: see `rerun.ts`. */
  offerCheckpoint(take: () => Checkpoint): void;
}

export function createLog<Context>(rerun: Rerun<Context>): Log<Context> {
  const entries: LogEntry<Context>[] = [];
  /** The same few outlines come again and again, so each is kept once. */
  const outlines = new Map<string, readonly DeliveryOutline[]>();
  /** Earlier chapters, the one that was read last at the end. */
  const kept = new Map<Chapter, Details<Context>[]>();
  let last: Chapter = { checkpoint: null, causes: [], timings: [] };
  let lastDetails: Details<Context>[] = [];

  function outlineOf(deliveries: readonly Delivery[]): readonly DeliveryOutline[] {
    const outline = deliveries.map(({ event, from, to, chart, steps, isChange, isDone }) => ({
      event: { type: event.type },
      from,
      to,
      chart,
      steps,
      isChange,
      isDone,
    }));
    const key = JSON.stringify(outline);
    outlines.set(key, outlines.get(key) ?? outline);
    return outlines.get(key) ?? outline;
  }

  function keep(chapter: Chapter, details: Details<Context>[]): Details<Context>[] {
    kept.delete(chapter);
    kept.set(chapter, details);
    [...kept.keys()].slice(0, -CHAPTERS_KEPT).forEach((oldest) => kept.delete(oldest));
    return details;
  }

  function detailsOf({ checkpoint, causes, timings }: Chapter): Details<Context>[] {
    const outcomes = rerun(checkpoint, causes);
    return timings.flatMap((timing, place) => {
      const outcome = outcomes[place];
      return outcome
        ? { deliveries: outcome.deliveries, snapshot: { ...outcome.actors, ...timing } }
        : [];
    });
  }

  class Entry implements LogEntry<Context> {
    readonly #chapter = last;
    readonly #place = last.causes.length;

    constructor(
      readonly cause: Cause,
      readonly progress: Progress,
      readonly outline: readonly DeliveryOutline[],
    ) {}

    get snapshot(): Snapshot<Context> {
      return this.#details().snapshot;
    }

    get deliveries(): readonly Delivery[] {
      return this.#details().deliveries;
    }

    #details(): Details<Context> {
      const chapter = this.#chapter;
      const all =
        chapter === last ? lastDetails : keep(chapter, kept.get(chapter) ?? detailsOf(chapter));
      const details = all[this.#place];
      if (!details) {
        throw new RangeError('The charts did not run the same way again.');
      }
      return details;
    }
  }

  return {
    entries,
    add(cause, timing, { actors, deliveries }) {
      const entry = new Entry(cause, timing, outlineOf(deliveries));
      last.causes.push(cause);
      last.timings.push(timing);
      lastDetails.push({ deliveries, snapshot: { ...actors, ...timing } });
      entries.push(entry);
      return entry;
    },
    offerCheckpoint(take) {
      if (last.causes.length >= CHAPTER_LENGTH) {
        keep(last, lastDetails);
        last = { checkpoint: take(), causes: [], timings: [] };
        lastDetails = [];
      }
    },
  };
}

export function createLastEntryLog<Context>(): Log<Context> {
  const entries: LogEntry<Context>[] = [];
  return {
    entries,
    add(cause, progress, { actors, deliveries }) {
      const snapshot = { ...actors, ...progress };
      return (entries[0] = { cause, progress, outline: deliveries, deliveries, snapshot });
    },
    offerCheckpoint: () => undefined,
  };
}
