import type { Page } from '@playwright/test';
import { EMPTY_DRAFT } from '../../../machines/witch';
import { expect, expectAccessible, QUICK, test, useSettings } from '../test';
import { inspectorPage } from './inspector-page';

const stateOf = (page: Page, id: string) => page.locator(`[data-chart-state="${id}"]`);
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test.beforeEach(({ page }) => useSettings(page, QUICK));

test('the gallery lists each machine under the one that invokes it', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Explore the statecharts').click();
  const show = page.getByRole('listitem').filter({ has: link(page, 'wheel') });
  await expect(show.getByRole('link', { name: 'wheel-round' })).toBeVisible();
  await expect(link(page, 'lobby')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'wheel-round').click();
  await expect(page).toHaveURL(/#\/charts\/wheel-round$/);
  await expect(stateOf(page, 'wheel-round')).toHaveAttribute('data-lit', 'active');
  await expectAccessible(page);
});

test('a visitor drives a machine and restarts it, and nothing is saved', async ({ page }) => {
  await page.goto('./#/charts/lobby');
  await page.getByRole('button', { name: /^NEW_GAME/ }).click();
  await expect(stateOf(page, 'lobby.loading')).toHaveAttribute('data-lit', 'active');
  await page.getByRole('button', { name: 'Send error: loadContent' }).click();
  await page.getByRole('textbox', { name: 'error' }).press('Enter');
  await expect(stateOf(page, 'lobby.failed')).toHaveAttribute('data-lit', 'active');

  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(stateOf(page, 'lobby.playing')).toHaveAttribute('data-lit', 'active');
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith('statecade.save'))).toEqual([]);
});

test('an unknown id says so, above the list', async ({ page }) => {
  await page.goto('./#/charts/chess');
  await expect(page.getByText('There is no machine called “chess”.')).toBeVisible();
  await expect(link(page, 'witch')).toBeVisible();
});

test('an event with a wrong payload is refused by its field, and an error is shown', async ({
  page,
}) => {
  const inspector = inspectorPage(page);
  await page.goto('./#/charts/witch-maker');
  await inspector.type('{"type":"EDIT","draft":{}}');
  await expect(inspector.result).toHaveText('Refused: EDIT needs text as "draft.title".');
  await inspector.type(
    JSON.stringify({ type: 'EDIT', draft: { ...EMPTY_DRAFT, pictures: [null] } }),
  );
  await inspector.tab('Context');
  await inspector.tab('Send');
  await inspector.type('{"type":"REMOVE","basename":"robin"}');
  await expect(
    inspector.panel.getByRole('alert').or(inspector.result.getByText(/threw/)).first(),
  ).toContainText('null');
  await expect(page.getByText('could not be shown')).toHaveCount(0);
});

for (const [id, ending] of [
  ['islands-robbery', /It has no output. This is the context that it ended with.*position/],
  ['wheel-toss-up', /Its output.*puzzle/],
]) {
  test(`${id} says when it has finished, and starts again`, async ({ page }) => {
    const inspector = inspectorPage(page);
    const moves = inspector.panel.getByRole('group', { name: 'Legal moves' }).getByRole('button');
    await page.goto(`./#/charts/${id}`);
    await inspector.pause();
    while ((await inspector.status.textContent()) !== 'Finished') {
      await (
        (await inspector.button('Step').isEnabled()) ? inspector.button('Step') : moves.first()
      ).click();
    }
    const end = inspector.panel.getByRole('region', { name: 'The end' });
    await expect(end).toContainText(`${id} has finished`);
    await expect(end).toContainText(ending);
    await expectAccessible(page);
    await inspector.button('Start again').click();
    await expect(inspector.status).toHaveText('Live');
    await inspector.expectLit(id);
  });
}

test('each change to a context is put down to the event that made it', async ({ page }) => {
  const inspector = inspectorPage(page);
  const moves = inspector.panel.getByRole('group', { name: 'Legal moves' }).getByRole('button');
  await page.goto('./#/charts/islands-opening');
  await moves.first().click();
  await inspector.actor(/^islands-play/).click();
  await inspector.tab('Context');
  const changes = inspector.panel.getByRole('region', { name: 'Changes' });
  await expect(changes.getByRole('heading')).toHaveText(['Changed by GAME_CHANGED']);
});
