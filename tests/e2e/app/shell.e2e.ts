import { expect, expectAccessible, test } from '../test';

const GAMES = { witch: "Who's That Witch?", wheel: 'Wheel Of Town', islands: 'Fog Islands' };

test('home shows the three games, and each link leads to its game', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(Object.values(GAMES));
  await expectAccessible(page);
  for (const [id, title] of Object.entries(GAMES)) {
    await page.getByRole('link', { name: title }).click();
    await expect(page).toHaveURL(new RegExp(`#/${id}$`));
    await expect(page).toHaveTitle(`${title} · Statecade`);
    await expect(page.locator('[data-state]').first()).toBeVisible();
    await page.getByRole('link', { name: 'Statecade home' }).click();
  }
});

test('an unknown route leads home', async ({ page }) => {
  await page.goto('#/chess/opening?seed=7');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statecade');
  await expect(page).toHaveURL(/#\/$/);
});

test('the credits open, and the focus returns when they close', async ({ page }) => {
  await page.goto('./');
  const button = page.getByRole('button', { name: 'Credits' });
  await button.click();
  await expect(page.getByRole('dialog', { name: 'Credits' })).toContainText('not affiliated');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
});

test('settings are remembered, and shared by the games', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Slow' }).check();
  await page.getByRole('switch', { name: 'High contrast' }).check();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await expectAccessible(page);

  await page.goto('#/witch');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await expect(page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked();
});

test('reduced motion follows the system until its switch is used', async ({ page }) => {
  const html = page.locator('html');
  await page.goto('./');
  await expect(html).not.toHaveAttribute('data-motion', 'reduced');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(html).toHaveAttribute('data-motion', 'reduced');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Reduced motion' }).uncheck();
  await expect(html).not.toHaveAttribute('data-motion', 'reduced');
});

test('nothing scrolls sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const route of ['', ...Object.keys(GAMES)]) {
    await page.goto(`#/${route}`);
    await expect(page.locator(route ? '[data-state]' : 'article').first()).toBeVisible();
    const widths = await page
      .locator('html, main')
      .evaluateAll((all) => all.map((each) => each.scrollWidth));
    expect(widths, route).toEqual([390, 390]);
  }
});

test('the bar shows each game’s whole name on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const route of Object.keys(GAMES)) {
    await page.goto(`#/${route}`);
    await expect(page.locator('[data-state]').first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const cutOff = await page
      .getByRole('banner')
      .getByRole('heading', { level: 1 })
      .evaluate((name) => [
        name.scrollWidth - name.clientWidth,
        name.scrollHeight - name.clientHeight,
      ]);
    expect(Math.max(...cutOff), route).toBeLessThan(3);
  }
});
