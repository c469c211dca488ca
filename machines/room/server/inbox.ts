/* Reads one connection's messages, and refuses those that are too many, too large or malformed. */
import { describeIssues, messageOf } from '../../kit';
import type { Ticker } from '../../kit';
import { isTooLarge, LIMITS } from '../limits';
import { envelopeSchema, requestSchema } from '../protocol';
import type { Request } from '../protocol';
import type { RoomRefusal } from '../refusals';

/** A device that has been told this often to slow down, and has not, is cut off. */
const MOST_REFUSED = 200;

export type Received =
  | { readonly id: string; readonly request: Request }
  | { readonly id: string | null; readonly refusal: RoomRefusal; readonly isFlood?: boolean };

const malformed = (id: string | null, cause: string): Received => ({
  id,
  refusal: { code: 'malformed', cause: cause.slice(0, 200) },
});

function read(text: string): Received {
  if (isTooLarge(text)) {
    return { id: null, refusal: { code: 'tooLarge' } };
  }
  try {
    const envelope = envelopeSchema.safeParse(JSON.parse(text));
    if (!envelope.success) {
      return malformed(null, describeIssues(envelope.error).join('; '));
    }
    const { id } = envelope.data;
    const request = requestSchema.safeParse(envelope.data.request);
    return request.success
      ? { id, request: request.data }
      : malformed(id, describeIssues(request.error).join('; '));
  } catch (error) {
    return malformed(null, messageOf(error));
  }
}

export function createInbox(ticker: Ticker): (text: string) => Received {
  const rate = LIMITS.messagesASecond;
  let [allowance, refused, lastAt] = [rate, 0, ticker.now()];
  return (text) => {
    const earned = ((ticker.now() - lastAt) * rate) / 1000;
    [allowance, lastAt] = [Math.min(rate, allowance + earned), ticker.now()];
    refused = Math.max(0, refused - earned);
    const received = read(text);
    if (allowance < 1) {
      refused += 1;
      return { id: received.id, refusal: { code: 'tooFast' }, isFlood: refused > MOST_REFUSED };
    }
    allowance -= 1;
    return received;
  };
}
