import type { Page } from '@playwright/test';
import { expect, expectAccessible, QUICK, savedRecord, test, useSettings } from '../test';
import { witchPage } from '../witch/witch-page';
import { recordsPage } from './records-page';

async function turnATile(page: Page) {
  const game = witchPage(page);
  await game.tile(0).click();
  await expect(game.faceUp.first()).toBeVisible();
}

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
  await game.expectState('flip.first');
  // The tile sets an attribute, which now throws. One task does both, so no other drawing meets it.
  await game.tile((await game.pair(1)).squares[0]).evaluate((tile: HTMLElement) => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function () {
      Element.prototype.setAttribute = setAttribute;
      throw new Error('The paint ran out.');
    };
    tile.click();
  });

  await expect(page.getByRole('heading', { name: 'The game has stopped' })).toBeVisible();
  await expect(page.getByText('The paint ran out.')).toBeVisible();
  await expectAccessible(page);
  const record = JSON.parse(
    await recordsPage(page).downloadedBy(page.getByRole('button', { name: 'Download the record' })),
  );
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
