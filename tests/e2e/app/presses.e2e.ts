import { expect, test } from '../test';
import { button } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';

async function askToGiveUp(page) {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.tile((await game.pair(0)).squares[0]).click();
  await button(page, 'HARD').click();
  const { x, y, width, height } = await button(page, 'Cancel').boundingBox();
  return { game, middle: [x + width / 2, y + height / 2] };
}

/** Counts the clicks that get as far as the page's own listeners. */
const countClicks = (page) =>
  page.evaluate(`window.clicks = 0; document.body.addEventListener('click', () => (clicks += 1))`);

test('the second half of a double click does not reach what a dialog covered', async ({ page }) => {
  const { middle } = await askToGiveUp(page);
  await countClicks(page);
  await page.mouse.dblclick(...middle);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate('clicks')).toBe(1);
  await page.mouse.click(...middle);
  expect(await page.evaluate('clicks')).toBe(2);
});

test('a control that stays as it is takes every click of a run', async ({ page }) => {
  await witchPage(page).open();
  const clues = page.getByRole('switch', { name: /clues/i });
  await clues.click({ clickCount: 3 });
  await expect(clues).not.toBeChecked();
  await clues.dblclick();
  await expect(clues).not.toBeChecked();
});

test('a held Enter opens a dialog once, and does not answer it', async ({ page }) => {
  await witchPage(page).open();
  await button(page, 'How to play').focus();
  await page.keyboard.down('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, 'Got it').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a held key still repeats in the field where it went down', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.find(0);
  await game.field.focus();
  await page.keyboard.down('z');
  await page.keyboard.down('z');
  await page.keyboard.up('z');
  await expect(game.field).toHaveValue('zz');
});
