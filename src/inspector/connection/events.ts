/* What the panels and the breakpoints may know of the events that a target or a flow has taken. */
import { coverSecrets, withContexts } from '../../../machines/inspector';
import type { EventInContext, Outcome, Timeline } from '../../../machines/inspector';
import type { LogEntry } from '../../../machines/kit';

export type SeenEvent = Outcome & EventInContext;

/** A flow lists no secrets, and may hold any: a list of answers, or cards that are being picked. */
export const ALL_SECRET = ['*'];

export function withoutSecrets(seen: SeenEvent, secrets: readonly string[]): SeenEvent {
  const [event, before, context] = [seen.event, seen.before, seen.context].map((value) =>
    coverSecrets(value, secrets),
  );
  const { type } = Object(seen.event);
  return { ...seen, before, context, event: { ...Object(event), type } };
}

/** The machines' own events carry whole contexts, so while there are secrets only a move has its payload. */
export function eventsAt(
  log: readonly LogEntry[],
  timeline: Timeline,
  logIndex: number,
  secrets: readonly string[],
): SeenEvent[] {
  const inContext = withContexts(log[logIndex]?.deliveries ?? [], log[logIndex - 1]?.snapshot);
  return timeline.entriesAt(logIndex).flatMap((entry, place) => {
    const seen = inContext[place];
    const event = secrets.length > 0 ? entry.event : seen?.event;
    return seen ? withoutSecrets({ ...entry, ...seen, event }, secrets) : [];
  });
}
