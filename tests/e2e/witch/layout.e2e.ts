import { expect, expectAccessible, test } from '../test';
import { witchPage } from './witch-page';

const overflowOf = (locator) =>
  locator.evaluate((element) => ({
    x: element.scrollWidth - element.clientWidth,
    y: element.scrollHeight - element.clientHeight,
  }));
const stageOf = (game) => game.container.locator('../..');

test('at 1366×768 the container is 950×714 and the board 502×502', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  for (const [level, size, gridSize] of [
    ['EASY', 166, 3],
    ['MEDIUM', 124, 4],
    ['HARD', 99, 5],
  ] as const) {
    await game.chooseLevel(level);
    const frame = (await game.container.boundingBox())!;
    expect(frame).toMatchObject({ x: (1366 - 950) / 2, width: 950, height: 714 });
    const corner = { x: frame.x + 3 + 35, y: frame.y + 714 - 3 - 35 - 502 };
    expect(await game.board.boundingBox()).toEqual({ ...corner, width: 502, height: 502 });
    expect(await game.tile(gridSize + 2).boundingBox()).toEqual({
      x: corner.x + 2 * (size + 2),
      y: corner.y + size + 2,
      width: size,
      height: size,
    });
    expect(await overflowOf(game.names)).toEqual({ x: 0, y: 0 });
  }
  expect(await overflowOf(stageOf(game))).toEqual({ x: 0, y: 0 });
  await expect(game.board.locator('..')).toHaveCSS('border', '15px ridge rgb(123, 45, 142)');
  const easy = page.getByRole('button', { name: 'EASY' });
  await expect(easy).toHaveCSS('background-color', 'rgb(255, 102, 0)');
  await easy.hover();
  await expect(easy).toHaveCSS('background-color', 'rgb(255, 140, 66)');
});

test('the game scales up, scales down, and reflows on a phone', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect((await game.container.boundingBox())!.width).toBeGreaterThan(1300);
  expect(await overflowOf(stageOf(game))).toEqual({ x: 0, y: 0 });

  await page.setViewportSize({ width: 800, height: 768 });
  expect((await game.container.boundingBox())!.width).toBeCloseTo(800, 0);
  expect(await overflowOf(stageOf(game))).toEqual({ x: 0, y: 0 });

  await page.setViewportSize({ width: 390, height: 844 });
  const board = (await game.board.boundingBox())!;
  expect(board.width).toBeGreaterThan(340);
  expect((await game.names.boundingBox())!.y).toBeGreaterThan(board.y + board.height);
  expect((await overflowOf(stageOf(game))).x).toBe(0);
  const { name } = await game.find(0);
  await expect(game.names).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await game.name(name).click();
  await expect(game.status).toBeInViewport();
  await expect(game.description).toBeInViewport();
});
