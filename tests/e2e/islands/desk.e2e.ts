import { expect, expectAccessible, test } from '../test';
import { PlayPage } from './play-page';
import { bot, person, unplayed } from './rehearsal';

test('the host ends a game in its opening, and a reload shows the same result', async ({
  page,
}) => {
  const seats = [person('Red'), bot('Blue'), bot('White')];
  const game = await PlayPage.resume(page, unplayed(7, { seats }));
  await game.lit('Build a settlement').first().click();
  await game.button('Host’s desk').click();
  await game.button('End early').click();
  await game.button('End it').click();
  const results = page.getByRole('dialog', { name: 'Red wins!' });
  await expect(results).toContainText('The host ended the game short of 12 points');
  expect(await results.innerHTML()).not.toContain('NaN');
  await game.expectMoveCount(2);
  await page.reload();
  await expect(results).toBeVisible();
  await expect(game.log).toContainText('Red led when the host ended the game.');
  await expectAccessible(page);
});
