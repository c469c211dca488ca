/* The witch game's own tests do the same for its levels, players and themes. */
import { savedJson } from '../../support/saved';
import { PlayPage } from '../islands/play-page';
import { expect, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { inspectorPage } from './inspector-page';

async function rewindToStart(page) {
  const inspector = inspectorPage(page);
  await inspector.open();
  await inspector.pause();
  await inspector.panel.getByRole('slider').first().fill('0');
}

test('rewound to its title, the wheel deals no other show over the save', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound('OX');
  await rewindToStart(page);
  await game.reach('Idle');
  const { setup, moves } = await game.record();
  await page.getByText('Full show', { exact: true }).click({ force: true });
  await game.button('Start Game').click({ force: true });
  await game.reach('Idle');
  await page.reload();
  await game.reach('TurnHuman');
  expect(await game.record()).toMatchObject({ setup, moves });
});

test('rewound to its start, the table deals no other scenario over the save', async ({ page }) => {
  const record = savedJson('records/islands-table.json');
  const game = await PlayPage.resume(page, record);
  await rewindToStart(page);
  await game.scenario.selectOption('base');
  await expect(page.getByRole('main')).toContainText('This is the past, which cannot be changed.');
  await expect(game.scenario).toHaveValue(record.setup.listedAs);
  await page.reload();
  await game.expectState('producing');
  expect(await savedRecord(page, `islands.seed-${record.seed}`)).toMatchObject({
    setup: record.setup,
    moves: record.moves,
  });
});
