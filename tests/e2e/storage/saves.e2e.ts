import type { Page } from '@playwright/test';
import { layOutOldDevice, readItems } from '../../support/device';
import { savedJson } from '../../support/saved';
import { expect, expectAccessible, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { recordsPage } from '../app/records-page';

const overtaken = (page: Page) => page.getByRole('dialog', { name: /gone on elsewhere/ });

async function openWitch(page: Page) {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  return game;
}

/** Runs in the page. The browser then takes no more, anywhere, until `makeRoom` is called. */
function fillStorage() {
  const [{ put }, { setItem }] = [IDBObjectStore.prototype, Storage.prototype];
  IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  window.makeRoom = () => {
    IDBObjectStore.prototype.put = put;
    Storage.prototype.setItem = setItem;
  };
}

const moveCounts = async (page: Page) =>
  (await page.evaluate(readItems))
    .filter(({ kind }) => kind === 'games')
    .map(({ value }) => value.moveCount)
    .sort();

test('all that the first release left on a device opens whole', async ({ page }) => {
  const device = savedJson('device.json');
  const records = recordsPage(page);
  await new WheelPage(page).open({ address: './' });
  await page.evaluate(layOutOldDevice, JSON.stringify(device));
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
  await records.press('Go on making a theme');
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
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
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
  await expect.poll(() => moveCounts(page)).toEqual([3]);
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

test('saving resumes when there is room, with every move', async ({ page }) => {
  const game = await openWitch(page);
  const full = page.getByText('storage is full');
  await page.evaluate(fillStorage);
  await game.finish(0);
  await expect(full).toBeVisible();
  await page.evaluate('makeRoom()');
  await game.finish(1);
  await expect(full).toHaveCount(0);
  await expect.poll(() => moveCounts(page)).toEqual([6]);
});

test('a save that cannot be read stays, until it is deleted', async ({ page }) => {
  const cutShort = '{"version":1,"game":"witch","se';
  const record = savedJson('records/wheel-mid.json');
  const records = recordsPage(page);
  await page.goto('icon.svg');
  await page.evaluate((saves) => void Object.assign(localStorage, saves), {
    'statecade.save.witch': cutShort,
    'statecade.save.wheel': JSON.stringify({ ...record, moves: record.moves.slice(1) }),
  });
  await page.goto('./#/wheel');
  await expect(page.getByRole('alert')).toContainText(
    'could not be read, and is kept under Records',
  );
  await records.press('Dismiss');
  await records.show();
  expect(await records.downloadedBy(records.action(/Unreadable/, 'Download'))).toBe(cutShort);
  const kept = await records.downloadedBy(records.action(/Wheel/, 'Download'));
  expect(JSON.parse(kept).moves).toEqual(record.moves.slice(1));
  await expectAccessible(page);
  await records.action(/Unreadable/, 'Delete').click();
  await records.press('Delete');
  await expect(page.getByRole('group', { name: /Unreadable/ })).toHaveCount(0);
});

async function inTwoTabs(context, prepareFirst?) {
  const [first, second] = [await context.newPage(), await context.newPage()];
  await prepareFirst?.(first);
  const one = await openWitch(first);
  await one.finish(0);
  const other = await openWitch(second);
  await expect(other.scores).toContainText(['120']);
  await expect(overtaken(first)).toHaveCount(0);
  await other.finish(1);
  await expect.poll(() => moveCounts(second)).toEqual([6]);
  return { first, second, one, other };
}

test('of two tabs on one game, the one that falls behind stops and asks', async ({ context }) => {
  const { first, second, one, other } = await inTwoTabs(context);
  await expect(overtaken(first)).toBeVisible();
  await expectAccessible(first);
  await recordsPage(first).press('Go on from there');
  await expect(one.scores).toContainText(['240']);

  await one.finish(2);
  await expect.poll(() => moveCounts(first)).toEqual([9]);
  await recordsPage(second).press('Keep both games');
  await other.tile((await other.pair(3)).squares[0]).click();
  await expect.poll(() => moveCounts(first)).toEqual([7, 9]);
  await expect(overtaken(first)).toHaveCount(0);
  await expect(overtaken(second)).toHaveCount(0);
});

test('a tab that is left after it fell behind writes nothing', async ({ context }) => {
  const { first } = await inTwoTabs(context);
  await first.getByRole('link', { name: 'Statecade home' }).click();
  await expect(first.getByText('Saved: 6 moves')).toBeVisible();
  expect(await moveCounts(first)).toEqual([6]);
});

test('a tab that slept through the other’s moves does not write over them', async ({ context }) => {
  const deafen = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: Object }),
    );
  const { first, one } = await inTwoTabs(context, deafen);
  await one.tile((await one.pair(2)).squares[0]).click();
  await expect(overtaken(first)).toBeVisible();
  expect(await moveCounts(first)).toEqual([4, 6]);
});
