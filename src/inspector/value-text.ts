import { COVERED, entriesOf, isBranch, UNREADABLE } from '../../machines/inspector';
import { isActorRef } from '../../machines/kit';

const COVERED_TEXT = '‹secret›';
const UNREADABLE_TEXT = '‹unreadable›';

/** A value that is not opened up. */
function wholeText(value: unknown): string | undefined {
  if (value === COVERED || value === undefined) {
    return value ? COVERED_TEXT : 'nothing';
  }
  if (value === UNREADABLE) {
    return UNREADABLE_TEXT;
  }
  if (typeof value === 'function') {
    return `function ${value.name}`.trim();
  }
  if (value instanceof Date) {
    return value.toJSON() ?? String(value);
  }
  if (isActorRef(value)) {
    return `actor ${value.id}`;
  }
  const isSimple =
    typeof value !== 'object' ||
    value === null ||
    value instanceof Error ||
    value instanceof RegExp;
  return typeof value === 'string' ? JSON.stringify(value) : isSimple ? String(value) : undefined;
}

function write(value: unknown, room: number, holders: readonly unknown[] = []): string {
  const whole = holders.includes(value) ? '‹circular›' : wholeText(value);
  if (whole !== undefined) {
    return whole;
  }
  const isList = Array.isArray(value) || value instanceof Set;
  let text = '';
  for (const [key, child] of entriesOf(value)) {
    if (text.length > room) {
      break;
    }
    text += `${text && ', '}${isList ? '' : `${key}: `}${write(child, room - text.length - 2, [...holders, value])}`;
  }
  const kind = isBranch(value) ? '' : `${Object(value).constructor?.name} `;
  return kind + (isList ? `[${text}]` : `{${text}}`);
}

/** A value on one line, cut short at `room` characters. */
export function valueText(value: unknown, room = 80): string {
  try {
    const text = write(value, room);
    return text.length > room ? `${text.slice(0, room - 1)}…` : text;
  } catch {
    // A proxy that has been revoked throws at every touch.
    return UNREADABLE_TEXT;
  }
}

/** An event's type, and the rest of it in a few words. */
export function splitEvent(event: unknown): { type: string; payload: string } {
  const { type } = Object(event);
  if (typeof type !== 'string') {
    return { type: valueText(event), payload: '' };
  }
  const fields = entriesOf(event).filter(([key, value]) => key !== 'type' && value !== undefined);
  return { type, payload: fields.map(([key, value]) => `${key}: ${valueText(value)}`).join(', ') };
}
