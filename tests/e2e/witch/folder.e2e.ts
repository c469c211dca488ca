import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFamilyTheme } from '../../support/family-theme';
import { expect, QUICK, savedRecord, test, useSettings } from '../test';
import { witchPage } from './witch-page';

let folder: string;
test.beforeEach(async ({ page }) => {
  folder = writeFamilyTheme();
  await useSettings(page, QUICK);
  await page.route('**/themes/family/**', (route) => {
    const path = join(
      folder,
      decodeURIComponent(route.request().url().split('/themes/family/')[1]),
    );
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
});
test.afterEach(() => rmSync(dirname(folder), { recursive: true }));

test('a folder as people have it plays at its own address, without its missing picture', async ({
  page,
}) => {
  const game = witchPage(page);
  await page.goto('#/witch?seed=3&theme=family');
  await expect(page.getByRole('heading', { name: 'Our family' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('"Lodger" is left out');
  await page.getByRole('button', { name: 'Dismiss' }).click();

  const { tiles, pairs, names } = (await savedRecord(page, 'witch.seed-3.for-family')).setup;
  for (const [number, { name }] of pairs.entries()) {
    await game.tile(tiles.indexOf(number)).click();
    await game.tile(tiles.lastIndexOf(number)).click();
    await expect(game.tile(tiles.indexOf(number)).locator('img').last()).toHaveJSProperty(
      'naturalWidth',
      1,
    );
    await game.name(names[name].name).click();
  }
  await game.expectState('won');
  expect(await savedRecord(page, 'witch')).toBeNull();
});

test('a theme that is not there is named, and the usual one is on offer', async ({ page }) => {
  await page.goto('#/witch?theme=dragons');
  await expect(page.getByRole('main')).toContainText(
    /themes\/dragons\/gameConfig\.json.*not found/,
  );
  await page.getByRole('button', { name: 'Use the usual set-up' }).click();
  await witchPage(page).expectState('flip.first');
});
