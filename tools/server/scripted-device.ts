/* A device that a program holds, for simulations, benchmarks and tests. */
import { randomBytes } from 'node:crypto';
import { createActor } from 'xstate';
import { realTime } from '../../machines/kit';
import type { MatchRecord, RoomRules } from '../../machines/kit';
import { createDevice, describeRoomRefusal, dialRoom, RoomError } from '../../machines/room';
import type { Command, Device, DeviceState, Dial } from '../../machines/room';
import { think } from './games';

/** How long it tries to come back, in milliseconds. */
export const REJOIN_TIME = 60_000;

export interface ScriptOptions {
  readonly server: string;
  readonly code: string;
  readonly name: string;
  /** With these it plays its seat. */
  readonly rules?: RoomRules;
  readonly level?: string;
  readonly seed?: number;
  /** Stands between it and its line. */
  readonly tap?: (dial: Dial) => Dial;
}

export interface ScriptedDevice extends Device {
  readonly token: string;
  /** The types of its moves that the room has acknowledged, in order. */
  readonly acknowledged: readonly string[];
  state(): DeviceState;
  rejoins(): number;
  /** Rejects if the device is refused, or cannot come back. */
  until(isMet: (state: DeviceState) => unknown): Promise<DeviceState>;
  /** Rejects if it is refused. */
  command(command: Command): Promise<void>;
  record(): Promise<MatchRecord>;
  closeRoom(): Promise<void>;
  stop(): void;
}

/** Resolves once it is in the room. */
export async function joinAsBot(options: ScriptOptions): Promise<ScriptedDevice> {
  const { rules, name, tap = (dial) => dial } = options;
  const standIn = rules?.createStandIn?.((options.seed ?? 1) >>> 0, options.level);
  const token = randomBytes(16).toString('hex');
  const acknowledged: string[] = [];
  const waiting = new Set<() => void>();
  let state: DeviceState | undefined;
  let record: MatchRecord | undefined;
  let failure: Error | undefined;
  let giveUp: NodeJS.Timeout | undefined;
  let [welcomes, isMoving] = [0, false];

  async function playOn(): Promise<void> {
    const view = state?.table?.view;
    // Where anybody may go on with the show, the first seat does.
    const isAsked =
      view?.moves.length && view.seat !== null && (view.toMove.length > 0 || view.seat === 0);
    if (!rules || !view || !isAsked || isMoving || failure || state?.room.phase !== 'playing') {
      return;
    }
    isMoving = true;
    const move = standIn
      ? await standIn.choose(view, async (request) => think(rules.game.id, request))
      : view.moves[0];
    if (move !== undefined && state.table?.view === view && !(await device.move(move))) {
      acknowledged.push(Object(move).type);
    }
    isMoving = false;
    if (state.table?.view !== view) {
      await playOn();
    }
  }

  function fail(error: Error): void {
    failure ??= error;
    waiting.forEach((check) => check());
  }

  const device = createDevice({
    token,
    dial: tap(dialRoom(options.server, options.code)),
    ticker: realTime,
    idPrefix: '',
    recorded: () => 0,
    startFlow: (machine) =>
      createActor(machine, {
        input: { newcomer: { name, isScreen: false } },
      }).start(),
    onUpdate(next, _, isWelcome) {
      state = next;
      welcomes += Number(isWelcome);
      if (next.table) {
        standIn?.watch?.(next.table.view);
      }
      waiting.forEach((check) => check());
      // Other messages may have come with this one.
      setImmediate(() => playOn().catch(fail));
    },
    onRecord(_, received) {
      record = received;
      waiting.forEach((check) => check());
    },
  });
  device.flow.subscribe((snapshot) => {
    const { refusal } = snapshot.context;
    if (!refusal) {
      clearTimeout(giveUp);
      giveUp = undefined;
    } else if (snapshot.matches('refused') || snapshot.matches('naming')) {
      fail(new RoomError(refusal));
    } else {
      giveUp ??= setTimeout(() => fail(new RoomError(refusal)), REJOIN_TIME);
    }
  });

  const until: ScriptedDevice['until'] = (isMet) =>
    new Promise((resolve, reject) => {
      function check(): void {
        if (state && isMet(state)) {
          waiting.delete(check);
          resolve(state);
        } else if (failure) {
          waiting.delete(check);
          reject(failure);
        }
      }
      waiting.add(check);
      check();
    });

  function stop(): void {
    clearTimeout(giveUp);
    device.flow.stop();
    fail(new Error('The device was stopped.'));
  }

  async function command(request: Command): Promise<void> {
    let isAnswered = false;
    const answer = device.ask(request).finally(() => (isAnswered = true));
    const refusal = await Promise.race([answer, until(() => isAnswered).then(() => answer)]);
    if (refusal && refusal.code !== 'game') {
      throw new Error(describeRoomRefusal(refusal));
    }
  }

  const first = await until(() => true).catch((error: unknown) => {
    stop();
    throw error;
  });
  return {
    ...device,
    token,
    acknowledged,
    until,
    command,
    stop,
    state: () => state ?? first,
    rejoins: () => welcomes - 1,
    record: () => until(() => record).then(() => record as MatchRecord),
    // The room's goodbye comes with its answer, and ends the device.
    closeRoom: () => command({ type: 'CLOSE' }).catch(() => undefined),
  };
}
