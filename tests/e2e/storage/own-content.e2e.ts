/* Themes, lists and scenarios that a player has made. */
import { readFileSync } from 'node:fs';
import { savedJson } from '../../support/saved';
import { recordsPage } from '../app/records-page';
import { TablePage } from '../islands/table-page';
import { expect, test } from '../test';
import { ListsPage } from '../wheel/lists-page';
import { button, fileOf, pick } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';
import { devicePage } from './device-page';

const ZIP = fileOf('class.zip', readFileSync('tests/fixtures/witch/own-theme.zip'));
const RECORD = readFileSync('tests/fixtures/witch/own-theme.json', 'utf8');

const card = (page) => page.getByRole('article', { name: 'Mac class' });
const tool = (page, name) => card(page).getByRole('button', { name }).click();
const expectPicture = (page) =>
  expect(witchPage(page).faceUp.first().locator('img').last()).toHaveJSProperty(
    'naturalWidth',
    124,
  );

async function importZip(page, zip = ZIP) {
  await button(page, 'Themes').click();
  await pick(page, 'Import a zip', [zip]);
  await expect(page.getByText('Imported “Mac class”.')).toBeVisible();
}

async function playOnFromRecord(page, text = RECORD) {
  await recordsPage(page).open(text);
  await button(page, 'Play on from its last move').click();
  await witchPage(page).expectState('flip.second');
}

test('a record finds its theme on another device, whichever of the two comes first', async ({
  page,
}) => {
  await page.goto('#/witch');
  await importZip(page);
  await page.keyboard.press('Escape');
  await playOnFromRecord(page);
  await expectPicture(page);

  await devicePage(page).wipe();
  await page.goto('./#/witch');
  await playOnFromRecord(page);
  await expect(page.getByText('The theme “Mac class” is not on this device')).toBeVisible();
  await importZip(page);
  await expectPicture(page);
  await page.reload();
  await expectPicture(page);
});

test('an exported theme keeps its id, and comes in only once', async ({ page }) => {
  const device = devicePage(page);
  const themeIds = async () =>
    (await device.contents()).items.filter(({ kind }) => kind === 'themes').map(({ id }) => id);
  await page.goto('#/witch');
  await importZip(page);
  const [ids, download] = [await themeIds(), page.waitForEvent('download')];
  await tool(page, 'Export');
  const zip = fileOf('class.zip', readFileSync(await (await download).path()));
  await device.wipe();
  for (let times = 0; times < 2; times += 1) {
    await page.goto('./#/witch');
    await page.reload();
    await importZip(page, zip);
  }
  expect(await themeIds()).toEqual(ids);
});

test('a removed picture can be put back, and stays in the saved games that show it', async ({
  page,
}) => {
  const { setup, moves } = JSON.parse(RECORD);
  const { name } = setup.names[setup.pairs[setup.tiles[moves[0].move.square]].name];
  const picture = page.getByRole('group', { name: `${name}, picture 1` });
  await page.goto('#/witch');
  await importZip(page);
  await page.keyboard.press('Escape');
  await playOnFromRecord(page);
  await button(page, 'Themes').click();
  await tool(page, 'Edit');
  await picture.getByRole('button', { name: 'Remove' }).click();
  await expect(picture).toHaveCount(0);
  await button(page, `Put back ${name}`).click();
  await picture.getByRole('button', { name: 'Remove' }).click();

  await page.keyboard.press('Escape');
  await expect(card(page)).toContainText('unsaved changes');
  await tool(page, 'Play');
  await button(page, 'Open the changes').click();
  await button(page, 'Save and play').click();
  await button(page, 'Cancel').click();
  await page.reload();
  await expectPicture(page);
  await button(page, 'Themes').click();
  await expect(card(page)).toContainText(/11 characters(?!.*unsaved)/);
});

const rows = (page, name) => page.getByRole('listbox', { name }).getByRole('option');
const puzzleField = (page) => page.getByRole('textbox', { name: 'Puzzle', exact: true });

test('in the list editor, nothing that is typed or skipped is dropped', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.paste('A kite\n1234\nA ball');
  await game.button('New puzzle').click();
  await puzzleField(page).fill('A drum');
  await game.paste('A sled\n5678');
  await expect(rows(page, 'Puzzles')).toContainText(['A KITE', 'A BALL', 'A DRUM', 'A SLED']);
  await game.button('New puzzle').click();
  await puzzleField(page).fill('90210');
  await rows(page, 'Puzzles').first().click();
  await expect(rows(page, 'Skipped rows')).toContainText(['1234', '5678', '90210']);

  await game.button('New puzzle').click();
  await puzzleField(page).fill('A top');
  await expect
    .poll(async () => JSON.stringify(await devicePage(page).contents()))
    .toContain('A top');
  await page.reload();
  await game.button('Your lists').click();
  await game.button('Go on with My puzzles').click();
  await page.getByRole('textbox', { name: 'Paste puzzles' }).fill('A doll');
  await game.button('Save and play').click();
  await game.button('Your lists').click();
  await expect(page.getByRole('list', { name: 'Lists' }).getByRole('listitem')).toContainText([
    '6 puzzles',
    'Town',
  ]);
  await game.button('Edit My puzzles').click();
  await expect(rows(page, 'Skipped rows')).toHaveCount(3);
});

test('of two tabs that edit one list, the second saves a copy', async ({ context }) => {
  const [one, other] = [
    await ListsPage.visit(await context.newPage()),
    await ListsPage.visit(await context.newPage()),
  ];
  await one.page.bringToFront();
  await one.paste('A kite\nA ball');
  await one.button('Save and play').click();
  for (const [game, puzzle] of [
    [one, 'A drum'],
    [other, 'A sled'],
  ]) {
    await game.button('Your lists').click();
    await game.button('Edit My puzzles').click();
    await game.button('New puzzle').click();
    await puzzleField(game.page).fill(puzzle);
  }
  await one.button('Save and play').click();
  await expect(one.page.getByRole('dialog')).toHaveCount(0);
  await other.button('Save and play').click();
  await expect(other.page.getByText('saved beside it as “My puzzles (copy)”')).toBeVisible();
  const { items } = await devicePage(other.page).contents();
  expect(
    items
      .filter(({ kind }) => kind.startsWith('list'))
      .map(({ value }) => value.puzzles.at(-1).answer),
  ).toEqual(['A DRUM', 'A SLED']);
});

test('a scenario that was opened stays in the dropdown, until it is removed', async ({ page }) => {
  const table = await TablePage.open(page, '');
  const option = table.scenario.getByRole('option', { name: 'Our bay (your file)' });
  await table.openFile('bay.json', { ...savedJson('scenario.json'), name: 'Our bay' });
  await expect(table.button('Remove from the list')).toBeVisible();
  await table.scenario.selectOption('base');
  await expect(table.fog).toHaveCount(0);
  await page.reload();
  await table.scenario.selectOption({ label: 'Our bay (your file)' });
  await expect(table.fog).toHaveCount(12);
  await table.button('Remove from the list').click();
  await button(page, 'Remove').click();
  await table.scenario.selectOption('base');
  await expect(option).toHaveCount(0);
});
