/* Two server processes over a real Redis, all on the loopback address. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished } from 'vitest';
import { digestOf } from '../../machines/kit';
import { dialRoom, fetchPicture, requestRoom } from '../../machines/room';
import { COMMAND } from '../support/command';
import { PLANS } from '../support/room-plans';
import {
  expectEachMoveOnce,
  launch,
  makeFolder,
  openRoom,
  PATIENCE,
  reaches,
  seat,
  seatBots,
  startServer,
} from '../support/room-server';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startCluster() {
  const [port, folder] = [await findFreePort(), makeFolder()];
  async function startRedis() {
    const settings = {
      port,
      bind: '127.0.0.1',
      dir: folder,
      appendonly: 'yes',
      appendfsync: 'always',
    };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const started = launch(['redis-server', ...flags]);
    await started.prints(/Ready to accept/);
    return started;
  }
  const redis = await startRedis();
  const url = `redis://127.0.0.1:${port}`;
  const [one, other] = await Promise.all([1, 2].map(() => startServer(['--redis', url])));
  const client = new Redis(url).on('error', () => undefined);
  onTestFinished(() => client.disconnect());
  const journalOf = (code) => client.lrange(`statecade:{${code}}:journal`, 0, -1);
  return { one, other, redis, startRedis, client, journalOf };
}

/** Like a load balancer, it sends a device's first try to one process and all later ones to another. */
function thenTo({ url }, code) {
  return (first) => {
    let tries = 0;
    return (...call) => ((tries += 1) === 1 ? first : dialRoom(url, code))(...call);
  };
}

async function startGame(first, later) {
  const code = await openRoom(first.url, 'islands');
  const devices = await seatBots(first.url, code, 'islands', { tap: thenTo(later, code) });
  await devices[0].command({ type: 'START' });
  await reaches(devices[0], 20);
  return { code, devices };
}

it('gives a room and its pictures through either process, and keeps them for 30 days', async () => {
  const { one, other, client } = await startCluster();
  const id = digestOf('a picture');
  const opening = { game: 'witch', plan: PLANS.witch, pictures: [{ path: 'gran.jpg', id }] };
  const code = await requestRoom(
    one.url,
    opening,
    new Map([[id, new Blob([Buffer.from('ffd8ff', 'hex')])]]),
  );
  const names = ['Ann', 'Bob', 'Cy', 'Di'];
  const devices = await Promise.all(
    names.map((name, count) => seat([one, other][count % 2].url, code, name)),
  );
  for (const device of devices) {
    await device.until(
      ({ room }) => room.members.filter(({ isConnected }) => isConnected).length === 4,
    );
  }
  for (const { url } of [one, other]) {
    expect((await fetchPicture(url, code, devices[0].token, id)).size).toBe(3);
  }
  const keys = await client.keys('statecade:*');
  const days = await Promise.all(
    keys.map(async (key) => Math.round((await client.ttl(key)) / 86_400)),
  );
  expect(days).toEqual([30, 30]);
  await devices.find((device) => device.state().you === 0).closeRoom();
  await expect.poll(() => client.keys('statecade:*'), PATIENCE).toEqual([]);
});

it('takes a room over from a process that is killed', async () => {
  const { one, other } = await startCluster();
  const { devices } = await startGame(one, other);
  await one.kill();
  await expectEachMoveOnce(devices);
  expect(devices[0].rejoins()).toBeGreaterThan(0);
  expect(other.output.stdout.trim().split('\n')).toHaveLength(1);
});

it('lets a frozen owner write nothing when it wakes', async () => {
  const { one, other, journalOf } = await startCluster();
  const code = await openRoom(one.url);
  const ann = await seat(one.url, code, 'Ann');
  await ann.command({ type: 'START' });
  one.child.kill('SIGSTOP');
  void ann.ask({ type: 'SET_LOCK', isLocked: true });
  await seat(other.url, code, 'Bob');
  const journal = await journalOf(code);

  // The frozen process has Ann's command and Bob's ticket waiting. Ann must not send hers again.
  ann.stop();
  one.child.kill('SIGCONT');
  await expect.poll(() => one.output.stderr, PATIENCE).toContain('taken the room over');
  expect(await journalOf(code)).toEqual(journal);
  const { room } = (await seat(one.url, code, 'Cy')).state();
  expect(room.members.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cy']);
});

it('waits while Redis is away, and goes on when it is back', async () => {
  const { one, other, redis, startRedis } = await startCluster();
  const { devices } = await startGame(one, other);
  await redis.kill();
  const refusal = () => devices[0].flow.getSnapshot().context.refusal?.code;
  await expect.poll(refusal, PATIENCE).toBe('cannotStore');
  await expect(openRoom(other.url)).rejects.toThrow(/cannot store/);
  await startRedis();
  await expectEachMoveOnce(devices);
  expect([one, other].map(({ child }) => child.exitCode)).toEqual([null, null]);
});

it('simulates games with no move lost, while their process is killed again and again', async () => {
  const { one, client } = await startCluster();
  const games = ['islands', '--games', '2', '--parallel', '2', '--server', one.url, '--json'];
  const simulation = launch([process.execPath, ...COMMAND, 'simulate', ...games]);
  async function countEntries() {
    const keys = await client.keys('statecade:*:journal');
    return Math.max(0, ...(await Promise.all(keys.map((key) => client.llen(key)))));
  }
  let server = one;
  for (const count of [30, 90]) {
    await expect.poll(countEntries, PATIENCE).toBeGreaterThan(count);
    server = await server.restart();
  }
  await simulation.exited;
  expect(simulation.output.stderr).toBe('');
  const result = JSON.parse(simulation.output.stdout);
  expect(result).toMatchObject({ finished: 2, lostMoves: 0 });
  expect(result.rejoins).toBeGreaterThan(0);
});
