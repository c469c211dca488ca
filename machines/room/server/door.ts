/* Lets devices in: first by a ticket, and then on a line. */
import { digestOf } from '../../kit';
import type { Refused, Ticket } from '../protocol';
import type { RoomRefusal } from '../refusals';
import type { Line, Listener } from './audience';
import { createInbox } from './inbox';
import type { Received } from './inbox';
import { requestIdOf } from './ledger';
import type { Parts } from './parts';
import { whyNotAdmitted } from './permissions';
import { serve } from './requests';
import { memberOf, tidyName } from './roster';

const LINES_A_MEMBER = 4;

export type Admission = { readonly member: number } | { readonly refusal: RoomRefusal };

export interface Door {
  /** Finds the ticket's member, or makes it one. */
  admit(ticket: Ticket): Promise<Admission>;
  /** `recorded` is the number of the last game whose record the device has. */
  connect(
    member: number,
    line: Line,
    recorded?: number,
  ): { receive(text: string): void; leave(): void };
  /** Turns away all who are in, and all who come later. */
  shut(refusal: RoomRefusal): void;
}

export function createDoor(parts: Parts): Door {
  const { chart, ledger, outbox, audience, guard, settle } = parts;
  const waiting = new Set<(admission: Admission) => void>();
  let whyShut: RoomRefusal | undefined;

  function enrol({ token, name: typed, isScreen = false }: Ticket): Admission {
    const roster = chart.getSnapshot().context;
    const key = digestOf(token);
    const known = roster.members.find((member) => member.key === key);
    if (known) {
      return { member: known.id };
    }
    const name = typed === undefined ? undefined : tidyName(typed);
    const code = whyNotAdmitted(roster, key, name);
    if (code) {
      return { refusal: { code } };
    }
    const event = { type: 'JOIN', name: name ?? '', key, isScreen } as const;
    ledger.store({ event });
    chart.send(event);
    settle();
    return { member: roster.nextId };
  }

  function take(listener: Listener, received: Received): void {
    const { status, context } = chart.getSnapshot();
    const sender = memberOf(context, listener.member);
    if (!sender || status !== 'active' || !audience.listeners.has(listener)) {
      return;
    }
    function answer(refusal?: Refused): void {
      outbox.whenStored(() =>
        audience.tell(listener, { type: 'answer', id: received.id, refusal }),
      );
    }
    if ('request' in received) {
      const id = requestIdOf(sender.id, received.id);
      serve(parts, { sender, listener, id, request: received.request, answer });
    } else if (received.isFlood) {
      audience.dismiss(listener, received.refusal);
    } else {
      answer(received.refusal);
    }
  }

  return {
    admit: (ticket) =>
      new Promise((resolve) => {
        if (whyShut) {
          return resolve({ refusal: whyShut });
        }
        waiting.add(resolve);
        // A room whose chart is done is about to shut its door, which answers the ticket.
        if (chart.getSnapshot().status === 'active') {
          guard(() => {
            const admission = enrol(ticket);
            outbox.whenStored(() => waiting.delete(resolve) && resolve(admission));
          });
        }
      }),
    connect(member, line, recorded = 0) {
      const listener: Listener = { member, line, count: 0 };
      const read = createInbox(parts.ticker);
      audience.listeners.add(listener);
      if (whyShut) {
        audience.dismiss(listener, whyShut);
      }
      guard(() => {
        [...audience.listeners]
          .filter((each) => each.member === member)
          .slice(0, -LINES_A_MEMBER)
          .forEach((old) => audience.dismiss(old, { code: 'elsewhere' }));
        settle();
        parts.sendRecords(listener, recorded);
      });
      return {
        receive: (text) => guard(() => take(listener, read(text))),
        leave() {
          audience.listeners.delete(listener);
          guard(settle);
        },
      };
    },
    shut(refusal) {
      whyShut = refusal;
      waiting.forEach((resolve) => resolve({ refusal }));
      audience.listeners.forEach((listener) => audience.dismiss(listener, refusal));
    },
  };
}
