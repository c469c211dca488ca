import { boardOf, scenarioOf } from '../../rules/islands/boards';
import { geometryOf, islandsGame, marksOf } from '../../../machines/islands';
import { follow } from '../../model/harness/paths';
import { WAIT } from '../../model/harness/model';
import { cove, coveTable, OPENING, seedThatRolls } from '../../model/islands/cove';
import { expect, test } from '../test';
import { PlayPage } from './play-page';
import { TablePage } from './table-page';

async function tableOf(page, id) {
  const table = await TablePage.open(page);
  await table.scenario.selectOption(id);
  await expect(table.spot(/ at column/)).toHaveCount(boardOf(id).tiles.length);
  return table;
}

const place = (table, site, id) => table.board.locator(`[id$="-${site}-${id}"]`);
const ledgerRow = (page, colour) =>
  page.getByRole('row', { name: new RegExp(`^${colour}`) }).getByRole('cell');

test('at the table, a ship takes a gift, and a gift harbour is placed on a coast', async ({
  page,
}) => {
  const table = await tableOf(page, 'forgotten-tribe-4p');
  const board = boardOf('forgotten-tribe-4p');
  const edgeOf = (wanted) => marksOf(board).find(({ gift }) => gift === wanted).edge;
  await table.button('Special rules').click();
  await expect(page.getByText(/A ship that you build or move onto a gift/)).toBeVisible();
  await table.press('Escape');

  await table.take('Blue', 'Ship');
  await place(table, 'edge', edgeOf('point')).click();
  await place(table, 'edge', edgeOf('ore')).click();
  await expect(page.getByText(/Blue has a 2:1 ore harbour to place\. It waits/)).toBeVisible();

  const coast = geometryOf(board.grid).corners.find(({ hexes }) =>
    hexes.some((hex) => board.tiles[hex].number),
  );
  await table.take('Settlement');
  await place(table, 'corner', coast.id).click();
  await table.take('Explore');
  await table
    .lit(/edge of/)
    .first()
    .click();
  await expect(ledgerRow(page, 'Blue')).toHaveText(['4:1', '4:1', '4:1', '4:1', '2:1', '2']);
});

test('a table for six has six colours, and its pirate can go to the frame', async ({ page }) => {
  const table = await tableOf(page, 'fog-islands-6p');
  await table.take('Purple', 'Settlement');
  await table
    .lit(/corner of/)
    .first()
    .click();
  await expect(ledgerRow(page, 'Purple').last()).toHaveText('1');

  await table.take('Pirate');
  await expect(table.spot(/, pirate/)).toHaveCount(1);
  await table.button('Pirate to frame').click();
  await expect(table.spot(/, pirate/)).toHaveCount(0);
});

test('after a seven, the pirate can be sent to the frame', async ({ page }) => {
  const setup = cove({ scenario: { ...coveTable.scenario, pirate: [1, -2] } });
  const start = { name: 'a seven', setup, seed: seedThatRolls(7) };
  const record = follow(islandsGame, {
    start,
    steps: [...OPENING, { type: 'ROLL' }, WAIT],
  }).record();
  const game = await PlayPage.resume(page, { ...record, playTime: 60_000 });
  await game.button('Show my hand').click();
  await game.button('Pirate to frame').click();
  await expect(game.spot(/, pirate/)).toHaveCount(0);
  await expect(game.button('End turn')).toBeEnabled();
});

test('only the opening area is lit for a first settlement', async ({ page }) => {
  const game = await PlayPage.visit(page, 1);
  await game.scenario.selectOption('new-shores-4p');
  await expect(game.spot(/opening area/)).toHaveCount(
    scenarioOf('new-shores-4p').rules.openingArea.hexes.length,
  );
  await expect(game.lit(/^Build a settlement/)).toHaveCount(54);
});
