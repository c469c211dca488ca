/* One short game of each kind, in the built app. */
import { PlayPage } from '../e2e/islands/play-page';
import { bot, person, rehearse, unplayed } from '../e2e/islands/rehearsal';
import { expect, test } from '../e2e/test';
import { WheelPage } from '../e2e/wheel/wheel-page';
import { witchPage } from '../e2e/witch/witch-page';

test('the witch game is played to its end', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await game.chooseLevel('EASY');
  for (const pair of (await game.setup()).pairs.keys()) {
    await game.finish(pair);
  }
  await game.expectState('won');
});

test('a round of the wheel is spun and solved', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound('A RED FOX');
  await game.call('R');
  await game.button('Solve').click();
  await game.answerField().fill('A RED FOX');
  await game.button('Submit answer').click();
  await game.button('See the standings').click();
  await expect(game.standings()).toContainText(['$1,000']);
});

test('a short game of the islands is played against bots', async ({ page }) => {
  const party = { seats: [person('Red'), bot('Blue'), bot('White')], house: { targetScore: 3 } };
  const { steps, play } = rehearse(7, party, {});
  const game = await PlayPage.resume(page, unplayed(7, party));
  for (const step of steps) {
    await game.make(step);
  }
  await expect(game.dialog).toContainText(`${party.seats[play.position.seat].name} wins!`);
});
