import { courseOf, readPlayed, skillOf, verdictsOn } from '../../../machines/islands';
import { expectToFit, SIZES } from '../../support/fit';
import { savedText } from '../../support/saved';
import { recordsPage } from '../app/records-page';
import { expect, expectAccessible, test } from '../test';
import { ReviewPage, shortGame } from './review-page';

const record = shortGame();
const played = readPlayed(record, 'the record');
const { mistakes } = skillOf(verdictsOn(played, 0, Infinity), 0);

test('a review shows the better move on the board, and Try it leaves the original whole', async ({
  page,
}) => {
  const review = new ReviewPage(page);
  const game = await review.open(record);
  await review.expectState('complete');
  await expectAccessible(page);

  const place = mistakes.findIndex(({ better }) => better.move.type === 'BUILD');
  const { move, better } = mistakes[place];
  await review.choices.nth(place).click();
  await expect(review.caption).toContainText(`${better.advice} ${better.reason}`);
  await expect(page.locator('[data-callout="Better"]')).toBeVisible();

  await review.button('Try it').click();
  await expect(review.region).toHaveCount(0);
  await expect(page.locator('[data-state][data-step]')).toHaveAttribute('data-step', String(move));
  await game.button('Hint').click();
  await game.button('Do it').click();
  await expect
    .poll(async () => (await recordsPage(page).storedMoves()).map((moves) => moves.length > move))
    .toEqual([true, true]);
  expect(await recordsPage(page).storedMoves()).toContainEqual(record.moves);
});

test('the chances come first, Cancel ends the worker, and the rest can follow', async ({
  page,
}) => {
  const review = new ReviewPage(page);
  await review.holdAnswers();
  await review.open(record);
  await review.letAnswer();
  await review.expectState('judging');
  const { stages, turningPoints } = courseOf(played);
  await review.slider.fill('0');
  await expect(review.caption).toContainText('The opening');
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText(
    `Red ${Math.round(100 * stages[0].chances[0])}%`,
  );
  await page.getByRole('region', { name: 'Turning points' }).getByRole('button').first().click();
  await expect(review.slider).toHaveValue(String(turningPoints[0].turn));

  await review.button('Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await review.button('Go on').click();
  await review.letAnswer('ask', { andTheRest: true });
  await review.expectState('complete');
  await expect(review.choices).toHaveCount(Math.min(5, mistakes.length));
  await review.button('Close the review').click();
  await expect(review.button('Play again')).toBeVisible();
});

test('a released record is reviewed from its replay, and an unfinished one is not', async ({
  page,
}) => {
  const [review, records] = [new ReviewPage(page), recordsPage(page)];
  await page.goto('./#/');
  await records.open(savedText('records/islands-mid.json'));
  await records.press('Watch the replay');
  await expect(records.bar).toBeVisible();
  await expect(review.button('Review')).toHaveCount(0);
  await records.open(savedText('records/islands-finished.json'));
  await records.press('Watch the replay');
  await review.button('Review').click();
  await review.expectState('complete');
});

test('the board and a choice are in view together at every size', async ({ page }) => {
  const review = new ReviewPage(page);
  const game = await review.open(record);
  await review.expectState('complete');
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await review.choices.first().click();
    await expectToFit(page, [game.board, review.caption, review.button('Try it')]);
  }
});
