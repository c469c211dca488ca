import type { Page } from '@playwright/test';
import { savedJson } from '../../support/saved';
import { expect, expectAccessible, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { recordsPage } from './records-page';

const overtaken = (page: Page) => page.getByRole('dialog', { name: /gone on in another tab/ });

async function openWitch(page: Page) {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  return game;
}

function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
    try {
      localStorage.setItem(`filler${count}`, 'x'.repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

/** Runs in the page. JSON has no bytes, blobs or maps, so the sample marks them with a `$`. */
async function restoreDevice(text: string) {
  const device = JSON.parse(text, (_, value) => {
    if (value?.$bytes) {
      return Uint8Array.from(atob(value.$bytes), (letter) => letter.charCodeAt(0));
    }
    if (value?.$blob) {
      return new Blob([value.$blob], { type: value.type });
    }
    return value?.$map ? new Map(value.$map) : value;
  });
  Object.assign(localStorage, device.localStorage);
  for (const { database, store, entries } of device.indexedDB) {
    const opening = indexedDB.open(database);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      entries.forEach(([key, value]) => created.put(value, key));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }
}

test('all that the first release left on a device opens whole', async ({ page }) => {
  const device = savedJson('device.json');
  const records = recordsPage(page);
  await new WheelPage(page).open({ address: './' });
  await page.evaluate(restoreDevice, JSON.stringify(device));
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(3);

  for (const [address, key, state] of [
    ['#/islands', 'islands', 'play turn choosing.acting'],
    ['#/islands?seed=3', 'islands.seed-3', 'table fog.hanging pieces dice.resting.producing'],
    ['#/wheel', 'wheel', 'Round Turn.TurnHuman'],
    ['#/witch', 'witch', 'flip.second'],
    ['#/wheel?seed=7', 'wheel.seed-7', 'GameEnd'],
  ]) {
    await page.goto(address);
    await records.expectState(state);
    const { moves } = JSON.parse(device.localStorage[`statecade.save.${key}`]);
    expect((await savedRecord(page, key)).moves).toMatchObject(moves);
  }

  await page.goto('#/wheel?seed=8');
  await expect(page.locator('[data-state]')).toContainText('Toys and treats');
  await records.press('Your lists');
  await expect(page.getByRole('dialog')).toContainText(/Toys and treats.*4 puzzles.*2/);

  await page.goto('#/witch?seed=7');
  const game = witchPage(page);
  await expect(game.faceUp.first().locator('img').last()).toHaveJSProperty('naturalWidth', 166);
  await expect(game.name('红')).toBeVisible();
  await expect(page.getByRole('switch', { name: /clues/i })).not.toBeChecked();
  await records.press('Themes');
  await records.press('Make a theme');
  await expect(page.getByLabel('Title')).toHaveValue('Unsaved reds');

  await page.goto('#/witch?seed=8');
  await game.chooseLevel('EASY');
  const { setup } = await savedRecord(page, 'witch.seed-8');
  // One miss makes this game worse than the stored best, which must therefore stand.
  await game.tile(setup.tiles.indexOf(0)).click();
  await game.tile(setup.tiles.indexOf(1)).click();
  await game.expectState('flip.first');
  for (const [pair, { name }] of setup.pairs.entries()) {
    await game.tile(setup.tiles.indexOf(pair)).click();
    await game.tile(setup.tiles.lastIndexOf(pair)).click();
    await game.name(setup.names[name].name).click();
  }
  await game.expectState('won');
  const stored = await records.storage();
  expect(stored['statecade.witch.bests']).toBe(device.localStorage['statecade.witch.bests']);
  expect(Object.keys(stored).join()).not.toContain('unreadable');
});

test('with storage blocked, a notice says so and play goes on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.goto('#/witch?seed=7');
  await expect(page.getByRole('alert')).toContainText('This browser is blocking storage');
  await witchPage(page).tile(0).click();
  await expect(witchPage(page).faceUp.first()).toBeVisible();
  await expectAccessible(page);
});

test('full storage says so, keeps the last save, and lets the game be downloaded', async ({
  page,
}) => {
  const game = await openWitch(page);
  const records = recordsPage(page);
  await game.finish(0);
  await page.evaluate(fillStorage);
  await game.finish(1);
  await expect(page.getByRole('alert')).toContainText("This browser's storage is full");
  await records.press('Dismiss');
  await records.show();
  const text = await records.downloadedBy(records.action(/This game/, 'Download'));
  expect(JSON.parse(text).moves).toHaveLength(6);
  await page.reload();
  await expect(game.scores).toContainText(['120']);
});

test('a save that cannot be read is set aside, until it is deleted', async ({ page }) => {
  const cutShort = '{"version":1,"game":"witch","se';
  const records = recordsPage(page);
  await page.goto('./');
  await page.evaluate((text) => localStorage.setItem('statecade.save.witch', text), cutShort);
  await page.goto('#/witch');
  await expect(page.getByRole('alert')).toContainText('saved game could not be read');
  expect(await records.downloadedBy(page.getByRole('button', { name: 'Download it' }))).toBe(
    cutShort,
  );

  await page.reload();
  await records.show();
  expect(await records.downloadedBy(records.action(/Unreadable/, 'Download'))).toBe(cutShort);
  await expectAccessible(page);
  await records.action(/Unreadable/, 'Delete').click();
  await records.press('Delete');
  await expect(page.getByRole('group', { name: /Unreadable/ })).toHaveCount(0);
  expect(Object.keys(await records.storage())).toEqual(['statecade.save.witch']);
});

test('with no room to set a save aside it stays, and saving resumes with room', async ({
  page,
}) => {
  const key = 'statecade.save.witch.seed-7';
  const records = recordsPage(page);
  await page.goto('./');
  await page.evaluate((key) => localStorage.setItem(key, '{"cut short'), key);
  await page.evaluate(fillStorage);
  const game = witchPage(page);
  const full = page.getByText('storage is full');
  await page.goto('#/witch?seed=7');
  await game.tile(0).click();
  await expect(full).toBeVisible();
  await records.show();
  expect(await records.downloadedBy(records.action(/Unreadable/, 'Download'))).toBe('{"cut short');
  await page.keyboard.press('Escape');

  await page.evaluate(() => localStorage.removeItem('filler0'));
  await game.tile(1).click();
  await expect(full).toHaveCount(0);
  expect((await game.record()).moves).toHaveLength(2);
  expect((await records.storage())[`${key}.unreadable-1`]).toBe('{"cut short');
});

test('of two tabs on one game, the one that falls behind stops and asks', async ({ context }) => {
  const [first, second] = [await context.newPage(), await context.newPage()];
  const one = await openWitch(first);
  await one.finish(0);
  const other = await openWitch(second);
  await expect(other.scores).toContainText(['120']);
  await expect(overtaken(first)).toHaveCount(0);

  await other.finish(1);
  await expect(overtaken(first)).toBeVisible();
  await expect.poll(async () => (await one.record()).moves).toHaveLength(6);
  await expectAccessible(first);
  await recordsPage(first).press('Go on from the other tab');
  await expect(one.scores).toContainText(['240']);

  await one.finish(2);
  await expect.poll(async () => (await other.record()).moves).toHaveLength(9);
  await recordsPage(second).press('Keep this tab’s game');
  await expect(overtaken(first)).toBeVisible();

  // Nor does leaving write over the other tab's save.
  await first.getByRole('link', { name: 'Statecade home' }).click();
  await expect(first.getByRole('heading', { level: 1 })).toHaveText('Statecade');
  expect((await one.record()).moves).toHaveLength(6);
});

test('a tab that slept through the other’s moves does not write over them', async ({ context }) => {
  const [first, second] = [await context.newPage(), await context.newPage()];
  await first.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  const sleeper = await openWitch(first);
  await (await openWitch(second)).finish(0);
  await expect.poll(async () => (await sleeper.record()).moves).toHaveLength(3);
  await sleeper.tile(0).click();
  await expect(overtaken(first)).toBeVisible();
  expect((await sleeper.record()).moves).toHaveLength(3);
});
