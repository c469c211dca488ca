/* Real `statecade serve` processes on the loopback address, and scripted devices in their rooms. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { requestRoom } from '../../machines/room';
import { ROOM_RULES } from '../../tools/server/games';
import { joinAsBot } from '../../tools/server/scripted-device';
import { COMMAND } from './command';
import { PLANS } from './room-plans';

export const PATIENCE = { timeout: 60_000, interval: 20 };

export function makeFolder(onEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program, which is killed when the test ends. */
export function launch([program, ...args], onEnd = onTestFinished) {
  const child = spawn(program, args);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onEnd(kill);
  async function prints(pattern) {
    while (!pattern.test(output.stdout)) {
      await Promise.race([once(child.stdout, 'data'), exited]);
      expect(child.exitCode, output.stderr).toBeNull();
    }
  }
  return { child, output, exited, kill, prints };
}

/** `through` is a command that runs the server. */
export async function startServer(flags = [], options = {}) {
  const { onEnd, port = '0', data = makeFolder(onEnd), through = [] } = options;
  const serve = ['serve', '--json', '--port', port, '--data', data, ...flags];
  const server = launch([...through, process.execPath, ...COMMAND, ...serve], onEnd);
  await server.prints(/\n/);
  const url = JSON.parse(server.output.stdout).url.replace('localhost', '127.0.0.1');
  async function restart() {
    await server.kill();
    return startServer(flags, { onEnd, port: new URL(url).port, data });
  }
  return { ...server, url, data, restart };
}

export const openRoom = (url, game = 'witch', plan = PLANS[game]) =>
  requestRoom(url, { game, plan, pace: 0 });

export async function seat(server, code, name, options = {}) {
  const device = await joinAsBot({ server, code, name, ...options });
  onTestFinished(device.stop);
  return device;
}

/** Two bots that play by themselves, once the first has started the game. */
export async function seatBots(server, code, game, options = {}) {
  const playing = { rules: ROOM_RULES.get(game), level: 'greedy', ...options };
  return [await seat(server, code, 'Ann', playing), await seat(server, code, 'Bob', playing)];
}

export const reaches = (device, moveCount) =>
  device.until(({ table, room }) => table?.view.moveCount >= moveCount || room.phase === 'over');

/** The game ends, and its record has exactly the moves that were acknowledged. */
export async function expectEachMoveOnce(devices) {
  for (const device of devices) {
    const { moves } = await device.record();
    const { seat: own } = device.state().table.view;
    const stored = moves.filter((each) => each.seat === own).map(({ move }) => move.type);
    await expect.poll(() => device.acknowledged, PATIENCE).toEqual(stored);
  }
}
