import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../test';
import { witchPage } from './witch-page';

/** Motion is reduced, so the page scrolls at once, and the pauses are long enough to press in. */
const SETTINGS = { pace: 'slow', reducedMotion: true, muted: true };
const ONE_ANSWER = ['FLIP', 'FLIP', 'NAME'];

const movesOf = async (page: Page) =>
  (await witchPage(page).record()).moves.map(({ move }) => move.type);

async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps carry their own times, so that they are a double tap however slow the machine is. */
async function fingerOn(page: Page, point: { x: number; y: number }) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.05) });
  return async () => {
    await touch('touchStart', [point]);
    await touch('touchEnd', []);
  };
}

async function doubleClick(page: Page, point: { x: number; y: number }) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      timestamp += 0.05;
      const event = { type, ...point, button: 'left', clickCount, timestamp };
      await session.send('Input.dispatchMouseEvent', event);
    }
  }
}

const labelAt = (page: Page, point: { x: number; y: number }) =>
  page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.closest('button')?.ariaLabel, point);

/** Gives the place of the first name. The board's top row, all covered, lies there after the answer. */
async function askOnPhone(page: Page) {
  const game = witchPage(page);
  await game.open(SETTINGS);
  await game.expectState('flip.first');
  const { tiles } = await game.setup();
  await game.find(tiles.findLast((tile) => typeof tile === 'number' && tiles.indexOf(tile) > 3));
  await expect(game.names).toBeInViewport({ ratio: 1 });
  return middleOf(game.names.getByRole('button').first());
}

/** Every click is counted on its way in, so that a test can wait for one that does nothing. */
async function countClicks(page: Page) {
  await page.evaluate('clicks = 0, addEventListener("click", () => (clicks += 1), true)');
  return (count: number) => expect.poll(() => page.evaluate('clicks')).toBe(count);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('a double tap on a name gives one answer, and turns no tile', async ({ page }) => {
    const point = await askOnPhone(page);
    const expectClicks = await countClicks(page);
    const tap = await fingerOn(page, point);
    await tap();
    await expect.poll(() => labelAt(page, point)).toMatch(/face down$/);
    await tap();
    await expectClicks(2);
    expect(await movesOf(page)).toEqual(ONE_ANSWER);
  });

  test('so does a double click', async ({ page }) => {
    const point = await askOnPhone(page);
    const expectClicks = await countClicks(page);
    await doubleClick(page, point);
    await expectClicks(2);
    await expect.poll(() => labelAt(page, point)).toMatch(/face down$/);
    expect(await movesOf(page)).toEqual(ONE_ANSWER);
  });

  test('a double tap on a twin gives no answer', async ({ page }) => {
    const game = witchPage(page);
    await game.open(SETTINGS);
    await game.expectState('flip.first');
    const { tiles } = await game.setup();
    // The list comes to lie where the bottom row was.
    const square = tiles.findLastIndex((tile) => typeof tile === 'number');
    await game.tile(tiles.indexOf(tiles[square])).click();
    const point = await middleOf(game.tile(square));
    const expectClicks = await countClicks(page);
    const tap = await fingerOn(page, point);
    await tap();
    await expect(game.names).toBeInViewport({ ratio: 1 });
    await tap();
    await expectClicks(2);
    expect(await movesOf(page)).toEqual(['FLIP', 'FLIP']);
  });
});

for (const place of ['the field', 'the list']) {
  test(`Enter held in ${place} gives one answer, and turns no tile`, async ({ page }) => {
    const game = witchPage(page);
    await game.open();
    await game.expectState('flip.first');
    await game.find(0);
    const wrong = (await game.pair(1)).name;
    await (place === 'the field' ? game.field.fill(wrong) : game.name(wrong).focus());
    await page.keyboard.down('Enter');
    await expect(game.board.locator(':focus')).toHaveAccessibleName(/face down$/);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await movesOf(page)).toEqual(ONE_ANSWER);

    await page.keyboard.press('Enter');
    await game.expectState('flip.second');
  });
}
