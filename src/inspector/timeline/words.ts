import { labelOf, pathOf } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';
import type { TimelineEntry } from '../../../machines/inspector';
import { splitEvent } from '../value-text';

export interface EntryWords {
  readonly time: string;
  readonly event: string;
  readonly payload: string;
  /** Where it led, or that it was ignored or refused. */
  readonly outcome: string;
  /** Each transition that it caused, in full. */
  readonly transitions: readonly string[];
  readonly actions: string;
}

function timeText(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function outcomeOf({ chart, effects, refusal, error }: TimelineEntry): string {
  if (error !== undefined && !effects) {
    return `threw: ${error}`;
  }
  if (!chart || !effects) {
    return refusal === null ? 'ignored' : `refused: ${refusal}`;
  }
  const [first] = effects.transitions;
  const innermost = effects.entered.filter(({ children }) => children.length === 0);
  const route = innermost.map(({ id }) => pathOf(chart, id));
  if (first && route.length === 0) {
    return `stays in ${pathOf(chart, first.source)}`;
  }
  if (!first || effects.entered[0] === chart.root) {
    return `enters ${route.join(', ')}`;
  }
  return [pathOf(chart, first.source), ...route].join(' → ');
}

/** As the chart writes it: `after showUnlike`, where XState has a long type. */
export function eventName(chart: Chart | null, event: unknown): string {
  const { type } = splitEvent(event);
  const trigger = chart?.transitions.find(({ eventType }) => eventType === type)?.trigger;
  return type === 'xstate.init' ? 'start' : (trigger ?? type);
}

export function wordsFor(entry: TimelineEntry, cover: (value: unknown) => unknown): EntryWords {
  const { chart, effects } = entry;
  const { payload } = splitEvent(cover(entry.event));
  const transitions = (chart ? (effects?.transitions ?? []) : []).map((transition) => {
    const [source, ...targets] = [transition.source, ...transition.targets].map((id) =>
      chart ? pathOf(chart, id) : id,
    );
    return `${source}: ${labelOf(transition)}${targets.map((path) => ` → ${path}`).join('')}`;
  });
  return {
    time: timeText(entry.time),
    event: eventName(chart, entry.event),
    payload,
    outcome: outcomeOf(entry),
    transitions,
    actions: effects?.actions.join(', ') ?? '',
  };
}

/** What set a log entry off, and where that led. */
export function describeStop(
  entries: readonly TimelineEntry[],
  cover: (value: unknown) => unknown,
): string {
  const taken = entries.find(({ effects }) => effects) ?? entries[0];
  if (!taken) {
    return '';
  }
  const { event, payload, outcome } = wordsFor(taken, cover);
  return `${[event, payload].join(' ').trim()} · ${outcome.replace(/^.* → /, 'to ')}`;
}

/** Keeps the entries that hold every word of a filter. The words of each are worked out once. */
export function createEntryFilter(
  cover: (value: unknown) => unknown,
): (entries: readonly TimelineEntry[], filter: string) => readonly TimelineEntry[] {
  const texts = new WeakMap<TimelineEntry, string>();

  function textOf(entry: TimelineEntry): string {
    let text = texts.get(entry);
    if (text === undefined) {
      const { event, payload, outcome, transitions, actions } = wordsFor(entry, cover);
      text = [entry.from, entry.to, event, payload, outcome, ...transitions, actions]
        .join(' ')
        .toLowerCase();
      texts.set(entry, text);
    }
    return text;
  }

  let last:
    | { entries: readonly TimelineEntry[]; filter: string; count: number; kept: TimelineEntry[] }
    | undefined;
  return (entries, filter) => {
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length === 0) {
      return entries;
    }
    // The entries grow in place, and then only the new ones are looked at.
    const earlier = last?.entries === entries && last.filter === filter ? last : undefined;
    const kept = earlier?.kept ?? [];
    for (const entry of entries.slice(earlier?.count)) {
      if (words.every((word) => textOf(entry).includes(word))) {
        kept.push(entry);
      }
    }
    last = { entries, filter, count: entries.length, kept };
    return kept;
  };
}
