import { expect, expectAccessible, test } from '../test';
import { witchPage } from '../witch/witch-page';
import { inspectorPage } from './inspector-page';

async function inspectLobby(page) {
  const game = witchPage(page);
  const inspector = inspectorPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.tile((await game.pair(0)).squares[0]).click();
  await inspector.open();
  const flows = inspector.panel.getByRole('combobox', { name: 'Screen flows' });
  await flows.selectOption({ label: 'lobby: playing' });
  await inspector.expectLit('lobby.playing');
  return { game, inspector, flows };
}

test('a flow of the screen is drawn as it runs, and stays in the list once it has ended', async ({
  page,
}) => {
  const { inspector, flows } = await inspectLobby(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'HARD' }).click();
  await inspector.expectLit('lobby.confirming');
  await expect(inspector.state('lobby.loaded')).toHaveAttribute('data-lit', 'passed');
  await page.keyboard.press('Escape');
  await inspector.expectLit('lobby.playing');

  await page.getByRole('button', { name: 'Records' }).click();
  await expect(page.getByRole('dialog', { name: 'Records' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(flows).toContainText('records: not running');
});

test("a flow's context is covered until secrets are shown", async ({ page }) => {
  const { inspector } = await inspectLobby(page);
  await inspector.tab('Context');
  const context = inspector.panel.getByRole('tree', { name: 'Context of lobby' });
  await expect(context).toContainText('hasMatch');
  await expect(context).not.toContainText('true');
  await inspector.panel.getByRole('switch', { name: 'Show secrets' }).click();
  await expect(context).toContainText('true');
});

test('a breakpoint in a flow pauses the match', async ({ page }) => {
  const { inspector } = await inspectLobby(page);
  await inspector.tab('Breakpoints');
  await inspector.panel
    .getByRole('combobox', { name: 'Stop at' })
    .selectOption('entering loading (lobby)');
  await inspector.button('Add').click();
  await page.getByRole('button', { name: 'HARD' }).click();
  await page.getByRole('button', { name: 'Cancel', exact: true }).click();
  await expect(inspector.status).toContainText('entering loading');
});
