import { minus, plus, spread } from '../../../machines/islands';
import { expect, expectAccessible, savedRecord, test } from '../test';
import { seekGoals } from './goals';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, unplayed, withFirstSeed } from './rehearsal';

const TURNS_BY_KEYBOARD = 3;

/** Waits for the first seat to be asked something, and answers with the fewest keys. */
async function answerByKeys(game: PlayPage) {
  const enabled = (name) => game.page.getByRole('button', { name, exact: true, disabled: false });
  const [roll, end, villain] = [enabled('Roll'), enabled('End turn'), game.lit(/^Move the /)];
  await expect(game.dialog.or(roll).or(end).or(villain).first()).toBeVisible();
  if (await game.dialog.isVisible()) {
    await game.tabTo(game.dialog.getByRole('button', { disabled: false }).first());
    await game.press('Enter');
  } else if (await roll.isVisible()) {
    await game.press('r');
  } else if (await end.isVisible()) {
    await game.press('e');
  } else {
    await game.press('ArrowRight', 'Enter');
  }
}

test('a game is set up, opened and played for three turns by keyboard alone', async ({ page }) => {
  const seats = [person('Red'), bot('Blue'), bot('White')];
  const game = await PlayPage.resume(page, unplayed(7, { seats, house: { discardLimit: 15 } }));
  await game.tabTo(game.button('New game'));
  await game.press('Enter');
  await expect(game.button('Start')).toBeFocused();
  await expectAccessible(page);
  await game.press('Enter');
  await expect(game.dialog).toHaveCount(0);

  await game.tabTo(game.board);
  for (const piece of ['settlement', 'road', 'settlement', 'road']) {
    await expect(game.lit(`Build a ${piece}`).first()).toBeVisible();
    await game.press('ArrowRight', 'Enter');
  }
  await expect(game.log.getByText(/^Red built/)).toHaveCount(4);

  const turnsBegun = game.log.getByText(/^Blue began a turn/);
  while ((await turnsBegun.count()) < TURNS_BY_KEYBOARD) {
    await answerByKeys(game);
  }
  await expect(game.log.getByText(/^Red rolled/)).toHaveCount(TURNS_BY_KEYBOARD);
  await expect(game.board).toBeFocused();
  await expectAccessible(page);
});

test('the set-up refuses bad names, keeps its choices, and leads back to the table', async ({
  page,
}) => {
  const game = await PlayPage.visit(page, 7);
  await game.button('New game').click();
  await game.dialog.getByLabel('Scenario').selectOption('Base Game (4-player)');
  await game.take('2');
  const name = page.getByLabel('Name of seat 1');
  for (const [text, reason] of [
    [' ', 'Seat 1 needs a name.'],
    ['blue', 'Two seats have the same name.'],
  ]) {
    await name.fill(text);
    await expect(game.dialog).toContainText(reason);
    await expect(game.button('Start')).toBeDisabled();
  }
  await name.fill('<b>Skipper</b>');
  await page.getByLabel('Discard above').selectOption('9');
  await page.getByLabel('Friendly robber').check();
  await game.button('Start').click();

  await expect(page.getByRole('list', { name: 'Players' })).toContainText('<b>Skipper</b>');
  expect((await savedRecord(page, 'islands.seed-7')).setup.play).toMatchObject({
    seats: [{ name: '<b>Skipper</b>' }, { name: 'Blue', bot: expect.any(String) }],
    house: { targetScore: 10, discardLimit: 9, friendlyRobber: true },
  });
  await game.button('New game').click();
  await expect(name).toHaveValue('<b>Skipper</b>');
  await game.take('Table');
  await game.button('Start').click();
  await expect(game.button('Play a game')).toBeVisible();
});

test('the trade dialogs show the terms from the reader’s side, and allow one counter', async ({
  page,
}) => {
  const seats = [person('Red'), person('Blue'), bot('White')];
  const { record, offer, counter, answer } = withFirstSeed('a counter-offer', (seed) => {
    const isCutOff = (snapshot) => snapshot.moveCount > 40;
    const { record, steps } = rehearse(seed, { seats }, { policy: seekGoals, isCutOff });
    const [offer, counter, answer] = ['OFFER', 'COUNTER', 'ACCEPT'].map((type) =>
      steps.find(({ move }) => move.type === type),
    );
    return answer && { record, offer, counter, answer };
  });
  const game = await PlayPage.resume(page, {
    ...record,
    moves: record.moves.slice(0, offer.movesBefore),
  });
  const termsOf = ({ move }) => `You give1 ${spread(move.take)}You get1 ${spread(move.give)}`;

  await game.passTo(offer);
  await game.button('Trade').click();
  await expectAccessible(page);
  await game.press('Escape');
  await game.make(offer);

  await game.passTo(counter);
  await expect(game.dialog).toContainText(termsOf(offer));
  await game.button('Counter').click();
  await expectAccessible(page);
  await game.button('Cancel').click();
  await game.make(counter);

  await game.passTo(answer);
  const answerOf = (name) => game.dialog.getByRole('listitem').filter({ hasText: name });
  await expect(answerOf('White')).toContainText('Declined');
  await expect(answerOf(seats[counter.seat].name)).toContainText(
    `CountersYou give 1 ${spread(counter.move.take)} You get 1 ${spread(counter.move.give)}`,
  );
  await expect(game.button('Counter')).toHaveCount(0);
  await game.make(answer);
  await game.expectHand(plus(minus(handAt(answer), counter.move.take), counter.move.give));
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the first tap previews a corner, and the second builds on it', async ({ page }) => {
    const seats = [person('Red'), bot('Blue'), bot('White')];
    const game = await PlayPage.resume(page, unplayed(7, { seats }));
    for (const place of [9, 3]) {
      await game.lit('Build a settlement').nth(place).tap();
      await expect(game.board).toContainText('Tap again');
    }
    expect(await game.moves()).toEqual([]);
    await game.lit('Build a settlement').nth(3).tap();
    await game.expectMoveCount(1);
    await expect(game.board).not.toContainText('Tap again');
  });
});

test('a move is drawn whole in one update: the piece, the lit spots, the panels and Undo', async ({
  page,
}) => {
  const seats = [person('Red'), bot('Blue'), bot('White')];
  const game = await PlayPage.resume(page, unplayed(7, { seats }));
  const spot = game.lit('Build a settlement').first();
  await expect(spot).toBeVisible();
  const firstDrawn = await game.watchFor('Red built a settlement');
  await spot.click();
  const html = await firstDrawn();
  expect(html).toContain('Build a road');
  expect(html).not.toContain('Build a settlement');
  expect(html).toContain('Place a road beside it.');
  expect(html).toContain('1 of 12 points');
  expect(html).not.toContain('can be taken back');

  await game.button('Undo').click();
  await expect(page.getByText('The last move is taken back.').first()).toBeAttached();
  await expect(spot).toBeVisible();
  await expect(game.log.getByText(/^Red built/)).toHaveCount(0);
});
