import { expect, savedRecord, test } from '../test';
import { PlayPage } from './play-page';
import { bot, person, rehearse, unplayed } from './rehearsal';

const savedSetup = async (page) => (await savedRecord(page, 'islands')).setup;

test('Start keeps a shuffled board', async ({ page }) => {
  // A seed in the address would deal the same board again, whether it was kept or not.
  const game = await PlayPage.open(page, '');
  await game.button('Shuffled').click();
  await expect.poll(async () => (await savedSetup(page)).layout).toBe('shuffled');
  const { tiles } = await savedSetup(page);
  await game.button('New game').click();
  await game.button('Start').click();
  await expect.poll(() => savedSetup(page)).toMatchObject({ mode: 'play', tiles });
});

test('what is typed outlives Escape and the map editor, and is remembered from Start on', async ({
  page,
}) => {
  const game = await PlayPage.visit(page, 7);
  const [name, deck] = [
    page.getByLabel('Name of seat 1'),
    page.getByRole('switch', { name: 'Deck of dice' }),
  ];
  await game.button('New game').click();
  await name.fill('Annabel');
  await game.press('Escape');
  await game.button('New game').click();
  await deck.click();
  await game.button('Draw a map').click();
  await game.button('Base Game (4-player)').click();
  await game.button('Play').click();
  await expect(name).toHaveValue('Annabel');
  await game.button('Start').click();
  await expect(game.dialog).toHaveCount(0);

  await page.goto('./#/islands?seed=8');
  await page.reload();
  await game.button('New game').click();
  await expect(name).toHaveValue('Annabel');
  await expect(deck).toBeChecked();
});

test('on a phone New game opens at its top, and no field hides under Start', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await PlayPage.visit(page, 7);
  await game.button('More').click();
  await game.button('New game').click();
  await expect(game.button('Start')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'New game' })).toBeInViewport();
  for (const field of await game.dialog.getByRole('combobox').all()) {
    await game.tabTo(field);
    const [box, start] = [await field.boundingBox(), await game.button('Start').boundingBox()];
    expect(box!.y + box!.height).toBeLessThanOrEqual(start!.y);
  }
});

test('New game is in reach over the cover, and names a scenario that it cannot read', async ({
  page,
}) => {
  await page.route('**/scenarios/base.json', (route) => route.fulfill({ body: '{' }));
  const seats = [person('Red'), person('Blue'), bot('White')];
  const game = await PlayPage.resume(page, unplayed(7, { seats }));
  await expect(game.dialog).toContainText('Pass the device to Red');
  await expect(page.locator('[inert] [role="application"]')).toHaveCount(1);
  await game.button('New game').click();
  await expect(game.dialog.getByRole('alert')).toContainText(/scenarios\/base\.json.*JSON/);
  await expect(game.seat(3)).toHaveValue('Greedy bot');
  await expect(game.heldCards).toHaveCount(0);
  await game.seat(2).selectOption('Easy bot');
  await game.button('Start').click();
  await expect(game.dialog).toHaveCount(0);
  await expect(game.lit('Build a settlement').first()).toBeVisible();
});

test('the results close to show the final board, and open again', async ({ page }) => {
  const party = { seats: [person('Red'), bot('Blue'), bot('White')], house: { targetScore: 3 } };
  const game = await PlayPage.resume(page, rehearse(7, party, {}).record);
  await expect(game.dialog).toContainText('wins!');
  await game.button('Close').click();
  await expect(game.dialog).toHaveCount(0);
  await game.button('Results').click();
  await expect(game.dialog).toContainText('wins!');
});
