import { expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { witchPage } from './witch-page';

for (const [name, size] of Object.entries(SIZES)) {
  test(`${name}: the hardest board fits, at the start and at the question`, async ({ page }) => {
    const game = witchPage(page);
    await page.setViewportSize(size);
    await game.open();
    await game.chooseLevel('HARD');
    await expectToFit(page, [
      game.board,
      game.status,
      page.getByRole('button', { name: 'Themes' }),
    ]);
    await game.finish(1);
    await game.find(0);
    const names = await game.names.getByRole('listitem').all();
    await expectToFit(page, [game.board, game.status, game.field, game.description, ...names]);
    await expectAccessible(page);
  });
}

test('a keyboard leaves the board, the field and the name in view', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  const { name } = await game.find(0);
  await game.field.fill(name);
  for (const [size, left] of [
    [SIZES['upright phone'], 360],
    [SIZES['phone on its side'], 180],
  ] as const) {
    await page.setViewportSize(size);
    // A keyboard makes only the visual viewport smaller.
    await page.evaluate((height) => {
      Object.defineProperty(visualViewport, 'height', { value: height, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, left);
    for (const part of [game.board, game.field, game.name(name)]) {
      await expect
        .poll(() => part.evaluate((element) => element.getBoundingClientRect().bottom))
        .toBeLessThanOrEqual(left);
    }
    await expectToFit(page, [game.board, game.field, game.name(name)]);
  }
});
