import { gunzipSync, gzipSync } from 'node:zlib';
import { savedText } from '../../support/saved';
import { expect, expectAccessible, test } from '../test';
import { button } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';
import { devicePage } from './device-page';

const edited = (backup: Buffer, edit: (text: string) => string) =>
  gzipSync(edit(gunzipSync(backup).toString()));

async function backUpOldDevice(page) {
  const device = devicePage(page);
  await device.asOfFirstRelease();
  await page.goto('./');
  return { device, backup: await device.backUp() };
}

test('a backup brings everything to another device, beside what that has', async ({ page }) => {
  const { device, backup } = await backUpOldDevice(page);
  await device.wipe();
  const game = witchPage(page);
  await page.goto('./#/witch?seed=9');
  await game.tile(0).click();
  await device.openTab('Backup');
  await device.restore(backup);
  await expect(device.outcome).toHaveText('Restored: 9 things added.');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(device.rows).toHaveCount(7);

  await page.goto('./#/witch?seed=7');
  await expect(game.faceUp.first().locator('img').last()).toHaveJSProperty('naturalWidth', 166);
  await button(page, 'Themes').click();
  await button(page, 'Go on making a theme').click();
  await expect(page.getByRole('group', { name: 'Rojo.jpg' }).locator('img')).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
});

test('what differs is asked about, and nothing is replaced unless the player says so', async ({
  page,
}) => {
  const { device, backup } = await backUpOldDevice(page);
  const other = edited(backup, (text) => text.replace('A TIN DRUM', 'A TOY TRAIN'));
  const before = await device.contents();
  const lists = async () =>
    (await device.contents()).items
      .filter(({ kind }) => kind === 'lists')
      .map(({ value }) => value.puzzles[2].answer);
  async function restoreAnd(answer: string) {
    await device.restore(other);
    await expect(page.getByRole('dialog', { name: /differ/ }).getByRole('listitem')).toHaveText([
      'The list “Toys and treats”',
    ]);
    await page
      .getByRole('dialog', { name: /differ/ })
      .getByRole('button', { name: answer })
      .click();
  }

  await restoreAnd('Close');
  await restoreAnd('This device’s');
  await expect(device.outcome).toContainText('Restored.');
  expect(await device.contents()).toEqual(before);
  await restoreAnd('The backup’s');
  await expect(device.outcome).toContainText('1 thing replaced');
  expect(await lists()).toEqual(['A TOY TRAIN']);
  await device.restore(backup);
  await button(page, 'Keep both').click();
  await expect(device.outcome).toHaveText('Restored: 1 thing added.');
  await device.restore(backup);
  await expect(device.outcome).toContainText('Restored.');
  expect(await lists()).toEqual(['A TOY TRAIN', 'A TIN DRUM']);
});

test('a bad file is refused by its cause, and changes nothing', async ({ page }) => {
  const { device, backup } = await backUpOldDevice(page);
  await device.wipe();
  await page.goto('./');
  await device.openTab('Backup');
  const before = await device.contents();
  const flipped = Buffer.from(backup);
  flipped[backup.length - 6] ^= 1;
  for (const [bytes, cause] of [
    [backup.subarray(0, -200), 'damaged or cut short'],
    [flipped, 'damaged or cut short'],
    [Buffer.from(savedText('puzzles.json')), 'not a Statecade backup'],
    [gzipSync('Something else'), 'not a Statecade backup'],
    [edited(backup, (text) => text.replace('"version":1', '"version":2')), 'a newer Statecade'],
    [edited(backup, (text) => text.replace(/\n[^\n]+\n$/, '\n')), /it holds \d+ of its \d+ items/],
    [
      edited(backup, (text) => text.replace('"moveCount":', '"moves":')),
      'moveCount: it is missing',
    ],
  ]) {
    await device.restore(bytes);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await device.contents()).toEqual(before);
});
