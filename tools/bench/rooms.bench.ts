/* 200 rooms of four seats in the built command, beside a bare Colyseus server under the same load. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { requestRoom } from '../../machines/room';
import { islandsSimulation } from '../cli/simulations/islands';
import { witchSimulation } from '../cli/simulations/witch';
import { joinAsBot } from '../server/scripted-device';
import { percentile } from './figure';
import type { Figure } from './figure';
import { load, openEcho, openGame, SEATS } from './room-load';

const ROOMS = Number(process.env.BENCH_ROOMS ?? 200);
/** This covers the opening, so that what is timed is ordinary turns. */
const WARM_UP_SECONDS = 16;
const SECONDS = 25;
const OLD_ROOMS = 10;

interface Usage {
  /** In bytes, after a collection. */
  readonly memory: number;
  readonly resident: number;
  /** In milliseconds. */
  readonly processorTime: number;
}

interface Server {
  readonly url: string;
  usage(): Promise<Usage>;
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;
const sum = (values: readonly number[]): number => values.reduce((all, each) => all + each, 0);

async function start(
  stopping: AbortSignal,
  flags: string[],
  [file = '', ...args]: string[],
): Promise<Server> {
  const child = fork(file, args, {
    execArgv: ['--expose-gc', '--import', './tools/bench/usage-probe.js', ...flags],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  stopping.addEventListener('abort', () => child.kill('SIGKILL'));
  const [line] = await once(child.stdout ?? child, 'data');
  return {
    url: JSON.parse(line).url.replace('localhost', '127.0.0.1'),
    // Colyseus sends messages too, which are meant for PM2.
    usage: () =>
      new Promise((resolve) =>
        child.on('message', (usage: Usage) => usage.memory && resolve(usage)).send('report'),
      ),
  };
}

async function inTens<Made>(
  count: number,
  make: (place: number) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    made.push(
      ...(await Promise.all(Array.from({ length: 10 }, (_, next) => make(made.length + next)))),
    );
  }
  return made;
}

function describeLoad(times: readonly number[], before: Usage, after: Usage): string {
  const [median, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  const each = ((after.processorTime - before.processorTime) / times.length).toFixed(2);
  return `median ${median} ms, 95th percentile ${high} ms, in ${times.length} moves of ${each} ms of processor time`;
}

/** A stand-in plays the memory game again and again in the same rooms. */
async function measureAge({ url, usage }: Server): Promise<Figure> {
  const { plan } = await witchSimulation.prepare({ players: ['stand-in'] });
  const hosts = await inTens(OLD_ROOMS, async () => {
    const code = await requestRoom(url, { game: 'witch', plan, pace: 0 });
    const host = await joinAsBot({ server: url, code, name: 'Host' });
    await host.command({ type: 'SET_SEATS', count: 1 });
    return host;
  });
  async function playUpTo(games: number): Promise<number> {
    await Promise.all(
      hosts.map(async (host) => {
        while (host.state().room.gameNumber < games) {
          await host.command({ type: 'START' });
          await host.command({ type: 'SET_STAND_IN', seat: 0, isOn: true });
          await host.until(({ room }) => room.phase === 'over');
        }
      }),
    );
    return (await usage()).memory;
  }
  const [young, old] = [await playUpTo(10), await playUpTo(25)];
  await Promise.all(hosts.map((host) => host.closeRoom().finally(host.stop)));
  return {
    name: 'A room’s growth from its 10th game to its 25th',
    measured: kilobytes((old - young) / OLD_ROOMS),
  };
}

async function measure(folder: string, stopping: AbortSignal): Promise<Figure[]> {
  const data = join(folder, 'rooms');
  const serve = ['serve', '--json', '--port', '0', '--data', data, '--rooms-per-hour', '1000'];
  const ours = await start(stopping, [], ['tools/cli/statecade.js', ...serve]);
  const age = await measureAge(ours);

  const { plan } = await islandsSimulation.prepare({
    players: SEATS.map(() => 'easy'),
    scenario: 'base',
  });
  const empty = await ours.usage();
  const games = await inTens(ROOMS, (place) => openGame(ours.url, plan, place));
  const count = async (): Promise<Usage & { received: number; stored: number }> => ({
    received: sum(games.map((game) => game.receivedBytes())) / SEATS.length,
    stored: sum(readdirSync(data).map((code) => statSync(join(data, code, 'journal.jsonl')).size)),
    ...(await ours.usage()),
  });
  await load(games, WARM_UP_SECONDS);
  const before = await count();
  const times = await load(games, SECONDS);
  const after = await count();
  const perMove = (what: keyof typeof after): number =>
    Math.round((after[what] - before[what]) / times.length);
  games.forEach((game) => game.leave());
  const rested = sleep(40_000);

  const bare = await start(stopping, ['--import', 'tsx'], ['tools/bench/bare-rooms.ts', folder]);
  const bareEmpty = await bare.usage();
  const echoes = await inTens(ROOMS, () => openEcho(bare.url, 'x'.repeat(perMove('received'))));
  await load(echoes, WARM_UP_SECONDS / 2);
  const bareBefore = await bare.usage();
  const bareTimes = await load(echoes, SECONDS);
  const bareAfter = await bare.usage();
  await rested;
  const idle = await ours.usage();

  const perRoom = (to: Usage, from: Usage): string => kilobytes((to.memory - from.memory) / ROOMS);
  const ratio = percentile(times, 0.95) / percentile(bareTimes, 0.95);
  return [
    { name: 'From a move to the last seat’s view', measured: describeLoad(times, before, after) },
    { name: 'The same in a bare room', measured: describeLoad(bareTimes, bareBefore, bareAfter) },
    { name: 'The ratio of the 95th percentiles', measured: ratio.toFixed(1) },
    {
      name: 'Bytes for a move',
      measured: `${perMove('received')} to each seat, and ${perMove('stored')} stored`,
    },
    {
      name: 'Memory for a room',
      measured: `${perRoom(after, empty)}, and ${perRoom(bareAfter, bareEmpty)} for a bare one`,
    },
    { name: 'Its growth within a game', measured: `${perMove('memory')} bytes a move` },
    age,
    { name: 'Left of it once it is idle', measured: perRoom(idle, empty) },
    { name: 'The whole process', measured: `${(after.resident / 1e6).toFixed(0)} MB` },
  ];
}

export default async function rooms(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
  const stopping = new AbortController();
  try {
    return await measure(folder, stopping.signal);
  } finally {
    stopping.abort();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
