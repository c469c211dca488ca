import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import { coverSecrets } from '../../../machines/inspector';
import type { EventSender, panelsMachine } from '../../../machines/inspector';
import type { LogEntry } from '../../../machines/kit';
import type { Flow } from '../../app/hosting/flows';
import type { Inspected } from '../connection/connect';
import type { Shown } from '../connection/shown';
import { splitEvent } from '../value-text';

export type PanelsFlow = Flow<typeof panelsMachine>;

export interface SendResult {
  readonly isSent: boolean;
  readonly words: string;
}

export interface Sending {
  readonly sender: Accessor<EventSender>;
  /** Why nothing at all can be sent now. */
  readonly whyClosed: Accessor<string | undefined>;
  readonly result: Accessor<SendResult | undefined>;
  report(result: SendResult | undefined): void;
  /** Whether it was taken. */
  send(event: unknown): boolean;
  /** Sends an event of this type, or opens its form if it needs a payload. */
  offer(type: string): void;
}

interface SendingOptions {
  readonly inspected: Inspected;
  readonly shown: Shown;
  readonly panels: PanelsFlow;
  readonly seat: Accessor<number | null>;
  readonly areSecretsShown: Accessor<boolean>;
  readonly hasEnded: Accessor<boolean>;
}

export function createSending(options: SendingOptions): Sending {
  const { inspected, shown, panels, areSecretsShown } = options;
  const { target } = inspected;
  const [result, report] = createSignal<SendResult>();

  // It is old news once somebody else has moved, or the run is another.
  const lastOthers = createMemo((last: LogEntry | undefined) => {
    const entry = inspected.log().at(-1);
    return entry && 'by' in entry.cause && ['player', 'app'].includes(entry.cause.by)
      ? entry
      : last;
  });
  const start = createMemo(() => inspected.log()[0]);
  const isRewound = createMemo(() => inspected.mode() === 'rewound');
  createEffect(on([lastOthers, start, isRewound], () => report(undefined)));

  // A form's choices may come from a hand, which must go from the page when that hand does.
  const seat = createMemo(() => options.seat());
  function forget(): void {
    report(undefined);
    panels.send({ type: 'CANCEL' });
  }
  createEffect(on([seat, areSecretsShown], forget, { defer: true }));

  function sender(): EventSender {
    inspected.snapshot();
    return target.senderFor({
      actor: shown.actor(),
      seat: seat(),
      areSecretsShown: areSecretsShown(),
    });
  }

  const whyClosed = createMemo(() => {
    if (isRewound()) {
      return `This is the past. Return to the present${target.match ? ', or play on from here' : ''}.`;
    }
    return options.hasEnded() ? 'The run is over.' : undefined;
  });

  function send(event: unknown): boolean {
    const { type, payload } = splitEvent(
      coverSecrets(event, areSecretsShown() ? [] : target.secrets),
    );
    const reason = whyClosed() ?? sender().send(event);
    const isSent = reason === undefined;
    const advice =
      !isSent && sender().hasCoveredMoves
        ? ' To move for a hidden hand, turn on Show secrets.'
        : '';
    report({ isSent, words: isSent ? `Sent ${type} ${payload}` : `Refused: ${reason}${advice}` });
    return isSent;
  }

  return {
    sender,
    whyClosed,
    result,
    report,
    send,
    offer(type) {
      report(undefined);
      if (sender().fieldsOf(type)) {
        panels.send({ type: 'COMPOSE', eventType: type });
      } else {
        send({ type });
      }
    },
  };
}
