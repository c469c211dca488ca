import { newRecord } from '../../../machines/kit';
import { PRICES, wheelGame } from '../../../machines/wheel';
import { expect, test } from '../test';
import { WheelPage } from './wheel-page';

const FILE = '**/words/english.json';

/** Opens a round that one hard bot plays alone, and gives its moves once the round is over. */
async function watchBot(page, answer) {
  const game = new WheelPage(page);
  const wedges = Array(24).fill({ kind: 'cash', value: 600 });
  const seats = [{ name: 'Maple', bot: { difficulty: 'hard', personality: 'cautious' } }];
  const rounds = [{ puzzle: { category: 'PHRASE', answer }, wedges }];
  const record = newRecord(wheelGame, 7, { seats, rounds, prices: PRICES });
  const moves = [{ at: 0, by: 'player', move: { type: 'START' } }];
  await page.addInitScript(
    (text) => localStorage.setItem('statecade.save.wheel.seed-7', text),
    JSON.stringify({ ...record, moves, playTime: 10_000 }),
  );
  await game.open();
  await game.reach('RoundEnd');
  return game.moves();
}

test('the title screen does not fetch the words', async ({ page }) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  const game = new WheelPage(page);
  await game.open();
  await expect(game.button('Start Game')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(addresses.join()).not.toContain('english.json');
});

test('a bot solves with the words that its worker loads', async ({ page }) => {
  expect(await watchBot(page, 'THANK YOU VERY MUCH')).toContain('ANSWER');
});

test('without the words the game says so, and a bot finishes by calling letters', async ({
  page,
}) => {
  await page.route(FILE, (route) => route.fulfill({ status: 404, body: '' }));
  const said = expect(page.getByText(/by letter frequency.*not found/s)).toBeVisible({
    timeout: 20_000,
  });
  expect(await watchBot(page, 'TEN')).not.toContain('ANSWER');
  await said;
});

test('a bot does not wait for words that never come', async ({ page }) => {
  await page.route(FILE, () => undefined);
  expect(await watchBot(page, 'TEN')).toContain('CALL');
  await expect(page.getByText(/was replaced/)).toHaveCount(0);
});
