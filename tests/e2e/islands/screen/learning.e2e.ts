import { expect, expectAccessible, test } from '../../test';
import { PlayPage } from '../play-page';
import { unplayed } from '../rehearsal';
import { LARGEST, resumeBefore, seatsFor } from './positions';

const tipOf = (page) => page.getByRole('group', { name: 'Tip', exact: true });

test('a tip goes when its move is made, shows once, and can be turned off for good', async ({
  page,
}) => {
  const game = await PlayPage.resume(page, unplayed(7, { seats: seatsFor(3) }));
  await expect(tipOf(page)).toContainText('Settling');
  await game.lit('Build a settlement').first().click();
  await expect(tipOf(page)).toContainText('Growing');
  await game.lit('Build a road').first().click();
  await game.expectMoveCount(10);
  await page.reload();
  await expect(game.lit('Build a settlement').first()).toBeVisible();
  await expect(tipOf(page)).toHaveCount(0);

  await game.lit('Build a settlement').first().click();
  await game.lit('Build a road').first().click();
  await expect(tipOf(page)).toContainText('Income');
  await game.button('No tips').click();
  await game.expectMoveCount(12);
  await page.reload();
  await game.button('Rules').click();
  const tips = page.getByRole('switch', { name: 'Tips for a first game' });
  await expect(tips).not.toBeChecked();
  await tips.check();
  await game.button('Close').click();
  await expect(tipOf(page)).toContainText('Income');
});

test('a paired turn says so, and the rules and costs are in reach over a trade', async ({
  page,
}) => {
  const isPaired = ({ move, play }) =>
    move.type === 'END_TURN' && play.position.turn.pairedWith !== null;
  const { game } = await resumeBefore(page, isPaired, LARGEST);
  await expect(page.getByText('Your paired turn')).toBeVisible();
  await expect(tipOf(page)).toContainText('You act without rolling.');
  await game.button('Trade').click();
  await game.button('Rules').click();
  const rules = page.getByRole('dialog', { name: /^Rules of/ });
  await expect(rules).toContainText(/paired/i);
  await expect(rules.getByRole('img', { name: '2 wheat and 3 ore' })).toBeVisible();
  await expect(rules).toContainText('Monopoly. Name a resource');
  await expectAccessible(page);
  await game.press('Escape');
  await expect(game.dialog).toHaveAccessibleName(/Trade/);
});

test('a development card in the hand has a face, and says what it does', async ({ page }) => {
  const { game } = await resumeBefore(page, ({ move }) => move.type === 'PLAY_KNIGHT');
  const card = game.hand.getByRole('button', { name: /^Knight/ });
  await expect(card.getByText('Move the robber, and steal')).toBeVisible();
  await expect
    .poll(() => card.locator('img').evaluate((face) => face.naturalWidth))
    .toBeGreaterThan(0);
});

test('a game without ships speaks of no ship and no pirate', async ({ page }) => {
  const game = await PlayPage.resume(page, unplayed(7, { seats: seatsFor(3) }, 'base'));
  await game.lit('Build a settlement').first().click();
  await expect(tipOf(page)).toContainText('needs your own road, and');
  await game.button('Rules').click();
  await expect(game.dialog).toContainText('Place two roads for nothing.');
  await expect(game.dialog).not.toContainText(/ship|pirate/i);
});
