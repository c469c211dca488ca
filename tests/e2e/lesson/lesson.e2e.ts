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
