/* Plays each game in Firefox, which Playwright cannot drive as Debian builds it. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { siteOf } from '../../machines/islands';
import { newRecord } from '../../machines/kit';
import { PRICES, wheelGame } from '../../machines/wheel';
import { createFileServer } from '../../tools/server/static-files';
import { findFirefox } from '../../tools/setup/find-browser';
import { bot, greedily, person, rehearse, unplayed, withFirstSeed } from '../e2e/islands/rehearsal';
import { readCurrentRecord } from '../support/device';

const server = createFileServer('dist').listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://localhost:${server.address().port}/`;
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
const page = await browser.newPage();
const errors = [];
page.on('pageerror', (error) => errors.push(error));
await page.setViewport({ width: 1366, height: 768 });
// The loader wraps named functions in a helper, which those that run in the page then look for.
await page.evaluateOnNewDocument('globalThis.__name = (each) => each');
after(async () => {
  await browser.close();
  server.close();
});

const click = (selector: string) => page.locator(`${selector}:not([aria-disabled=true])`).click();
const press = (text: string) =>
  page
    .locator(
      `::-p-xpath(//main//*[(self::button or @role="option") and not(@aria-disabled="true") and starts-with(normalize-space(), "${text}")])`,
    )
    .click();
const reach = (text: string) => page.waitForSelector(`main ::-p-text(${text})`);

async function open(game: string, record?: object) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), {
    'statecade.settings': JSON.stringify({
      version: 1,
      pace: 'fast',
      reducedMotion: true,
      muted: true,
    }),
    ...(record && { [`statecade.save.${game}.seed-7`]: JSON.stringify(record) }),
  });
  await page.goto(`${url}#/${game}?seed=7`);
  await page.waitForSelector('[data-state]');
}

test('the witch game is played to its end, across a reload', async () => {
  await open('witch');
  const { setup } = await page.evaluate(readCurrentRecord, ['#/witch?seed=7', '']);
  const tile = (square) =>
    click(
      `[role=row]:nth-child(${Math.floor(square / 4) + 1}) > :nth-child(${(square % 4) + 1}) button`,
    );
  for (const [pair, { name }] of setup.pairs.entries()) {
    await page.waitForSelector('[data-state="flip.first"]');
    await tile(setup.tiles.indexOf(pair));
    await (pair === 1 && page.reload());
    await tile(setup.tiles.lastIndexOf(pair));
    await press(setup.names[name].name);
    await page.waitForSelector('[data-state]:not([data-state="identify.asking"])');
  }
  await reach('Play again');
  assert.deepEqual(errors, []);
});

test('a round of the wheel is spun and solved', async () => {
  const wedges = Array(24).fill({ kind: 'cash', value: 600 });
  const rounds = [{ puzzle: { category: 'PHRASE', answer: 'A RED FOX' }, wedges }];
  const record = newRecord(wheelGame, 7, { seats: [{ name: 'You' }], rounds, prices: PRICES });
  await open('wheel', { ...record, moves: [{ at: 0, by: 'player', move: { type: 'START' } }] });
  await press('Spin');
  await press('R');
  await press('Solve');
  await page.locator('dialog input').fill('A RED FOX');
  await page.keyboard.press('Enter');
  await press('See the standings');
  await reach('$1,000');
  assert.deepEqual(errors, []);
});

test('a short game of the islands is played against bots', async () => {
  const party = { seats: [person('Red'), bot('Blue'), bot('White')], house: { targetScore: 3 } };
  const isPlain = ({ type, kind }) =>
    ['BUILD', 'ROLL', 'END_TURN'].includes(type) && kind !== 'ship';
  const policy = (turn) =>
    greedily({
      ...turn,
      moves: turn.moves.some(isPlain) ? turn.moves.filter(isPlain) : turn.moves,
    });
  const { record, steps } = withFirstSeed('a game of plain moves', (seed) => {
    const rehearsal = rehearse(seed, party, { policy });
    return rehearsal.steps.every(({ move }) => isPlain(move)) && rehearsal;
  });
  await open('islands', { ...unplayed(record.seed, party), moves: record.moves.slice(0, 1) });
  for (const { move, movesBefore } of steps.slice(1)) {
    await page.waitForSelector(`[data-step="${movesBefore}"]`);
    await (move.type === 'BUILD'
      ? click(`[role=button][id$="-${siteOf(move.kind)}-${move.at}"]`)
      : press(move.type === 'ROLL' ? 'Roll' : 'End turn'));
  }
  await reach('wins!');
  assert.deepEqual(errors, []);
});
