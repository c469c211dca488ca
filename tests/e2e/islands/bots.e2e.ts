import { inspectorPage } from '../inspector/inspector-page';
import { expect, savedRecord, test } from '../test';
import { PlayPage } from './play-page';
import { person, unplayed } from './rehearsal';
import { workerStub } from './worker-stub';

const SEATS = [person('Red'), { name: 'Blue', bot: 'hard' }, { name: 'White', bot: 'random' }];

async function settle(game: PlayPage) {
  await game.lit('Build a settlement').first().click();
  await game.lit('Build a road').first().click();
}

/** Both bots have made both of their openings. */
async function expectBotsToPlay(game: PlayPage) {
  await game.expectMoveCount(10);
  await expect(game.lit('Build a settlement').first()).toBeVisible();
}

test('each seat is a person or a bot of some level, and Normal unless chosen', async ({ page }) => {
  const game = await PlayPage.visit(page, 7);
  await game.button('New game').click();
  await expect(game.seat(2)).toHaveValue('Normal bot');
  await expect(game.seat(2).getByRole('option')).toHaveText([
    'Person',
    'Easy bot',
    'Normal bot',
    'Hard bot',
    'Expert bot',
  ]);
  await game.seat(1).selectOption('Easy bot');
  await game.seat(2).selectOption('Hard bot');
  await game.seat(3).selectOption('Person');
  await game.button('Start').click();

  await game.expectMoveCount(4);
  await expect(page.getByRole('img', { name: / bot$/ })).toHaveText(['Easy', 'Hard']);
  const { seats } = (await savedRecord(page, 'islands.seed-7')).setup.play;
  expect(seats.map(({ bot }) => bot)).toEqual(['easy', 'hard', undefined]);
});

test('the network is fetched for an expert, and for no other bot', async ({ page, context }) => {
  const fetched = [];
  await context.route('**/assets/expert-*.js', (route) => {
    fetched.push(route.request().url());
    return route.continue();
  });
  const game = await PlayPage.resume(page, unplayed(7, { seats: SEATS }));
  await settle(game);
  await expectBotsToPlay(game);
  expect(fetched).toEqual([]);

  const seats = SEATS.with(1, { name: 'Blue', bot: 'expert' });
  const another = await PlayPage.resume(await context.newPage(), unplayed(8, { seats }));
  await settle(another);
  await expectBotsToPlay(another);
  expect(fetched).toHaveLength(1);
  await expect(another.page.getByText('was replaced for one move')).toHaveCount(0);
});

test('pausing and rewinding end a bot’s work, and it thinks afresh on resuming', async ({
  page,
}) => {
  await workerStub(page).thinkForEver();
  const game = await PlayPage.resume(page, unplayed(7, { seats: SEATS }));
  const inspector = inspectorPage(page);
  const thinking = page.getByRole('img', { name: 'Hard bot, thinking' });
  await inspector.open();

  for (const [begin, hold] of [
    [() => settle(game), 'Pause'],
    [() => inspector.button('Resume').click(), 'Back'],
  ]) {
    await Promise.all([page.waitForEvent('worker'), begin()]);
    await expect(thinking).toBeVisible();
    await inspector.button(hold).click();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(thinking).toHaveCount(0);
    expect(await game.moves()).toHaveLength(2);
  }

  await page.unrouteAll();
  await inspector.button('Resume').click();
  await expectBotsToPlay(game);
  await expect(page.getByText('was replaced')).toHaveCount(0);
});

for (const [fault, cause] of [
  ['crash', 'Out of memory'],
  ['failToLoad', 'its worker could not be started'],
]) {
  test(`play goes on without a bot’s worker: ${cause}`, async ({ page }) => {
    await workerStub(page)[fault]();
    const game = await PlayPage.resume(page, unplayed(7, { seats: SEATS }));
    await settle(game);
    await expectBotsToPlay(game);
    await expect(
      page.getByText(`"hard" was replaced for one move: ${cause}`).first(),
    ).toBeVisible();
  });
}
