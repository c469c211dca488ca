import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, QUICK, test, useSettings } from '../test';

const chartOf = (page: Page) => page.getByRole('listbox', { name: /^Chart of/ });
const stateOf = (page: Page, id: string) => page.locator(`[data-chart-state="${id}"]`);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const boxOf = async (part: Locator) => (await part.boundingBox())!;
const cursorOf = (page: Page) => chartOf(page).getByRole('option', { selected: true });

async function open(page: Page, id: string) {
  await page.goto(`./#/charts/${id}`);
  await expect(stateOf(page, id)).toBeVisible();
}

async function drag(page: Page, from: { x: number; y: number }, right: number, down: number) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + right, from.y + down, { steps: 3 });
  await page.mouse.up();
}

test.beforeEach(({ page }) => useSettings(page, QUICK));

test('a drag pans and ends following, and only a click on its ring sets a breakpoint', async ({
  page,
}) => {
  await open(page, 'match');
  const live = stateOf(page, 'match.present.live');
  await expect(live).toHaveAttribute('data-lit', 'active');
  const before = await boxOf(live);
  await drag(page, { x: before.x + 20, y: before.y + 20 }, 60, 30);
  await expect.poll(async () => (await boxOf(live)).x).toBeCloseTo(before.x + 60, 0);
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'false');
  await expect(live).not.toHaveAttribute('data-breakpoint');

  await drag(page, { x: before.x + 80, y: before.y + 50 }, 2, 1);
  await expect(page.locator('[data-chosen]').first()).toContainText('live: {');
  await live.locator('.breakpoint-mark').click();
  await expect(live).toHaveAttribute('data-breakpoint');
});

test('it zooms, fits the whole chart, and follows the active state again', async ({ page }) => {
  await open(page, 'wheel-round');
  const whole = stateOf(page, 'wheel-round');
  const width = async () => (await boxOf(whole)).width;
  const readable = await width();
  await button(page, 'Zoom in').click();
  await expect.poll(width).toBeGreaterThan(readable * 1.2);
  await chartOf(page).hover();
  await page.mouse.wheel(0, 400);
  await expect.poll(width).toBeLessThan(readable);

  await button(page, 'Fit').click();
  await expect(whole).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Follow').click();
  await expect.poll(width).toBeCloseTo(readable, 0);
  await expect(page.locator('[data-lit="active"]').last()).toBeInViewport({ ratio: 0.99 });
});

test('a folded parent is lit for what it hides', async ({ page }) => {
  await open(page, 'match');
  await button(page, 'Fit').click();
  await page.locator('[data-chart-fold="match.present"]').click();
  await expect(stateOf(page, 'match.present.live')).toHaveCount(0);
  await expect(stateOf(page, 'match.present')).toHaveAttribute('data-lit', 'active');
  await page.locator('[data-chart-fold="match.present"]').click();
  await expect(stateOf(page, 'match.present.live')).toHaveAttribute('data-lit', 'active');
});

test('the keyboard walks the chart, sets a breakpoint and folds', async ({ page }) => {
  await open(page, 'match');
  await chartOf(page).focus();
  await expect(cursorOf(page)).toHaveText(/^present\.live, active\. The clock runs/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('b');
  await expect(cursorOf(page)).toHaveText(
    /^always .isHeld., from present.live to present.held, breakp/,
  );
  await page.keyboard.press('ArrowDown');
  await expect(cursorOf(page)).toHaveText(/^present\.held, not active/);
  await expect(stateOf(page, 'match.present.held')).toHaveAttribute('data-cursor');
  await expect(page.getByText('F folds')).toBeVisible();
  await page.keyboard.press('f');
  await expect(cursorOf(page)).toHaveText(/^present, active,.* folded/);
  await expect(chartOf(page)).toBeFocused();
  await expectAccessible(page);
});

/** As if the machine had changed since its drawing was made. */
const outdateDrawings = (page) =>
  page.route('**/assets/match-*.svg', (route) =>
    route.fulfill({ body: '<svg data-fingerprint="0"/>' }),
  );

test('a chart that has a ready-made drawing starts no worker', async ({ page }) => {
  await open(page, 'match');
  expect(page.workers()).toHaveLength(0);
});

test('a layout that fails says so, and can be tried again', async ({ page, context }) => {
  await outdateDrawings(page);
  await context.route('**/elk-worker*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./#/charts/match');
  await expect(page.getByText('The chart could not be drawn')).toBeVisible();
  await button(page, 'Retry').click();
  await expect(stateOf(page, 'match')).toBeVisible();
});

test('the worker ends with the last chart', async ({ page }) => {
  await outdateDrawings(page);
  await open(page, 'match');
  expect(page.workers()).toHaveLength(1);
  await button(page, 'All charts').click();
  await expect.poll(() => page.workers().length).toBe(0);
});

/** Runs in the page: every text that leaves its box or lies on another, as the browser set it. */
function misplacedTexts(): string[] {
  const texts = [...document.querySelectorAll<SVGTextElement>('.statechart text')];
  const boxes = texts.map((text) => text.getBBox());
  return texts.flatMap((text, place) => {
    const { x, y, width, height } = boxes[place]!;
    const owner = text.closest('.chart-state, .chart-transition')!;
    const fits = [...owner.querySelectorAll<SVGRectElement>(':scope > rect')]
      .map((rectangle) => rectangle.getBBox())
      .some(
        (box) =>
          x >= box.x &&
          y >= box.y - 1 &&
          x + width <= box.x + box.width &&
          y + height <= box.y + box.height + 1,
      );
    // A line's box includes its leading, which the lines above and below may share.
    const under = texts.filter((_, other) => {
      const box = boxes[other]!;
      const across = Math.min(x + width, box.x + box.width) - Math.max(x, box.x);
      const down = Math.min(y + height, box.y + box.height) - Math.max(y, box.y);
      return other > place && across > 0 && down > 2;
    });
    return [
      ...(fits ? [] : [`"${text.textContent}" leaves its box`]),
      ...under.map((other) => `"${text.textContent}" lies on "${other.textContent}"`),
    ];
  });
}

test('no text in any chart leaves its box or lies on another', async ({ page }) => {
  await page.goto('./#/charts');
  const links = page.getByRole('main').getByRole('listitem').getByRole('link');
  await expect(links.first()).toBeVisible();
  for (const id of await links.allTextContents()) {
    await open(page, id);
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(misplacedTexts), id).toEqual([]);
  }
});
