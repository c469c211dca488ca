/*
 * A room, apart from its network and its store. It acts at once, and speaks only when what it did is
 * stored. If a write fails it ends, and its devices come back to a room restored from the store.
 */
import { createActor } from 'xstate';
import type { EventObject } from 'xstate';
import { digestOf, messageOf } from '../../kit';
import type { BotRunner, MatchRecord, RecordedMove, RoomRules, Seed, Ticker } from '../../kit';
import { HEARTBEAT } from '../protocol';
import type {
  Command,
  MoveRequest,
  Opening,
  Refused,
  Request,
  RoomView,
  Ticket,
} from '../protocol';
import type { RoomRefusal } from '../refusals';
import { createAudience } from './audience';
import type { Line, Listener } from './audience';
import { createInbox } from './inbox';
import { createOutbox, recordOf } from './journal';
import type { Deal, Entry, Journal } from './journal';
import { whyNotAdmitted, whyNotObeyed } from './permissions';
import { hostOf, phaseOf, roomMachine } from './room.machine';
import type { StoredEvent } from './room.machine';
import { memberOf, membersIn, seatNames, seatsOf, tidyName } from './roster';
import type { Member } from './roster';
import { createTable } from './table';
import type { Table } from './table';

/** An older move that comes again is refused as late, so its id is not needed. */
const IDS_KEPT = 256;
const RECORDS_KEPT = 3;
const LINES_A_MEMBER = 4;
const MOST_ENTRIES = 200_000;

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

export type Admission = { readonly member: number } | { readonly refusal: RoomRefusal };

export interface Room {
  /** Finds the ticket's member, or makes it one. */
  admit(ticket: Ticket): Promise<Admission>;
  connect(
    member: number,
    line: Line,
    recorded?: number,
  ): { receive(text: string): void; leave(): void };
  end(ending: Ending): void;
}

interface Finished {
  readonly gameNumber: number;
  readonly record: MatchRecord;
  readonly players: readonly number[];
}

/** Throws if the journal does not replay. */
export function openRoom({ journal, opening, ...options }: RoomOptions): Room {
  const { rules, onWarning } = options;
  const { plan, pace } = opening;
  const { fewest, usual, most } = rules.seatCounts(plan);
  const seats = { fewestSeats: fewest, mostSeats: most };
  const pictures = opening.pictures.map(({ id }) => id).sort();

  /** An error in this room must end no other. */
  function guarded<Parameters extends unknown[]>(act: (...given: Parameters) => void) {
    return (...given: Parameters): void => {
      try {
        if (!isEnded) {
          act(...given);
        }
      } catch (error) {
        fail('restarting', error);
      }
    };
  }
  const ticker: Ticker = {
    now: options.ticker.now,
    after: (delay, callback) => options.ticker.after(delay, guarded(callback)),
  };
  const chart = createActor(roomMachine, {
    input: { seatCount: usual },
    clock: {
      setTimeout: (end: () => void, delay) => ticker.after(delay, () => (end(), settle())),
      clearTimeout: (cancel: () => void) => cancel(),
    },
  });
  const audience = createAudience(rules, opening.pictures);
  const outbox = createOutbox(journal.append, fail);
  const doneIds = new Set<string>();
  const earlier: unknown[] = [];
  const finished: Finished[] = [];
  const admissions = new Set<(admission: Admission) => void>();
  let entryCount = 0;
  let table: Table | undefined;
  let stopHeartbeat: (() => void) | undefined;
  let isEnded = false;

  const roster = (): ReturnType<typeof chart.getSnapshot>['context'] => chart.getSnapshot().context;
  const phase = (): RoomView['phase'] => phaseOf(chart.getSnapshot());

  function end(ending: Ending): void {
    if (!isEnded) {
      isEnded = true;
      const refusal = { code: ending === 'resting' ? 'restarting' : ending } as const;
      outbox.stop();
      stopHeartbeat?.();
      table?.stop();
      chart.stop();
      admissions.forEach((answer) => answer({ refusal }));
      [...audience.listeners].forEach((listener) => audience.dismiss(listener, refusal));
      options.onEnd(ending);
    }
  }

  function fail(ending: Ending, error: unknown): void {
    onWarning(messageOf(error));
    end(ending);
  }

  function note({ id }: Entry): void {
    entryCount += 1;
    if (id !== undefined && doneIds.add(id).size > IDS_KEPT) {
      doneIds.delete(doneIds.values().next().value ?? '');
    }
  }

  function store(entry: Entry): void {
    note(entry);
    outbox.store(entry);
  }

  function commit(event: StoredEvent, id?: string, deal?: Deal): void {
    store({ id, event, deal });
    chart.send(event);
  }

  function roomView(): RoomView {
    const { members, connected, seatCount, stoodIn, isLocked, turnSeconds, gameNumber } = roster();
    return {
      game: rules.game.id,
      phase: phase(),
      gameNumber,
      host: hostOf(chart.getSnapshot()),
      members: members.map(({ id, name, seat, isScreen }) => ({
        id,
        name,
        seat,
        isScreen,
        isConnected: connected.includes(id),
      })),
      seatCount,
      ...seats,
      stoodIn,
      isLocked,
      turnSeconds,
      pictures,
    };
  }

  function publish(cues: readonly EventObject[] = []): void {
    const frame = {
      room: roomView(),
      roomChart: chart.getSnapshot().value,
      table: table?.state(),
      cues,
    };
    const present = [...audience.listeners];
    outbox.whenStored(() => audience.show(frame, present));
  }

  /** Brings the table and the devices into line with the chart. */
  function settle(): void {
    const snapshot = chart.getSnapshot();
    if (snapshot.status === 'done') {
      return outbox.whenStored(() => end(snapshot.matches('closed') ? 'closed' : 'resting'));
    }
    if (phase() === 'gathering') {
      table?.stop();
      table = undefined;
    }
    const now = snapshot.context;
    const stoodIn = seatsOf(now).filter(
      (seat) => now.stoodIn.includes(seat) || membersIn(now, seat).length === 0,
    );
    const runs = phase() !== 'paused' && snapshot.matches({ open: { attendance: 'attended' } });
    table?.setCover(runs ? { stoodIn, turnSeconds: now.turnSeconds } : null);
    publish();
  }

  function keepRecord(record: MatchRecord): void {
    const { gameNumber, members, host } = roster();
    const players = members.filter(({ id, played }) => played !== null || id === host);
    finished.push({ gameNumber, record, players: players.map(({ id }) => id) });
    finished.splice(0, finished.length - RECORDS_KEPT);
  }

  function sendRecords(listener: Listener, after: number): void {
    for (const { gameNumber, record, players } of finished) {
      if (gameNumber > after && players.includes(listener.member)) {
        outbox.whenStored(() => audience.tell(listener, { type: 'record', gameNumber, record }));
      }
    }
  }

  function finishIfOver(): void {
    if (table?.isFinished() && chart.getSnapshot().can({ type: 'FINISH' })) {
      commit({ type: 'FINISH' });
      keepRecord(table.record());
      publish();
      audience.listeners.forEach((listener) => sendRecords(listener, roster().gameNumber - 1));
    }
  }

  function layTable(record: MatchRecord): void {
    table?.stop();
    table = createTable(record, {
      ...options,
      ticker,
      pace,
      onMove: (move, id) => store({ id, move }),
      onChange: guarded((cues) => {
        publish(cues);
        finishIfOver();
      }),
      onFault: (error) => queueMicrotask(() => fail('restarting', error)),
    });
    if (rules.firstMove && record.moves.length === 0) {
      const first = { move: rules.firstMove, seat: null, game: 0, seen: 0, pressedAt: 0 };
      table.play({ type: 'MOVE', ...first, id: undefined, answer: () => undefined });
    }
  }

  function restore(): void {
    let game: { deal: Deal; moves: RecordedMove[] } | undefined;
    for (const entry of journal.entries) {
      note(entry);
      if ('move' in entry) {
        game?.moves.push(entry.move);
        continue;
      }
      chart.send(entry.event);
      if (entry.deal) {
        game = { deal: entry.deal, moves: [] };
        earlier.push(entry.deal.setup);
      } else if (game && entry.event.type === 'FINISH') {
        keepRecord(recordOf(rules.game, game.deal, game.moves));
      }
    }
    if (game && phase() !== 'gathering') {
      const record = recordOf(rules.game, game.deal, game.moves);
      // A finished game has no pause left to show.
      layTable(phase() === 'over' ? { ...record, playTime: record.playTime + 60_000 } : record);
      finishIfOver();
    }
  }

  function start(id: string): RoomRefusal | undefined {
    const seed = options.drawSeed();
    let deal: Deal;
    try {
      deal = { seed, setup: rules.deal(plan, { seed, names: seatNames(roster()), earlier }) };
    } catch (error) {
      return { code: 'unplayable', cause: messageOf(error) };
    }
    commit({ type: 'START' }, id, deal);
    earlier.push(deal.setup);
    layTable(recordOf(rules.game, deal, []));
    return undefined;
  }

  function obey(sender: Member, command: Command, id: string): RoomRefusal | undefined {
    const isPlaying = phase() === 'playing' || phase() === 'paused';
    const game = isPlaying ? table?.publicView() : undefined;
    const code = whyNotObeyed({ snapshot: chart.getSnapshot(), seats, game }, sender, command);
    if (code) {
      return { code };
    }
    const refusal = command.type === 'START' ? start(id) : void commit(command, id);
    const gone = [...audience.listeners].filter(({ member }) => !memberOf(roster(), member));
    gone.forEach((each) => outbox.whenStored(() => audience.dismiss(each, { code: 'removed' })));
    notePresence();
    return refusal;
  }

  function whyNotMoved(sender: Member, { seat, game }: MoveRequest): RoomRefusal | undefined {
    if (phase() !== 'playing' || game !== roster().gameNumber) {
      return { code: phase() === 'paused' ? 'paused' : 'notNow' };
    }
    if (sender.seat === null && sender.id !== hostOf(chart.getSnapshot())) {
      return { code: 'watching' };
    }
    return seat === sender.seat ? undefined : { code: 'notYourSeat' };
  }

  function serve(
    sender: Member,
    id: string,
    request: Request,
    answer: (refusal?: Refused) => void,
  ): void {
    if (doneIds.has(id)) {
      answer();
    } else if (entryCount >= MOST_ENTRIES && request.type !== 'CLOSE') {
      answer({ code: 'wornOut' });
    } else if (request.type === 'MOVE') {
      const refusal = whyNotMoved(sender, request);
      return refusal ? answer(refusal) : table?.play({ ...request, id, answer });
    } else if (request.type === 'SKIP_PAUSE') {
      const isOwnTurn = sender.seat !== null && sender.seat === table?.publicView().turn;
      const may = phase() === 'playing' && (isOwnTurn || sender.id === hostOf(chart.getSnapshot()));
      answer(may ? (table?.skipPause() ?? undefined) : { code: 'notYourSeat' });
    } else if (request.type === 'REACT') {
      const message = { type: 'reaction', member: sender.id, reaction: request.reaction } as const;
      outbox.whenStored(() =>
        audience.listeners.forEach((each) => each.shown && audience.tell(each, message)),
      );
      answer();
    } else {
      answer(obey(sender, request, id));
    }
  }

  function notePresence(): void {
    const ids = [...audience.listeners].map(({ member }) => member);
    if (chart.getSnapshot().status === 'active') {
      chart.send({ type: 'PRESENCE', connected: ids.filter((id) => memberOf(roster(), id)) });
    }
    settle();
  }

  function beat(): void {
    stopHeartbeat = ticker.after(HEARTBEAT, beat);
    outbox.check();
    publish();
  }

  try {
    chart.start();
    restore();
  } catch (error) {
    outbox.stop();
    chart.stop();
    throw error;
  }
  stopHeartbeat = ticker.after(HEARTBEAT, beat);

  return {
    end,
    admit({ token, name: typed, isScreen = false }) {
      if (isEnded || chart.getSnapshot().status !== 'active') {
        return Promise.resolve({ refusal: { code: 'restarting' } });
      }
      const key = digestOf(token);
      const known = roster().members.find((member) => member.key === key);
      const name = typed === undefined ? undefined : tidyName(typed);
      const code = known ? undefined : whyNotAdmitted(roster(), key, name);
      if (code) {
        return Promise.resolve({ refusal: { code } });
      }
      const member = known?.id ?? roster().nextId;
      if (!known) {
        commit({ type: 'JOIN', name: name ?? '', key, isScreen });
        settle();
      }
      return new Promise((resolve) => {
        admissions.add(resolve);
        outbox.whenStored(() => admissions.delete(resolve) && resolve({ member }));
      });
    },
    connect(member, line, recorded = 0) {
      const listener: Listener = { member, line, count: 0 };
      const read = createInbox(ticker);
      audience.listeners.add(listener);
      if (isEnded || !memberOf(roster(), member)) {
        audience.dismiss(listener, { code: isEnded ? 'restarting' : 'removed' });
      }
      guarded(() => {
        const own = [...audience.listeners].filter((each) => each.member === member);
        own
          .slice(0, -LINES_A_MEMBER)
          .forEach((old) => audience.dismiss(old, { code: 'elsewhere' }));
        notePresence();
        sendRecords(listener, recorded);
      })();
      return {
        leave: guarded(() => {
          audience.listeners.delete(listener);
          notePresence();
        }),
        receive: guarded((text: string) => {
          const received = read(text);
          const { id } = received;
          const sender = audience.listeners.has(listener) && memberOf(roster(), member);
          const answer = (refusal?: Refused): void =>
            outbox.whenStored(() => audience.tell(listener, { type: 'answer', id, refusal }));
          if (!sender || chart.getSnapshot().status !== 'active') {
            return;
          }
          if ('request' in received) {
            serve(sender, `${member} ${received.id}`, received.request, answer);
          } else if (received.isFlood) {
            audience.dismiss(listener, received.refusal);
          } else {
            answer(received.refusal);
          }
        }),
      };
    },
  };
}
