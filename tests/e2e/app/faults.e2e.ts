import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, QUICK, savedRecord, test, useSettings } from '../test';
import { witchPage } from '../witch/witch-page';

async function downloadedBy(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await download).path(), 'utf8');
}

async function turnATile(page: Page) {
  const game = witchPage(page);
  await game.tile(0).click();
  await expect(game.faceUp.first()).toBeVisible();
}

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
  await turnATile(page);
  await expectAccessible(page);
});

test('with storage full, a notice says so and play goes on', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await page.goto('#/witch?seed=7');
  await expect(page.getByRole('alert')).toContainText("This browser's storage is full");
  await turnATile(page);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a save that cannot be read is set aside for download', async ({ page }) => {
  const cutShort = '{"version":1,"game":"witch","se';
  await page.goto('./');
  await page.evaluate((text) => localStorage.setItem('statecade.save.witch', text), cutShort);
  await page.goto('#/witch');
  await expect(page.getByRole('alert')).toContainText('saved game could not be read');
  expect(await downloadedBy(page, 'Download it')).toBe(cutShort);
  await turnATile(page);
  expect(await page.evaluate(() => localStorage.getItem('statecade.save.witch.unreadable-1'))).toBe(
    cutShort,
  );
});

test('a seed in the address has its own save, and leaves the usual one alone', async ({ page }) => {
  await useSettings(page, QUICK);
  await page.goto('#/witch');
  await turnATile(page);
  const { seed, moves } = await savedRecord(page, 'witch');

  await page.goto('#/witch?seed=7');
  await expect.poll(() => savedRecord(page, 'witch.seed-7')).toMatchObject({ seed: 7, moves: [] });
  await witchPage(page).finish(0);
  expect((await savedRecord(page, 'witch.seed-7')).moves).toHaveLength(3);
  expect(await savedRecord(page, 'witch')).toMatchObject({ seed, moves });
});

test('an error in a game leaves the shell alive, and offers the record', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  // The next tile that is drawn sets an attribute, which now throws.
  await page.evaluate(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function () {
      Element.prototype.setAttribute = setAttribute;
      throw new Error('The paint ran out.');
    };
  });
  await game.tile((await game.pair(1)).squares[0]).dispatchEvent('click');

  await expect(page.getByRole('heading', { name: 'The game has stopped' })).toBeVisible();
  await expect(page.getByText('The paint ran out.')).toBeVisible();
  await expectAccessible(page);
  const record = JSON.parse(await downloadedBy(page, 'Download the record'));
  expect(record.moves.length).toBeGreaterThanOrEqual(3);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(game.scores).toContainText(['120']);
});

test("when a game's code cannot be fetched, Retry fetches it again", async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: "Who's That Witch?" }).waitFor();
  await page.route('**/assets/page-*.js', (route) => route.abort());
  await page.getByRole('link', { name: "Who's That Witch?" }).click();
  await expect(page.getByRole('heading', { name: 'This game could not be loaded' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(witchPage(page).board).toBeVisible();
});

test('a tab that was left open does not write over a newer save', async ({ page, context }) => {
  await witchPage(page).open();
  await witchPage(page).expectState('flip.first');
  const newer = await context.newPage();
  await witchPage(newer).open();
  await witchPage(newer).expectState('flip.first');
  await witchPage(newer).finish(0);
  await expect.poll(async () => (await witchPage(page).record()).moves).toHaveLength(3);

  await page.getByRole('link', { name: 'Statecade home' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statecade');
  expect((await witchPage(page).record()).moves).toHaveLength(3);
});
