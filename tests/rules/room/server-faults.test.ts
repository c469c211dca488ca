import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createRandom } from '../../../machines/kit';
import { PLANS } from '../../support/room-plans';
import {
  expectEachMoveOnce,
  openRoom,
  PATIENCE,
  reaches,
  seat,
  seatBots,
  startServer,
} from '../../support/room-server';

const SHORT_GAME = { ...PLANS.islands, house: { targetScore: 5 } };

it('loses no acknowledged move when it is killed at random points', async () => {
  const random = createRandom(7);
  let server = await startServer();
  const code = await openRoom(server.url, 'islands', SHORT_GAME);
  // The third seat's bot thinks in one of the server's threads.
  const devices = await seatBots(server.url, code, 'islands');
  await devices[0].command({ type: 'START' });
  for (let [kills, moveCount] = [0, 0]; kills < 3; kills += 1) {
    moveCount += random.int(1, 15);
    await reaches(devices[0], moveCount);
    await server.kill();
    appendFileSync(
      join(server.data, code, 'journal.jsonl'),
      '["half a li'.slice(0, random.int(0, 11)),
    );
    expect(server.output.stderr).toBe('');
    server = await server.restart();
  }
  await expectEachMoveOnce(devices);
  expect(devices[0].rejoins()).toBeGreaterThan(0);
  expect(server.output.stdout.trim().split('\n')).toHaveLength(1);
});

it.skipIf(process.platform === 'win32')(
  'waits out a full disk, which cuts a write short',
  async () => {
    // No file may pass some 8 kB, so the journal fills in the middle of the game.
    const full = await startServer([], {
      through: ['sh', '-c', 'ulimit -f 16 && exec "$@"', 'sh'],
    });
    const code = await openRoom(full.url, 'islands', SHORT_GAME);
    const devices = await seatBots(full.url, code, 'islands');
    await devices[0].command({ type: 'START' });
    const refusal = () => devices[0].flow.getSnapshot().context.refusal?.code;
    await expect.poll(refusal, PATIENCE).toBe('cannotStore');
    expect(devices[0].state().room.phase).toBe('playing');
    await full.restart();
    await expectEachMoveOnce(devices);
  },
);

it('lets only one of two processes on a folder write a room', async () => {
  const one = await startServer();
  const other = await startServer([], { data: one.data });
  const code = await openRoom(one.url);
  const ann = await seat(one.url, code, 'Ann');
  const bob = await seat(other.url, code, 'Bob');
  bob.stop();
  await ann.command({ type: 'SET_LOCK', isLocked: true });
  expect(one.output.stderr).toContain('another process has taken the room over');
  expect(ann.state().room).toMatchObject({ isLocked: true, members: [{}, { name: 'Bob' }] });
});

it('says that a room is damaged, stops trying it, and hosts the others', async () => {
  const first = await startServer();
  const [broken, sound] = [await openRoom(first.url), await openRoom(first.url)];
  const host = await seat(first.url, broken, 'Ann');
  await host.command({ type: 'START' });
  await host.move({ type: 'FLIP', square: 0 });
  host.stop();
  const path = join(first.data, broken, 'journal.jsonl');
  const server = await first.restart();
  writeFileSync(path, readFileSync(path, 'utf8').replace('"square":0', '"square":999'));
  for (let tries = 0; tries < 5; tries += 1) {
    await expect(seat(server.url, broken, 'Bob')).rejects.toThrow(/is damaged/);
  }
  await seat(server.url, sound, 'Bob');
  expect(server.output.stderr.match(/is illegal here/g)).toHaveLength(3);
});
