import { expect } from '../test';
import { keptFiles, test, untilKept } from './static-host';

test('the build keeps to its folder, can be installed, and leaves another copy whole', async ({
  page,
  context,
  host,
  baseURL,
}) => {
  const strays = [];
  const noteStray = (response) => {
    if (response.status() >= 400 || !response.url().startsWith(baseURL)) {
      strays.push(response.url());
    }
  };
  context.on('response', noteStray);
  for (const game of ['witch', 'wheel', 'islands']) {
    await page.goto(`#/${game}`);
    await expect(page).toHaveTitle(new RegExp(game, 'i'));
    await expect(page.locator('[data-state]').first()).toBeVisible();
  }
  await untilKept(page);
  const devTools = await context.newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: baseURL, scope: baseURL });
  expect(await keptFiles(page)).toEqual(
    expect.arrayContaining(manifest.icons.map(({ url }) => url)),
  );
  context.off('response', noteStray);
  expect(strays.filter((url) => !url.startsWith('blob:'))).toEqual([]);

  host.publish('games/beta');
  host.publishUpdate('games/beta');
  await page.goto('beta/');
  await untilKept(page);
  host.goDown();
  for (const [folder, script] of [
    ['beta/', /assets\/next-index/],
    ['./', /assets\/index/],
  ]) {
    await page.goto(`${folder}#/witch`);
    await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
    await expect(page.locator('script[src]')).toHaveAttribute('src', script);
  }
});

test('the embedded witch registers nothing in its host page', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.registered = [];
    navigator.serviceWorker.register = async (address) => window.registered.push(address);
  });
  await page.goto('embed-example/');
  await expect(page.getByRole('grid', { name: 'Board' }).first()).toBeVisible();
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.registered)).toEqual([]);
});

test('the app plays where there are no service workers, as on plain http', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('#/witch');
  await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
});
