import { inspectorPage } from '../inspector/inspector-page';
import { expect, expectAccessible } from '../test';
import { test } from './room-page';

async function inspect({ page }) {
  const inspector = inspectorPage(page);
  await inspector.open();
  return inspector;
}

test('the inspector follows a room from its seats into its game', async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const { link } = await host.host('witch');
  await guest.join(link, 'Blue');
  const inspector = await inspect(guest);
  const { panel } = inspector;
  await inspector.expectLit('room.open.game.gathering');
  await expect(panel.getByRole('option', { name: 'connection: online.connected' })).toBeAttached();

  await host.button('Start the game').click();
  await inspector.expectLit('witch.flip.first');
  await host.page.getByRole('gridcell').first().click();
  await expect(inspector.events.filter({ hasText: 'witch' }).nth(1)).toContainText('enters');
  await inspector.events.first().click();
  await expect(panel.getByRole('note', { name: 'The chosen event' })).toContainText('gathering');
  await expect(inspector.state('witch.flip.first')).toBeAttached();

  await inspector.tab('Context');
  await expect(panel.getByLabel('Your view of witch')).toContainText(/seat\s*1/);
  await inspector.actor(/^room/).click();
  await host.button('Pause the game').click();
  await inspector.expectLit('room.open.game.playing.paused');
  await expect(panel.getByLabel('Your view of room')).toContainText(/phase.*"paused"/);
  await host.button('Resume').click();
  await inspector.expectLit('room.open.game.playing.running');
  await expectAccessible(guest.page);

  await inspector.button('Close the inspector').click();
  await expect(panel).toHaveCount(0);
});

for (const [game, chart, event] of [
  ['witch', 'witch', 'FLIP'],
  ['wheel', 'wheel-round', 'SPIN'],
  ['islands', 'islands-opening', 'BUILD'],
]) {
  test(`in a room of ${game}, the inspector shows the source and changes nothing`, async ({
    device,
  }) => {
    const host = await device();
    await host.host(game);
    await host.button('Start the game').click();
    await host.until(() => host.view?.moves.some(({ type }) => type === event));
    const inspector = await inspect(host);
    const { panel } = inspector;
    const { moveCount } = host.view;

    await expect(panel.getByRole('heading', { name: chart, exact: true })).toBeVisible();
    await expect(panel).toContainText('cannot be paused, rewound or uncovered');
    await expect(panel.getByRole('tab')).toHaveText(['Timeline', 'Context', 'Source', 'Export']);
    await inspector.button(`Show ${event}`).first().click();
    await expect(inspector.chosenSource.first()).toContainText(event);

    await inspector.tab('Export');
    const controls = /^(Pause|Step|Back|Play on|Send)|record|breakpoint/i;
    await expect(panel.getByRole('button', { name: controls })).toHaveCount(0);
    await expect(panel.getByRole('switch')).toHaveCount(0);
    await expect(panel.locator('[data-verdict], [data-holds], [data-fails]')).toHaveCount(0);
    expect(host.view.moveCount).toBe(moveCount);
  });
}
