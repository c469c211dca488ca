/* Packs the project, installs the file outside the checkout, and uses it as a stranger would. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../tools/setup/find-browser';
import { tryLibrary } from './library';

const OLDEST_XSTATE = `xstate@${JSON.parse(readFileSync('package.json')).peerDependencies.xstate.slice(1)}`;

const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
const bin = join(folder, 'node_modules/.bin/statecade');
const shipped = (path) => join(folder, 'node_modules/statecade/dist', path);

const npm = (...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { stdio: ['ignore', 'ignore', 'inherit'] });
const run = (args, input = '') => execFileSync(bin, args, { cwd: folder, input, encoding: 'utf8' });
const json = (...args) => JSON.parse(run([...args, '--json']));

function pack() {
  npm('pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

function install(source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm('install', '--prefix', folder, '--no-audit', source, OLDEST_XSTATE);
}

function tryCommands() {
  assert.equal(run(['--version']).trim(), JSON.parse(readFileSync('package.json')).version);
  assert.ok(json('check', 'puzzles', shipped('puzzles/puzzles.json')).puzzles.length > 0);
  assert.ok(json('check', 'theme', shipped('themes/witches')).characters > 0);
  assert.equal(json('check', 'scenario', shipped('scenarios/base.json')).land, 19);
  for (const [game, ...options] of [
    ['witch'],
    ['wheel'],
    ['islands', '--players', 'easy,easy,easy'],
  ]) {
    const played = json('simulate', game, '--games', '1', '--seed', '1', '--out', '.', ...options);
    const replayed = json('replay', `${game}-1.json`);
    assert.deepEqual(
      [replayed.game, replayed.finished, replayed.moves],
      [game, true, played.moves],
    );
    assert.match(run(['chart', game]), /<svg/);
  }
  const question = { board: 'THAN_ _O_', called: 'THANO', category: 'PHRASE' };
  assert.equal(JSON.parse(run(['hint'], JSON.stringify(question))).guess, 'THANK YOU');
}

/** Runs a command that serves, and opens its page. */
async function withPage(browser, args, use) {
  const server = spawn(bin, [...args, '--port', '0', '--json'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', {
      signal: AbortSignal.timeout(60_000),
    });
    const page = await browser.newPage();
    await page.goto(JSON.parse(line).url);
    await use(page, JSON.parse(line).url);
  } finally {
    server.kill();
  }
}

/** Nothing of Colyseus has been installed, so the bundle must have it all. */
function playInRoom(url) {
  const played = json('simulate', 'witch', '--games', '1', '--server', url);
  assert.deepEqual([played.finished, played.lostMoves], [1, 0]);
}

async function playApp(page, url) {
  playInRoom(url);
  await page.getByRole('link', { name: /Witch/ }).first().click();
  const board = page.getByRole('grid', { name: 'Board' });
  await board.getByRole('button').first().click();
  await expect(board.getByRole('button', { name: /: (?!face down)/ })).not.toHaveCount(0);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
try {
  // Any source that npm installs from, such as a git URL, may stand in for the packed file.
  install(process.argv[2] ?? pack());
  tryCommands();
  await withPage(browser, ['--data', 'rooms'], playApp);
  await tryLibrary(folder, browser);
  assert.equal(json('chart', 'door.ts').id, 'door');
  await withPage(browser, ['inspect', 'door.ts'], (page) =>
    page.getByRole('button', { name: 'Send KNOCK' }).click(),
  );
  console.log(
    'The installed package runs every command, serves a game that plays, and inspects an app.',
  );
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
