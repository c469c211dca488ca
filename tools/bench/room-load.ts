/* The devices of `rooms.bench.ts`. They do as little as they can, since they share the server's machine. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { createRandom } from '../../machines/kit';
import { dialRoom, patch, requestRoom } from '../../machines/room';
import type { TableView } from '../../machines/room';

export const SEATS = ['Ann', 'Bob', 'Cy', 'Di'];

export interface LoadedRoom {
  /** Makes one move, and gives the time until the last seat has it. Nothing if nobody could move. */
  move(): Promise<number[]>;
}

export interface GameRoom extends LoadedRoom {
  receivedBytes(): number;
  leave(): void;
}

interface Seat extends ReturnType<ReturnType<typeof dialRoom>> {
  table?: TableView;
  onUpdate?(): void;
}

/** Each seat plays random legal moves. */
export async function openGame(url: string, plan: unknown, seed: number): Promise<GameRoom> {
  const code = await requestRoom(url, { game: 'islands', plan, pace: 0 });
  const random = createRandom(seed);
  const seats: Seat[] = [];
  let receivedBytes = 0;

  const until = (seat: Seat, isMet: () => unknown): Promise<void> =>
    new Promise((resolve) => (seat.onUpdate = () => isMet() && resolve()));

  for (const name of SEATS) {
    const seat: Seat = dialRoom(url, code)(
      { name, token: randomBytes(16).toString('hex') },
      {
        onText(text) {
          receivedBytes += Buffer.byteLength(text);
          seat.table = patch(seat.table, JSON.parse(text)[1].table);
          seat.onUpdate?.();
        },
        onCut: () => undefined,
      },
    );
    seats.push(seat);
    await until(seat, () => true);
  }
  seats[0]?.send(JSON.stringify({ id: 'start', request: { type: 'START' } }));

  return {
    receivedBytes: () => receivedBytes,
    leave: () => seats.forEach((seat) => seat.close()),
    async move() {
      const mover = seats.find(({ table }) => table?.view.moves.length);
      if (!mover?.table) {
        return [];
      }
      const { seat, moves, moveCount: seen } = mover.table.view;
      const request = { type: 'MOVE', move: random.pick(moves), seat, game: 1, seen, pressedAt: 0 };
      const start = performance.now();
      mover.send(JSON.stringify({ id: String(seen), request }));
      await Promise.all(
        seats.map((each) => until(each, () => (each.table?.view.moveCount ?? 0) > seen)),
      );
      return [performance.now() - start];
    },
  };
}

export async function openEcho(url: string, text: string): Promise<LoadedRoom> {
  const client = new Client(url.replace(/\/$/, ''));
  const first = await client.create('echo');
  const others = await Promise.all(SEATS.slice(1).map(() => client.joinById(first.roomId)));
  const seats = [first, ...others];
  const heard = new Map<unknown, () => void>();
  seats.forEach((seat) => seat.onMessage(0, () => heard.get(seat)?.()));
  return {
    async move() {
      const start = performance.now();
      first.send(0, text);
      await Promise.all(seats.map((seat) => new Promise<void>((done) => heard.set(seat, done))));
      return [performance.now() - start];
    },
  };
}

/** Each room moves once a second, at its own point of the second. Gives the time of each move. */
export async function load(rooms: readonly LoadedRoom[], seconds: number): Promise<number[]> {
  const start = performance.now();
  const times: number[] = [];
  async function keepMoving({ move }: LoadedRoom, place: number): Promise<void> {
    for (let second = 0; second < seconds; second += 1) {
      await sleep(Math.max(0, start + 1000 * (second + place / rooms.length) - performance.now()));
      times.push(...(await move()));
    }
  }
  await Promise.all(rooms.map(keepMoving));
  return times;
}
