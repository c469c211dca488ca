/* `tests/model/lesson/lesson.screen.ts` takes the whole lesson as it is meant. These are the other ways. */
import { expect, savedRecord, test } from '../test';
import { lessonPage } from './lesson-page';

test('the model test passes, and then catches the guard that the learner breaks', async ({
  page,
}) => {
  const { card, press } = lessonPage(page);
  await page.goto('#/learn/testing');
  await press('Run the test');
  await expect(card).toContainText(/It found \d{3} paths, and on every one the chart agrees/);
  await press('isRightName: always true');
  await expect(card).toContainText(
    /Caught: .* NAME \w+ the model expects identify.wrong, and the chart is in identify.right/,
  );
});

test('a child that is made to fail leads to Retry, and the next topic has its board', async ({
  page,
}) => {
  const { press, acts, expectStep } = lessonPage(page);
  await page.goto('#/learn/invoking');
  await acts.LOADING();
  await press('Make it fail');
  await expect(page.locator('[data-active="lobby.failed"]')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Retry', exact: true })).toBeVisible();
  await acts.NEXT();
  await acts.SET_BREAKPOINT();
  await acts.HIT_BREAKPOINT();
  await expectStep('stopping.done');
});

test('a reload keeps the topic, and no game or breakpoint is kept', async ({ page }) => {
  const { acts, expectStep } = lessonPage(page);
  await page.goto('#/learn/invoking');
  await acts.NEXT();
  await acts.SET_BREAKPOINT();
  await page.reload();
  await expectStep('stopping.setting');
  expect(await savedRecord(page, 'witch.seed-7')).toBeFalsy();
  await page.goto('#/witch?seed=7&inspect');
  await expect(page.getByRole('button', { name: 'Stop at FLIP', exact: true })).toHaveAttribute(
    'aria-pressed',
    'false',
  );
});

test('a marked tile looks unlike the others', async ({ page }) => {
  await page.goto('#/learn/watching');
  const marked = page.locator('[data-marked]');
  const withMark = await marked.screenshot();
  await marked.evaluate((tile) => tile.removeAttribute('data-marked'));
  expect(await page.getByRole('grid').getByRole('button').first().screenshot()).not.toEqual(
    withMark,
  );
});

test('twins that are turned by mistake lead back to the task', async ({ page }) => {
  const { acts, expectStep } = lessonPage(page);
  await page.goto('#/learn/delaying');
  await acts.PAUSED();
  for (const square of [0, 10]) {
    await page.getByRole('grid').getByRole('button').nth(square).click();
  }
  await expectStep('delaying.clearing');
  await acts.NAMED();
  await acts.DELAY_ENDED();
  await acts.MISSED();
  await expectStep('delaying.stepping');
});

test('only the breakpoint that it asks for counts', async ({ page }) => {
  const { acts, expectStep } = lessonPage(page);
  const ring = (place) => page.getByRole('button', { name: `Stop at ${place}`, exact: true });
  await page.goto('#/learn/stopping');
  await ring('flip.second').click();
  await expect(ring('flip.second')).toHaveAttribute('aria-pressed', 'true');
  await expectStep('stopping.setting');
  await acts.SET_BREAKPOINT();
  await expectStep('stopping.playing');
  await ring('FLIP').click();
  await expectStep('stopping.setting');
});

test('on a phone, what is marked is brought into view', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('#/learn/sending');
  await expect(page.locator('[data-marked]')).toBeInViewport({ ratio: 1 });
  await page.locator('[data-marked]').click();
  await expect(page.getByRole('button', { name: 'Send', exact: true })).toBeInViewport();
});
