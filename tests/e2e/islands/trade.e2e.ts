/* How few clicks a trade takes, open offers, and declining for the rest of a turn. */
import { colourOf, islandsGame, minus, plus, cardsOf, tradeRates } from '../../../machines/islands';
import { follow } from '../../model/harness/paths';
import { cove, OPENING, ROLL, seedThatRolls } from '../../model/islands/cove';
import { expectApart, expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, withFirstSeed } from './rehearsal';

/** Red has just rolled, at the cove. */
async function afterRoll(page, seats) {
  const dealt = cove();
  const setup = { ...dealt, play: { ...dealt.play, seats } };
  const start = { name: 'the cove', setup, seed: seedThatRolls(5) };
  const record = follow(islandsGame, { start, steps: [...OPENING, ...ROLL] }).record();
  return PlayPage.resume(page, { ...record, playTime: 60_000 });
}

/** Counts the clicks that reach the page from now on. */
async function countClicks({ page }: PlayPage) {
  const counter = await page.evaluateHandle(() => {
    const clicks = { count: 0 };
    addEventListener('click', () => (clicks.count += 1), true);
    return clicks;
  });
  return () => counter.evaluate(({ count }) => count);
}

for (const rate of [4, 3, 2]) {
  test(`a trade with the bank at ${rate}:1 takes three clicks`, async ({ page }) => {
    const seats = [person('Red'), bot('Blue'), bot('White')];
    const { record, step } = withFirstSeed(`a trade at ${rate}:1`, (seed) => {
      const { record, steps } = rehearse(
        seed,
        { seats },
        { isCutOff: ({ moveCount }) => moveCount > 200 },
      );
      const step = steps.find(
        ({ move, play }) =>
          move.type === 'TRADE_BANK' &&
          tradeRates(play.position.board, colourOf(0))[move.give] === rate,
      );
      return step && { record, step };
    });
    const { give, take } = step.move;
    const game = await PlayPage.resumeAt(page, record, step);
    await expect(game.button('Trade')).toBeEnabled();
    const clicks = await countClicks(game);
    await game.heldCard(give).click();
    await game.card(take, 'You get').click();
    await game.button(`Bank ${rate}:1`).click();
    await game.expectHand(plus(minus(handAt(step), cardsOf(give, rate)), cardsOf(take)));
    expect(await clicks()).toBe(3);
  });
}

test('an offer takes three clicks, and one more makes it again', async ({ page }) => {
  const game = await afterRoll(page, [person('Red'), bot('Blue'), bot('White')]);
  const clicks = await countClicks(game);
  await game.heldCard('wheat').click();
  await game.card('brick', 'You get').click();
  await game.button('Make offer').click();
  await game.expectMoveCount(OPENING.length + 3);
  expect(await clicks()).toBe(3);

  await game.button('Offer again: 1 wheat for 1 brick').click();
  await expect(game.log).toContainText(/(Red offered 1 wheat\s+for 1 brick.*){2}/);
  expect(await clicks()).toBe(4);
});

test('the turn’s buttons stay apart beside a long offer to repeat', async ({ page }) => {
  const game = await afterRoll(page, [person('Red'), bot('Blue'), bot('White')]);
  await game.heldCard('wheat').click();
  await game.card('brick', 'You get').click();
  await game.card('ore', 'You get').click();
  await game.button('Make offer').click();
  await game.expectMoveCount(OPENING.length + 3);
  const again = page.getByRole('button', { name: /^Offer again/ });
  const row = [again, ...['Roll', 'Undo', 'Trade', 'End turn'].map((name) => game.button(name))];
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectToFit(page, row);
    for (const [at, button] of row.entries()) {
      await expectApart(button, row.slice(at + 1));
    }
  }
});

test('an offer that cannot be accepted says what the hand lacks', async ({ page }) => {
  const game = await afterRoll(page, [person('Red'), person('Blue'), bot('White')]);
  await game.button('Show my hand').click();
  await game.heldCard('wheat').click();
  await game.card('brick', 'You get').click({ clickCount: 5 });
  await game.button('Make offer').click();
  await game.button('Show my hand').click();
  await expect(game.button('Accept')).toBeDisabled();
  await expect(game.dialog).toContainText('You do not have the 5 brick that Red wants. You hold');
});

test('a trade is composed and corrected by keyboard', async ({ page }) => {
  const game = await afterRoll(page, [person('Red'), bot('Blue'), bot('White')]);
  await game.heldCard('sheep').press('Enter');
  await expect(game.card('wood', 'You get')).toBeFocused();
  await game.press('Enter');
  await game.tabTo(game.button('One wood fewer than 1'));
  await game.press('Enter');
  await expect(game.card('wood', 'You get')).toBeFocused();
  await expect(game.button('Ask for offers')).toBeEnabled();
  await expectAccessible(page);
  await game.press('Escape');
  await expect(game.heldCard('sheep')).toBeFocused();
});

test('an open offer is countered, and who declines for the turn is not handed the device again', async ({
  page,
}) => {
  const game = await afterRoll(page, ['Red', 'Blue', 'White'].map(person));
  async function passTo(name: string) {
    await expect(game.dialog).toContainText(`Pass the device to ${name}`);
    await game.button('Show my hand').click();
  }
  await passTo('Red');
  await game.heldCard('wheat').click();
  await game.button('Ask for offers').click();

  await passTo('Blue');
  await game.button('Decline for the rest of this turn').click();
  await passTo('White');
  await expect(game.dialog).toContainText('What will you give Red for 1 wheat?');
  await expect(game.button('Accept')).toHaveCount(0);
  await game.card('ore', 'You give').click();
  await game.button('Send counter').click();
  await passTo('Red');
  await expect(game.dialog.getByRole('listitem')).toHaveText([
    /Blue Not this turn/,
    /White Counters/,
  ]);
  await game.button('Withdraw offer').click();

  await game.button('Offer again: 1 wheat for something').click();
  await passTo('White');
  await game.button('Decline for the rest of this turn').click();
  await passTo('Red');
  await game.button('Trade').click();
  await expect(game.dialog).toContainText('Everyone has declined for the rest of this turn.');
  await expect(game.button('Make offer')).toHaveCount(0);

  // A reload replays the record.
  await page.reload();
  await passTo('Red');
  await expect(game.button('Offer again: 1 wheat for something')).toBeDisabled();
  await game.button('End turn').click();
  await passTo('Blue');
  await game.button('Roll').click();
  await expect(game.log).toContainText('Blue rolled');
});
