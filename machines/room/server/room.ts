/*
 * A room, apart from its network and its store. It acts at once, and speaks only when what it did is
 * stored. If a write fails it ends, and its devices come back to a room restored from the store.
 *
 *   a device ─▶ door ─▶ inbox ─▶ requests ─▶ chart, or the series' table ─▶ ledger ─▶ journal
 *      ▲                                                                                 │
 *      └───────────────────────────── audience ◀── outbox ◀──────────────────────────────┘
 */
import { createActor } from 'xstate';
import type { EventObject } from 'xstate';
import { messageOf } from '../../kit';
import type { BotRunner, RoomRules, Seed, Ticker } from '../../kit';
import { HEARTBEAT } from '../protocol';
import type { Opening } from '../protocol';
import { createAudience } from './audience';
import type { Listener } from './audience';
import { createDoor } from './door';
import type { Door } from './door';
import type { Journal } from './journal';
import { createLedger } from './ledger';
import { createOutbox } from './outbox';
import { factsOf, roomViewOf } from './room-view';
import { phaseOf, roomMachine } from './room.machine';
import { coveredSeats, memberOf } from './roster';
import { createSeries } from './series';

export type Ending = 'resting' | 'closed' | 'cannotStore' | 'restarting';

export interface RoomOptions {
  readonly rules: RoomRules;
  /** Its plan has passed the rules' schema. */
  readonly opening: Opening;
  readonly journal: Journal;
  readonly ticker: Ticker;
  readonly bots: BotRunner;
  drawSeed(): Seed;
  onWarning(message: string): void;
  onEnd(ending: Ending): void;
}

export interface Room extends Pick<Door, 'admit' | 'connect'> {
  end(ending: Ending): void;
}

/** Throws if the journal does not replay. */
export function openRoom({ journal, opening, ...options }: RoomOptions): Room {
  const { rules } = options;
  const facts = factsOf(rules, opening);
  const ticker: Ticker = {
    now: options.ticker.now,
    after: (delay, callback) => options.ticker.after(delay, () => guard(callback)),
  };
  const chart = createActor(roomMachine, {
    input: { seatCount: rules.seatCounts(opening.plan).usual },
    clock: {
      setTimeout: (fire: () => void, delay) =>
        ticker.after(delay, () => {
          fire();
          settle();
        }),
      clearTimeout: (cancel: () => void) => cancel(),
    },
  });
  const audience = createAudience(rules, opening.pictures);
  const outbox = createOutbox(journal.append, fail);
  const ledger = createLedger(outbox);
  const series = createSeries({
    ...options,
    plan: opening.plan,
    pace: opening.pace,
    ticker,
    chart,
    ledger,
    onChange: publish,
    onFinish() {
      publish();
      const { gameNumber } = chart.getSnapshot().context;
      audience.listeners.forEach((listener) => sendRecords(listener, gameNumber - 1));
    },
    // A match cannot be stopped in the middle of its own step.
    onFault: (error) => queueMicrotask(() => fail('restarting', error)),
  });
  const door = createDoor({
    facts,
    chart,
    series,
    ledger,
    outbox,
    audience,
    ticker,
    settle,
    sendRecords,
    guard,
  });
  let stopHeartbeat: (() => void) | undefined;
  let isEnded = false;

  function guard(step: () => void): void {
    try {
      if (!isEnded) {
        step();
      }
    } catch (error) {
      fail('restarting', error);
    }
  }

  function fail(ending: Ending, error: unknown): void {
    options.onWarning(messageOf(error));
    end(ending);
  }

  function stop(): void {
    isEnded = true;
    outbox.stop();
    stopHeartbeat?.();
    series.clearTable();
    chart.stop();
  }

  function end(ending: Ending): void {
    if (!isEnded) {
      stop();
      door.shut({ code: ending === 'resting' ? 'restarting' : ending });
      options.onEnd(ending);
    }
  }

  function publish(cues: readonly EventObject[] = []): void {
    const snapshot = chart.getSnapshot();
    const room = roomViewOf(snapshot, facts);
    const frame = {
      room,
      roomChart: snapshot.value,
      table: series.table()?.state(),
      cues,
    };
    const present = [...audience.listeners];
    outbox.whenStored(() => audience.show(frame, present));
  }

  function sendRecords(listener: Listener, after: number): void {
    for (const { gameNumber, record, players } of series.finished()) {
      if (gameNumber > after && players.includes(listener.member)) {
        outbox.whenStored(() => audience.tell(listener, { type: 'record', gameNumber, record }));
      }
    }
  }

  function notePresence(): void {
    const connected: number[] = [];
    for (const listener of audience.listeners) {
      if (memberOf(chart.getSnapshot().context, listener.member)) {
        connected.push(listener.member);
      } else {
        outbox.whenStored(() => audience.dismiss(listener, { code: 'removed' }));
      }
    }
    chart.send({ type: 'PRESENCE', connected });
  }

  function settle(): void {
    if (chart.getSnapshot().status === 'done') {
      const ending = chart.getSnapshot().matches('closed') ? 'closed' : 'resting';
      series.clearTable();
      stopHeartbeat?.();
      // The command that closed the room gets its answer first.
      return queueMicrotask(() => outbox.whenStored(() => end(ending)));
    }
    notePresence();
    const snapshot = chart.getSnapshot();
    const { context } = snapshot;
    if (phaseOf(snapshot) === 'gathering') {
      series.clearTable();
    }
    const isAttended = snapshot.matches({ open: { attendance: 'attended' } });
    series.table()?.setCover({ stoodIn: coveredSeats(context), turnSeconds: context.turnSeconds });
    series.table()?.setRunning(isAttended && phaseOf(snapshot) !== 'paused');
    publish();
  }

  function beat(): void {
    stopHeartbeat = ticker.after(HEARTBEAT, beat);
    outbox.check();
    const now = series.table()?.state().now;
    outbox.whenStored(() => audience.tellAll({ type: 'update', now }));
  }

  try {
    stopHeartbeat = ticker.after(HEARTBEAT, beat);
    chart.start();
    series.restore(journal.entries);
    settle();
  } catch (error) {
    stop();
    throw error;
  }
  return { admit: door.admit, connect: door.connect, end };
}
