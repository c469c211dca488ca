import type { Page } from '@playwright/test';
import { expect, expectAccessible, QUICK, test, useSettings } from '../test';

const stateOf = (page: Page, id: string) => page.locator(`[data-chart-state="${id}"]`);
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test.beforeEach(({ page }) => useSettings(page, QUICK));

test('the gallery lists each machine under the one that invokes it', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Explore the statecharts').click();
  const show = page.getByRole('listitem').filter({ has: link(page, 'wheel') });
  await expect(show.getByRole('link', { name: 'wheel-round' })).toBeVisible();
  await expect(link(page, 'lobby')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'wheel-round').click();
  await expect(page).toHaveURL(/#\/charts\/wheel-round$/);
  await expect(stateOf(page, 'wheel-round')).toHaveAttribute('data-lit', 'active');
  await expectAccessible(page);
});

test('a visitor drives a machine and restarts it, and nothing is saved', async ({ page }) => {
  await page.goto('./#/charts/lobby');
  await page.getByRole('button', { name: /^NEW_GAME/ }).click();
  await expect(stateOf(page, 'lobby.loading')).toHaveAttribute('data-lit', 'active');
  await page.getByRole('button', { name: /error.*load/ }).click();
  await expect(stateOf(page, 'lobby.failed')).toHaveAttribute('data-lit', 'active');

  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(stateOf(page, 'lobby.playing')).toHaveAttribute('data-lit', 'active');
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith('statecade.save'))).toEqual([]);
});

test('an unknown id says so, above the list', async ({ page }) => {
  await page.goto('./#/charts/chess');
  await expect(page.getByText('There is no machine called “chess”.')).toBeVisible();
  await expect(link(page, 'witch')).toBeVisible();
});
