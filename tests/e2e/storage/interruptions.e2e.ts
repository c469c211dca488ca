/* The tab dies after the first write, then after the second, and so on, until it gets through them all. */
import { dieAfter } from '../../support/device';
import { expect, QUICK, savedRecord, test, useSettings } from '../test';
import { witchPage } from '../witch/witch-page';
import { devicePage } from './device-page';

const isDead = (page) => page.evaluate(() => window.isDead === true);

/** Gives how many writes there were. */
async function atEachWrite(attempt: (writes: number) => Promise<boolean>, first = 0) {
  let writes = first;
  while (await test.step(`after ${writes} writes`, () => attempt(writes))) {
    writes += 1;
  }
  return writes;
}

test('the migration loses nothing, wherever it stops', async ({ page }) => {
  const device = devicePage(page);
  await page.addInitScript(`if (location.search) (${dieAfter})(Number(location.search.slice(1)))`);
  async function migrated() {
    await page.goto('./');
    await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(3);
    return device.contents();
  }
  await device.asOfFirstRelease();
  const whole = await migrated();
  expect(Object.keys(whole.settings).filter((key) => key.includes('.save.'))).toEqual([]);

  const writes = await atEachWrite(async (allowed) => {
    await device.asOfFirstRelease();
    await page.goto(`./?${allowed}`);
    await page.waitForFunction(
      () => window.isDead || document.body.textContent.includes('Continue'),
    );
    const hasDied = await isDead(page);
    expect(await migrated()).toEqual(whole);
    return hasDied;
  });
  expect(writes).toBeGreaterThan(30);
});

test('a tab of the first release that stays open holds nothing up, and loses nothing', async ({
  page,
  context,
}) => {
  const device = devicePage(page);
  await device.asOfFirstRelease();
  const old = await context.newPage();
  await old.goto('icon.svg');
  await old.evaluate(async () => {
    const opening = indexedDB.open('statecade.wheel.lists');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    window.lists = opening.result;
  });
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(3);
  await old.evaluate(async () => {
    const [name] = window.lists.objectStoreNames;
    const transaction = window.lists.transaction(name, 'readwrite');
    transaction.objectStore(name).put({ version: 1, value: { name: 'Later' } }, 'later');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(3);
  expect((await device.contents()).items).toContainEqual({
    kind: 'lists',
    id: 'later',
    value: { name: 'Later' },
  });
});

test('a move is kept from its first write on', async ({ page }) => {
  const game = witchPage(page);
  await useSettings(page, QUICK);
  const writes = await atEachWrite(async (allowed) => {
    await devicePage(page).wipe();
    await page.goto('./#/witch?seed=7');
    await game.finish(0);
    await game.expectState('flip.first');
    const isStored = () => !Object.keys(localStorage).join().includes('unsaved');
    await page.waitForFunction(isStored);
    await page.evaluate(dieAfter, allowed);
    await game.tile((await game.pair(1)).squares[0]).click();
    await page.waitForFunction(`window.isDead || (${isStored})()`);
    const hasDied = await isDead(page);
    await page.reload();
    await game.expectState('flip.second');
    expect((await game.record()).moves).toHaveLength(4);
    return hasDied;
  }, 1);
  expect(writes).toBeGreaterThan(3);
});

test('a move survives closing the tab at once', async ({ context }) => {
  const [first, second] = [await context.newPage(), await context.newPage()];
  await witchPage(first).open();
  await witchPage(first).tile(0).click();
  await first.close();
  await witchPage(second).open();
  await witchPage(second).expectState('flip.second');
  expect((await savedRecord(second, 'witch.seed-7')).moves).toHaveLength(1);
});

test('a restore stores all of its things or none, and can be done again', async ({ page }) => {
  const device = devicePage(page);
  await device.asOfFirstRelease();
  await page.goto('./');
  const backup = await device.backUp();
  const whole = await device.contents();

  async function restore(allowed?: number) {
    await page.goto('./');
    await device.openTab('Backup');
    await page.evaluate(dieAfter, allowed ?? 1000);
    await device.restore(backup);
    await expect(page.getByText(/Restored|storage is blocked|tab is gone/).first()).toBeVisible();
    return isDead(page);
  }
  const writes = await atEachWrite(async (allowed) => {
    await device.wipe();
    const hasDied = await restore(allowed);
    expect([[], whole.items]).toContainEqual((await device.contents()).items);
    await restore();
    expect(await device.contents()).toEqual(whole);
    return hasDied;
  });
  expect(writes).toBeGreaterThan(whole.items.length);
});
