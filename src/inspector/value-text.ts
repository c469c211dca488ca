import { COVERED, isBranch } from '../../machines/inspector';

const COVERED_TEXT = '‹secret›';

function write(value: unknown, room: number): string {
  if (value === COVERED) {
    return COVERED_TEXT;
  }
  if (!isBranch(value)) {
    return JSON.stringify(value) ?? 'nothing';
  }
  const isList = Array.isArray(value);
  let text = '';
  for (const [key, child] of Object.entries(value)) {
    if (text.length > room) {
      break;
    }
    text += `${text && ', '}${isList ? '' : `${key}: `}${write(child, room - text.length - 2)}`;
  }
  return isList ? `[${text}]` : `{${text}}`;
}

/** A value on one line, cut short at `room` characters. */
export function valueText(value: unknown, room = 80): string {
  const text = write(value, room);
  return text.length > room ? `${text.slice(0, room - 1)}…` : text;
}

/** An event's type, and the rest of it in a few words. */
export function splitEvent(event: unknown): { type: string; payload: string } {
  if (!isBranch(event) || typeof event.type !== 'string') {
    return { type: valueText(event), payload: '' };
  }
  const fields = Object.entries(event).filter(([key]) => key !== 'type');
  const payload = fields.map(([key, value]) => `${key}: ${valueText(value)}`).join(', ');
  return { type: event.type, payload };
}
