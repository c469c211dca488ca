import { expect, expectAccessible, savedRecord, test } from '../test';
import { PlayPage } from './play-page';

const savedSetup = async (page) => (await savedRecord(page, 'islands'))?.setup;

async function firstVisit(page) {
  await page.goto('./#/islands');
  return new PlayPage(page, 0);
}

test('a first visit is a game against bots, whose scenario is open until the first piece', async ({
  page,
}) => {
  const game = await firstVisit(page);
  await expect(game.lit('Build a settlement').first()).toBeVisible();
  await expect(page.getByRole('img', { name: / bot$/ })).toHaveText(['Normal', 'Normal']);
  await expect(game.spot(/^Fog at/)).toHaveCount(12);
  await expectAccessible(page);

  await game.scenario.selectOption('base');
  await expect(game.spot(/^Fog at/)).toHaveCount(0);
  await expect(page.getByRole('img', { name: / bot$/ })).toHaveCount(3);
  await game.lit('Build a settlement').first().click();
  await expect(game.scenario).toHaveCount(0);
});

test('each mode is one click from the other, and the last one comes back', async ({ page }) => {
  const game = await firstVisit(page);
  await game.button('Table mode').click();
  await expect(game.fog).toHaveCount(12);
  await page.reload();
  await expect(game.fog).toHaveCount(12);
  await page.goto('./#/islands?seed=3');
  await expect
    .poll(async () => (await savedRecord(page, 'islands.seed-3'))?.setup.mode)
    .toBe('table');
  await game.button('Play a game').click();
  await expect(game.lit('Build a settlement').first()).toBeVisible();
});

test('the group and its rules outlast a smaller scenario, the table and a reload', async ({
  page,
}) => {
  const game = await firstVisit(page);
  await game.scenario.selectOption('base');
  await expect(game.spot(/^Fog at/)).toHaveCount(0);
  await game.button('New game').click();
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByLabel('Name of seat 4').fill(' Dov ');
  await game.seat(4).selectOption('Hard bot');
  await page.getByLabel('Points to win').selectOption('8');
  await page.getByLabel('Friendly robber').check();
  await game.button('Start').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Dov');

  await game.scenario.selectOption('fog-islands-3p');
  await expect
    .poll(async () => (await savedSetup(page)).play)
    .toMatchObject({
      seats: [{ name: 'Ann' }, { name: 'Blue' }, { name: 'White' }],
      house: { targetScore: 12, friendlyRobber: true },
    });
  await game.button('Table mode').click();
  await expect(game.fog).toHaveCount(12);
  await page.reload();
  await expect(game.fog).toHaveCount(12);
  await game.scenario.selectOption('base');
  await expect(game.fog).toHaveCount(0);
  await game.button('Play a game').click();
  await expect
    .poll(async () => (await savedSetup(page)).play)
    .toMatchObject({
      seats: [{ name: 'Ann' }, { name: 'Blue' }, { name: 'White' }, { name: 'Dov', bot: 'hard' }],
      house: { targetScore: 8, friendlyRobber: true },
    });
});
