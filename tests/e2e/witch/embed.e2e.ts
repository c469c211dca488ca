import type { Page } from '@playwright/test';
import { MAX_SEED } from '../../../machines/kit';
import { announcements, expect, expectAccessible, test } from '../test';
import { witchPage } from './witch-page';

const HOST = `<!doctype html><html lang="en"><title>Host</title>
<style>
  html { font-size: 30px }
  * { color: #030 !important; font-family: serif !important; line-height: 3 !important;
      letter-spacing: 2px !important; box-sizing: content-box !important; --text: red !important }
  button, .visually-hidden, #game-content * { padding: 20px !important; border: 4px solid !important }
  #game-content { display: flex; width: 600px; transform: translateX(10px) }
</style>
<main><div id="game-content"></div><h1>Host</h1><div role="textbox" aria-label="Notes" contenteditable></div></main>`;

/** Runs in the page: loads the module, and tracks each timer, frame, listener and sound. */
async function instrument(random: number) {
  const live = new Map<unknown, string>();
  const page = window as never as Record<string, (...values: unknown[]) => unknown>;
  // The test runner's own timers are told apart by where they are set from.
  const isGame = () => new Error().stack!.includes('/arcade/');
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [page[set].bind(window), page[clear].bind(window)];
    page[set] = (callback, delay) => {
      const id = begin((time: number) => {
        if (set !== 'setInterval') live.delete(`${set}${id}`);
        (callback as (time: number) => void)(time);
      }, delay);
      if (isGame()) live.set(`${set}${id}`, set);
      return id;
    };
    page[clear] = (id) => (live.delete(`${set}${id}`), end(id));
  }
  for (const target of [window, document, MediaQueryList.prototype] as EventTarget[]) {
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    target.addEventListener = function (type, listener, options) {
      if (isGame()) live.set(listener, type);
      options?.signal?.addEventListener('abort', () => live.delete(listener));
      addEventListener.call(this, type, listener, options);
    };
    target.removeEventListener = function (type, listener, options) {
      live.delete(listener);
      removeEventListener.call(this, type, listener, options);
    };
  }
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      live.set(this, 'sound');
    }
    override close() {
      live.delete(this);
      return super.close();
    }
  };
  Math.random = () => random;
  const address = '/arcade/witch/whosThatWitch.js';
  const { default: Game } = await import(address);
  Object.assign(window, { game: new Game(), alive: () => [...live.values()] });
}

const hostState = (page: Page) =>
  page.evaluate(() => ({
    page: [location.href, document.title, document.head.innerHTML, document.fonts.size],
    saves: Object.entries(localStorage).filter(([key]) => key.includes('save')),
  }));

const hostStyles = (page: Page) =>
  page.getByRole('heading', { name: 'Host' }).evaluate((heading) => {
    const style = getComputedStyle(heading);
    return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
  });

// A file may still be on its way when a test ends.
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

test('the module plays in a host with clashing styles, and leaves nothing', async ({ page }) => {
  const witch = witchPage(page);
  // The app deals the same seed first, which is how the test learns where the tiles are.
  await witch.open({ pace: 'slow' });
  await expect(witch.board).toBeVisible();
  const { tiles } = await witch.setup();
  const pair = await witch.pair(0);
  await page.route('**/host.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: HOST }),
  );
  await page.route('**/arcade/witch/**', async (route) => {
    const url = route.request().url().replace('/arcade/witch', '');
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto('host.html');
  const strays: string[] = [];
  page.on('request', (request) => {
    if (!/\/arcade\/witch\/|favicon/.test(request.url())) strays.push(request.url());
  });
  const [state, styles] = [await hostState(page), await hostStyles(page)];
  await page.evaluate(instrument, 7.5 / MAX_SEED);
  const run = (code: string) => page.evaluate(code);
  const render = () => run(`document.getElementById('game-content').innerHTML = game.render()`);
  async function expectStopped() {
    expect(await run('game.stop(), game.stop(), alive()')).toEqual([]);
    await expect(witch.board).toHaveCount(0);
    expect(await hostState(page)).toEqual(state);
  }
  await expectStopped();
  expect(await run('game.getScore()')).toBe(0);
  await render();
  await run('game.start()');
  await expectStopped();

  // The theme is never answered, so this stop comes while it is loading.
  const asked = page.waitForRequest('**/themes/**');
  await page.route('**/themes/**', () => undefined, { times: 1 });
  await run('game.start()');
  await asked;
  await expectStopped();

  for (let round = 0; round < 2; round += 1) {
    await render();
    await run('game.start(), game.start()');
    await expect(witch.board).toHaveCount(1);
    expect(await run('game.getScore()')).toBe(0);
    expect(await witch.container.boundingBox()).toMatchObject({ width: 950, height: 714 });
    expect(await witch.board.boundingBox()).toMatchObject({ width: 502, height: 502 });
    await expect(witch.status).toHaveCSS('letter-spacing', 'normal');
    expect(await hostStyles(page)).toEqual(styles);
    await witch.tile(pair.squares[0]).click();
    await witch.tile(pair.squares[1]).click();
    await expect(witch.field).toBeFocused();
    const notes = page.getByRole('textbox', { name: 'Notes' });
    await notes.fill('');
    await notes.pressSequentially('mine');
    await expect(notes).toHaveText('mine');
    await witch.name(pair.name).click();
    await expect(announcements(page)).toContainText(pair.name);
    const score = await run('game.getScore()');
    expect(score).toBeGreaterThan(0);
    await expectStopped();
    expect(await run('game.getScore()')).toBe(score);
  }

  await run('game.start()');
  await expect(witch.board).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'How to play' }).click();
  await expect(page.getByRole('dialog', { name: 'How to play' })).toHaveCSS('width', '512px');
  await page.keyboard.press('Escape');
  await witch.tile(tiles.indexOf('bonus')).click();
  await expect
    .poll(() => run('alive()'))
    .toEqual(expect.arrayContaining(['setTimeout', 'requestAnimationFrame', 'keydown', 'sound']));
  await expectStopped();

  await run('game.start()');
  await witch.tile(pair.squares[0]).click();
  await witch.tile(tiles.indexOf(1)).click();
  expect(await run('alive()')).toContain('setTimeout');
  await expectStopped();

  // This stop comes before the first move has been painted.
  await run('game.start()');
  const left = await witch.tile(pair.squares[0]).evaluate((tile: HTMLElement) => {
    tile.click();
    window.game.stop();
    return window.alive();
  });
  expect(left).toEqual([]);
  expect(strays).toEqual([]);
});
