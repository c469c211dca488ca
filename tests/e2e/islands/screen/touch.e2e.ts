/* A finger on the largest board. */
import { SIZES } from '../../../support/fit';
import { expect, test } from '../../test';
import { PlayPage } from '../play-page';
import { unplayed } from '../rehearsal';
import { LARGEST, seatsFor } from './positions';

test.use({ hasTouch: true });

async function openAt(page, size) {
  await page.setViewportSize(size);
  const game = await PlayPage.resume(page, unplayed(7, { seats: seatsFor(6) }, LARGEST.scenario));
  await game.button('No tips').tap();
  return game;
}

async function middleOf(spot) {
  const { x, y, width, height } = await spot.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const hexWidth = async (game) =>
  (await game.board.locator('[data-site="hex"]').first().boundingBox()).width;

for (const name of ['upright phone', 'phone on its side']) {
  test(`no button lies over a lit corner: ${name}`, async ({ page }) => {
    const game = await openAt(page, SIZES[name]);
    const isHit = await game.lit('Build a settlement').evaluateAll((spots) =>
      spots.map((spot) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        return spot.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    expect(isHit.length).toBeGreaterThan(50);
    expect(isHit).not.toContain(false);
  });

  test(`a tap beside a spot closes in on it, and a second builds there: ${name}`, async ({
    page,
  }) => {
    const game = await openAt(page, SIZES[name]);
    const before = await hexWidth(game);
    // The first corner is on the west coast, with open sea beyond it.
    const spot = game.lit('Build a settlement').first();
    const at = Number((await spot.getAttribute('id')).split('-').at(-1));
    const { x, y } = await middleOf(spot);
    await page.touchscreen.tap(x - 14, y - 8);
    await page.evaluate(() => (window.tappedAt = performance.now()));
    const mark = game.board.locator('[data-callout="Tap again"]');
    await expect(mark).toHaveAttribute('transform', await spot.getAttribute('transform'));
    await expect.poll(() => hexWidth(game)).toBeGreaterThan(96);
    expect(await game.moves()).toEqual([]);

    // A second tap that came at once would be a double tap, which every screen ignores.
    await page.waitForFunction(() => performance.now() - window.tappedAt > 1000);
    await page.touchscreen.tap(x - 14, y - 8);
    await expect.poll(() => game.moves()).toEqual([{ type: 'BUILD', kind: 'settlement', at }]);
    await expect.poll(() => hexWidth(game)).toBeCloseTo(before, 0);
  });
}

test('a tap far from any spot takes back the first', async ({ page }) => {
  const game = await openAt(page, SIZES['upright phone']);
  await game.lit('Build a settlement').first().tap();
  await expect(game.board).toContainText('Tap again');
  await game.board.tap({ position: { x: 8, y: 8 } });
  await expect(game.board).not.toContainText('Tap again');
  expect(await game.moves()).toEqual([]);
});

test('a pinch zooms in on what is between the fingers', async ({ page }) => {
  const game = await openAt(page, SIZES['upright phone']);
  const spot = game.lit('Build a settlement').nth(25);
  const [before, { x, y }] = [await hexWidth(game), await middleOf(spot)];
  const session = await page.context().newCDPSession(page);
  const fingers = (type, gap) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap ? [-1, 1].map((side) => ({ x, y: y + side * gap })) : [],
    });
  await fingers('touchStart', 20);
  for (const gap of [30, 40, 50, 60]) {
    await fingers('touchMove', gap);
  }
  await fingers('touchEnd');
  await expect.poll(() => hexWidth(game)).toBeGreaterThan(2.5 * before);
  const now = await middleOf(spot);
  expect(Math.hypot(now.x - x, now.y - y)).toBeLessThan(25);
  await expect(game.board).not.toContainText('Tap again');
});
