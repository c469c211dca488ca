/* One person's screen, while bots move alongside them. */
import { cardsOf, islandsGame } from '../../../machines/islands';
import { WAIT } from '../../model/harness/model';
import { follow } from '../../model/harness/paths';
import { cove, OPENING, ROLL, seedThatRolls } from '../../model/islands/cove';
import { expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { PlayPage } from './play-page';
import { bot, person } from './rehearsal';

/** The bots' worker does not load until `wakeBots` is called. */
async function resumeAfter(page, roll: number, steps, house = {}) {
  let wakeBots;
  const woken = new Promise((resolve) => (wakeBots = resolve));
  await page.context().route(/bots\.worker/, (route) => woken.then(() => route.continue()));
  const dealt = cove({ house });
  const seats = [person('Red'), bot('Blue'), bot('White')];
  const setup = { ...dealt, play: { ...dealt.play, seats } };
  const start = { name: 'the cove', setup, seed: seedThatRolls(roll) };
  const record = follow(islandsGame, { start, steps: [...OPENING, ...steps] }).record();
  return { game: await PlayPage.resume(page, { ...record, playTime: 60_000 }), wakeBots };
}

const OFFER = { type: 'OFFER', give: cardsOf('wheat'), take: cardsOf('sheep') };

test('a discard keeps its chosen cards, and stays folded, while a rival discards', async ({
  page,
}) => {
  const { game, wakeBots } = await resumeAfter(page, 7, [{ type: 'ROLL' }, WAIT], {
    discardLimit: 2,
  });
  await expect(page.getByText('Discard 1 card. Also waiting for Blue.')).toBeVisible();
  await game.card('ore').click();
  await game.button('See board').click();
  wakeBots();
  await expect(game.log).toContainText('Blue discarded');
  await game.button('Back').click();
  await expect(game.dialog).toContainText('1 of 1 chosen.');
});

test('the answers to an offer show as they arrive, and one is taken without waiting', async ({
  page,
}) => {
  const { game } = await resumeAfter(page, 5, [...ROLL, OFFER, { type: 'ACCEPT' }]);
  await expect(game.dialog.getByRole('listitem')).toHaveText([/Blue Accepts/, /White Waiting/]);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectToFit(page, [game.board, game.dialog, game.button('Trade with Blue')]);
  }
  await expectAccessible(page);
  await page.setViewportSize(SIZES.laptop);
  await game.button('Trade with Blue').click();
  await expect(game.log).toContainText('Red gave Blue 1 wheat for 1 sheep.');
  await expect(game.dialog).toHaveCount(0);
});

test('an offer can be withdrawn, and closes by itself when all decline', async ({ page }) => {
  const { game, wakeBots } = await resumeAfter(page, 5, [...ROLL, OFFER]);
  await expect(page.getByText('Waiting for Blue and White.')).toBeVisible();
  await game.button('Withdraw offer').click();
  await expect(game.log).toContainText('Red withdrew the offer.');
  wakeBots();
  await game.make({ move: OFFER });
  await expect(game.log).toContainText(/(declined.*){2}/);
  await expect(game.dialog).toHaveCount(0);
});
