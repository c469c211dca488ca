import { inspectorPage } from '../inspector/inspector-page';
import { expect } from '../test';
import { witchPage } from '../witch/witch-page';
import { keptFiles, test, untilKept } from './static-host';

const entryScript = (page) => page.locator('script[src]').getAttribute('src');
const oldScripts = async (page) =>
  (await keptFiles(page)).filter((url) => /assets\/(?!next-).*\.js$/.test(url));

test('an update in mid-game leaves the game alone, and is offered at home', async ({
  page,
  context,
  host,
}) => {
  const witch = witchPage(page);
  const update = page.getByRole('button', { name: 'Update' });
  await witch.open();
  await witch.tile(0).click();
  await untilKept(page);
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.hasUpdate = true)),
  );

  host.publishUpdate('games');
  const later = await context.newPage();
  await later.goto('./');
  expect(await entryScript(later)).toContain('next-');
  await page.waitForFunction(() => window.hasUpdate);
  await untilKept(later);
  await later.close();

  // The host no longer has the chunks that this tab's inspector needs.
  await inspectorPage(page).open();
  await expect(witch.faceUp).toHaveCount(1);
  await expect(update).toHaveCount(0);
  expect(await entryScript(page)).not.toContain('next-');
  expect(await oldScripts(page)).not.toEqual([]);

  host.goDown();
  await page.getByRole('link', { name: 'Statecade home' }).click();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  expect(await entryScript(page)).toContain('next-');
  await expect.poll(() => oldScripts(page)).toEqual([]);
  await page.goto('#/witch?seed=7');
  await expect(witch.faceUp).toHaveCount(1);
});
