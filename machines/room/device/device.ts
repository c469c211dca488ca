/* One device in a room: what it has been shown, and the requests that it still owes an answer. */
import { fromCallback } from 'xstate';
import type { ActorRefFrom, EventObject, StateValue } from 'xstate';
import type { MatchRecord, Ticker } from '../../kit';
import { patch } from '../delta';
import { isTooLarge, LIMITS } from '../limits';
import { HEARTBEAT } from '../protocol';
import type {
  Reaction,
  Refused,
  Request,
  RoomMessage,
  RoomView,
  TableView,
  Ticket,
  Update,
} from '../protocol';
import type { RoomRefusal } from '../refusals';
import { connectionMachine } from './connection.machine';

export interface LineListener {
  onText(text: string): void;
  onCut(refusal: RoomRefusal): void;
}

/** Opens a line to the room. Nothing is sent on it before something has been heard. */
export type Dial = (
  ticket: Ticket,
  listener: LineListener,
) => { send(text: string): void; close(): void };

export interface DeviceState {
  readonly you: number;
  readonly room: RoomView;
  readonly roomChart: StateValue;
  readonly table: TableView | null;
}

export interface DeviceOptions {
  readonly token: string;
  readonly dial: Dial;
  readonly ticker: Ticker;
  /** Unlike that of any other tab or visit of this member. */
  readonly idPrefix: string;
  /** The number of the last game whose record the device has. */
  recorded(): number;
  startFlow(machine: typeof connectionMachine): ActorRefFrom<typeof connectionMachine>;
  /** `isWelcome` marks the first update on a line. */
  onUpdate(state: DeviceState, cues: readonly EventObject[], isWelcome: boolean): void;
  onRecord?(gameNumber: number, record: MatchRecord): void;
  onReaction?(member: number, reaction: Reaction): void;
}

export interface Device {
  readonly flow: ActorRefFrom<typeof connectionMachine>;
  /** The play time. */
  now(): number;
  /** Answers with the refusal, if there is one. It outlasts any number of lost connections. */
  ask(request: Request): Promise<Refused | undefined>;
  /** Makes a move on the view that the device has now. */
  move(move: unknown, seat?: number | null): Promise<Refused | undefined>;
}

interface Unanswered {
  readonly text: string;
  sentAt: number;
  answer(refusal: Refused | undefined): void;
}

export function createDevice(options: DeviceOptions): Device {
  const { ticker } = options;
  const unanswered = new Map<string, Unanswered>();
  let state: DeviceState | undefined;
  let send: ((text: string) => void) | undefined;
  let requestCount = 0;
  let clock = { playTime: 0, at: 0 };

  /** It counts on from the last update that came, so a slow line's delay is not in it. */
  const playTime = (): number =>
    clock.playTime + (state?.room.phase === 'paused' ? 0 : ticker.now() - clock.at);

  function post(request: Unanswered): void {
    request.sentAt = ticker.now();
    send?.(request.text);
  }

  function takeUpdate({ you, room, roomChart, table, cues = [], now = 0 }: Update): void {
    const before = state as DeviceState;
    state = {
      you: you ?? before.you,
      room: patch(before?.room, room),
      roomChart: patch(before?.roomChart, roomChart),
      table: patch(before?.table, table),
    };
    clock = { playTime: now, at: ticker.now() };
    options.onUpdate(state, cues, you !== undefined);
    [...unanswered.values()]
      .filter(({ sentAt }) => you !== undefined || ticker.now() - sentAt > HEARTBEAT / 2)
      .forEach(post);
  }

  function takeAnswer(id: string, refusal: Refused | undefined): void {
    const request = unanswered.get(id);
    if (request && refusal?.code === 'tooFast') {
      ticker.after(1000 / LIMITS.messagesASecond, () => unanswered.has(id) && post(request));
    } else {
      unanswered.delete(id);
      request?.answer(refusal);
    }
  }

  function take(message: Exclude<RoomMessage, { type: 'goodbye' }>): void {
    switch (message.type) {
      case 'update':
        return takeUpdate(message);
      case 'answer':
        return takeAnswer(message.id ?? '', message.refusal);
      case 'reaction':
        return options.onReaction?.(message.member, message.reaction);
      case 'record':
        return options.onRecord?.(message.gameNumber, message.record);
    }
  }

  const flow = options.startFlow(
    connectionMachine.provide({
      actors: {
        line: fromCallback(({ input, sendBack }) => {
          let [heard, isOpen] = [0, true];
          const onCut = (refusal: RoomRefusal): void => sendBack({ type: 'CUT', refusal });
          function onText(text: string): void {
            const [count, message]: [number, RoomMessage] = JSON.parse(text);
            if (!isOpen || count <= heard) {
              return;
            }
            if (message.type === 'goodbye' || count > heard + 1) {
              // After a lost update the next would not fit, so the device starts afresh.
              return onCut(message.type === 'goodbye' ? message.refusal : { code: 'unreachable' });
            }
            heard = count;
            send = line.send;
            take(message);
            sendBack({ type: 'HEARD' });
          }
          const ticket = { token: options.token, recorded: options.recorded(), ...input };
          const line = options.dial(ticket, { onText, onCut });
          return () => {
            [send, isOpen] = [undefined, false];
            line.close();
          };
        }),
      },
    }),
  );

  function ask(request: Request): Promise<Refused | undefined> {
    requestCount += 1;
    const id = `${options.idPrefix}${requestCount}`;
    const text = JSON.stringify({ id, request });
    // The room's refusal of this would have no id, so it would be sent for ever.
    if (isTooLarge(text)) {
      return Promise.resolve({ code: 'tooLarge' });
    }
    return new Promise((answer) => {
      const waiting = { text, sentAt: 0, answer };
      unanswered.set(id, waiting);
      post(waiting);
    });
  }

  return {
    flow,
    ask,
    now: playTime,
    move(move, seat = state?.table?.view.seat ?? null) {
      return ask({
        type: 'MOVE',
        move,
        seat,
        game: state?.room.gameNumber ?? 0,
        seen: state?.table?.view.moveCount ?? 0,
        pressedAt: Math.round(playTime()),
      });
    },
  };
}
