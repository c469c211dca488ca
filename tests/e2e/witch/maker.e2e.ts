import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { expect, expectAccessible, test } from '../test';
import { button, fileOf, fillStorage, openMaker, photo, pick } from './maker-page';
import { witchPage } from './witch-page';

const MARKUP = '<img src=x onerror=alert(1)>';
/** A JPEG segment that says: turn a quarter clockwise. */
const TURNED = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

const fourPhotos = (page: Page) =>
  Promise.all([
    photo(page, 'anna_smith-2.JPG', TURNED),
    ...['ben.jpg', '白素贞.jpg', 'IMG_1234.jpg'].map((name) => photo(page, name)),
  ]);

test('a theme is made, won, reloaded, exported, and imported in a clean profile', async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  const game = witchPage(page);
  await game.open();
  const maker = await openMaker(page);
  await pick(page, 'Add pictures', await fourPhotos(page));
  await maker.getByLabel('Title').fill('Class 3');
  await maker.getByRole('group', { name: 'IMG_1234.jpg' }).getByLabel('Name').fill(MARKUP);
  await expect(maker.getByRole('status')).toContainText('EASY is ready · MEDIUM needs 3 more');
  await expectAccessible(page);
  await button(page, 'Save and play').press('Enter');
  await expect(game.name(MARKUP)).toBeVisible();

  await game.finish(0);
  await expect.poll(async () => (await game.record()).moves.length).toBe(3);
  await page.reload();
  await expect(game.faceUp.first().locator('img').last()).toHaveJSProperty('naturalWidth', 166);
  for (const pair of [1, 2, 3]) {
    await game.finish(pair);
  }
  const anna = page.getByRole('dialog', { name: 'You named them all!' }).getByAltText('Anna Smith');
  const isRed = await anna.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(166, 166).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return [10, 155].map((y) => context.getImageData(155, y, 1, 1).data[0] > 200);
  });
  expect(isRed, 'upright, the red half is on top').toEqual([true, false]);

  await button(page, 'Themes').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const zip = await readFile(await (await download).path());
  await expectAccessible(page);

  const clean = await browser.newPage({ baseURL });
  await witchPage(clean).open();
  await button(clean, 'Themes').click();
  await pick(clean, 'Import a zip', [fileOf('class.zip', zip)]);
  await clean
    .getByRole('article', { name: 'Class 3' })
    .getByRole('button', { name: 'Edit' })
    .click();
  await clean.getByRole('group', { name: 'Ben' }).getByLabel('Name').fill('Benny');
  await button(clean, 'Save and play').click();
  await expect(witchPage(clean).name('Benny')).toBeVisible();
  await expect(witchPage(clean).name('白素贞')).toBeVisible();
  await clean.close();

  await button(page, 'Delete').click();
  await page
    .getByRole('dialog', { name: 'Delete “Class 3”?' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(page.getByText('Deleted “Class 3”.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('is not on this device').first()).toBeVisible();
});

test('bad files are named, and what was entered outlives them and a reload', async ({ page }) => {
  await witchPage(page).open();
  const maker = await openMaker(page);
  await pick(page, 'Add pictures', [
    await photo(page, 'ben.jpg'),
    fileOf('notes.txt', Buffer.from('words')),
    fileOf('gran.heic', Buffer.from('....ftypheic')),
    fileOf('huge.png', Buffer.alloc(26 * 1024 * 1024)),
    await photo(page, 'Ben (2).jpg'),
  ]);
  await expect(maker.getByRole('alert').getByRole('listitem')).toHaveText([
    'notes.txt: it is not a picture',
    /gran.heic: this browser cannot decode this HEIC file/,
    'huge.png: it is 26 MB, and the limit is 25 MB',
  ]);
  await expect(maker.getByRole('note')).toContainText('Ben (2).jpg has the same name as ben.jpg');
  await button(page, 'Save and play').click();
  await expect(maker.getByRole('alert')).toContainText('needs 4 characters, and there are 1');

  await page.reload();
  await openMaker(page);
  await expect(maker.getByRole('group')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await pick(page, 'Import a zip', [fileOf('cut.zip', Buffer.from('PK'))]);
  await expect(page.getByRole('alert')).toContainText('cut.zip: it is not a zip');
  await pick(page, 'Import a zip', [
    fileOf('out.zip', Buffer.from(zipSync({ '../a.png': strToU8('a') }))),
  ]);
  await expect(page.getByRole('alert')).toContainText('out.zip: ../a.png: the path leads outside');
});

test('full storage says so, and offers the zip', async ({ page }) => {
  await page.addInitScript(fillStorage);
  await witchPage(page).open();
  const maker = await openMaker(page);
  await pick(page, 'Add pictures', await fourPhotos(page));
  await maker.getByLabel('Name').last().fill('Dora');
  await button(page, 'Save and play').click();
  await expect(maker.getByRole('alert')).toContainText('storage is full');
  const download = page.waitForEvent('download');
  await button(page, 'Export a zip').click();
  expect((await download).suggestedFilename()).toBe('my-theme.zip');
});

test('work that the device does not have is given up only after a question', async ({ page }) => {
  await page.addInitScript(fillStorage);
  await witchPage(page).open();
  const maker = await openMaker(page);
  await maker.getByLabel('Title').fill('Class 3');
  await expect(maker.getByRole('status')).toContainText('storage is full');
  await page.keyboard.press('Escape');
  await button(page, 'Cancel').click();
  await expect(maker.getByLabel('Title')).toHaveValue('Class 3');

  await page.keyboard.press('Escape');
  await page
    .getByRole('dialog', { name: 'Discard your work?' })
    .getByRole('button', { name: 'Discard' })
    .click();
  await expect(maker).toBeHidden();
  await expect(button(page, 'Make a theme')).toBeFocused();
});

test('pictures that are dropped on the maker are taken', async ({ page }) => {
  await witchPage(page).open();
  const maker = await openMaker(page);
  const { buffer } = await photo(page, 'cleo.jpg');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'cleo.jpg', { type: 'image/jpeg' }));
      return transfer;
    },
    [...buffer],
  );
  await maker.dispatchEvent('drop', { dataTransfer });
  await expect(maker.getByRole('group', { name: 'cleo.jpg' }).getByLabel('Name')).toHaveValue(
    'Cleo',
  );
});
