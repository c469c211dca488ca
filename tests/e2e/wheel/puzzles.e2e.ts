import { expect, test } from '../test';
import { WheelPage } from './wheel-page';

const FILE = '**/puzzles/puzzles.json';
const listOf = (...puzzles) => ({ json: { categories: [{ name: 'THING', puzzles }] } });

for (const [fault, response, cause] of [
  ['missing', { status: 404, body: '' }, 'the file was not found'],
  ['malformed', { body: '{"categories": [' }, 'it is not valid JSON'],
]) {
  test(`a ${fault} puzzle file is named with its cause, and Retry mends it`, async ({ page }) => {
    const game = new WheelPage(page);
    await page.route(FILE, (route) => route.fulfill(response));
    await game.open();
    await expect(page.getByRole('main')).toContainText('puzzles/puzzles.json');
    await expect(page.getByRole('main')).toContainText(cause);
    await page.unroute(FILE);
    await game.button('Retry').click();
    await expect(game.button('Start Game')).toBeVisible();
  });
}

test('a row that cannot be played is reported, and the rest load', async ({ page }) => {
  const game = new WheelPage(page);
  await page.route(FILE, (route) => route.fulfill(listOf('A KITE', '123')));
  await game.open();
  await expect(page.getByText('puzzles[1]: it has no letter')).toBeVisible();
  await expect(game.root()).toContainText('long enough for one round');
});

test('no puzzle is shown again until the list is used up', async ({ page }) => {
  const game = new WheelPage(page);
  const answers = ['A KITE', 'A BALL', 'A DRUM', 'A SLED'];
  await page.route(FILE, (route) => route.fulfill(listOf(...answers)));
  await game.open({ address: '#/wheel' });
  const shown = [];
  while (shown.length <= answers.length) {
    await game.button('Start Game').click();
    const left = answers.length - shown.length;
    if (left < 3) {
      const name = left > 0 ? 'This list is nearly used up' : 'This list is used up';
      await expect(page.getByRole('dialog', { name })).toBeVisible();
      await game.button('Play with repeats').click();
    }
    await game.button('New game').waitFor();
    shown.push((await game.record('wheel')).setup.rounds[0].puzzle.answer);
    await game.button('New game').click();
    await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  }
  expect(shown.slice(0, answers.length).sort()).toEqual(answers.toSorted());
});

test('a fixed seed leaves the history alone', async ({ page }) => {
  const game = new WheelPage(page);
  await game.open();
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  expect(await page.evaluate(() => localStorage.getItem('statecade.wheel.history'))).toBeNull();
});
