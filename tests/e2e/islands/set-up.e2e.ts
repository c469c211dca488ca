import { expect, expectAccessible, test } from '../test';
import { TablePage } from './table-page';

const OWN = {
  id: 'atoll',
  name: '<b>Atoll</b>',
  players: 2,
  targetScore: 5,
  grid: '4',
  fog: [[0, 1]],
  land: [-2, -1, 0].map((r) => ({ hex: [0, r], terrain: 'wood', number: 5 })),
  fogStack: { terrains: { gold: 1 }, tokens: [9] },
  harbours: [{ hex: [0, 1], edge: 's', type: 'ore' }],
  ships: true,
};

test('the layout switch shuffles the board, and a board in play is not lost unasked', async ({
  page,
}) => {
  const table = await TablePage.open(page);
  await expect(table.scenario.getByRole('option')).toHaveText([
    'Base Game (4-player)',
    'Fog Islands (3-player)',
    'Fog Islands, desert mix (3-player)',
    'Base Game (5–6 players)',
    'Fog Islands (4-player)',
    'Fog Islands (5–6 players)',
    'New Shores (3-player)',
    'New Shores (4-player)',
    'Four Islands (3-player)',
    'Four Islands (4-player)',
    'Through the Desert (3–4 players)',
    'The Forgotten Tribe (3–4 players)',
    'New World (2–6 players)',
  ]);
  const fixed = await table.names();
  await table.button('Shuffled').click();
  await expect(table.button('Shuffled')).toHaveAttribute('aria-pressed', 'true');
  expect(await table.names()).not.toEqual(fixed);

  await table.fog.first().click();
  await table.scenario.selectOption('fog-islands-desert-3p');
  await expectAccessible(page);
  await table.button('Cancel').click();
  await expect(table.scenario).toHaveValue('fog-islands-3p');
  await expect(table.fog).toHaveCount(11);

  await table.scenario.selectOption('fog-islands-desert-3p');
  await table.button('Deal a new board').click();
  await expect(table.scenario).toHaveValue('fog-islands-desert-3p');
  await expect(table.spot(/^Desert.*robber/)).toHaveCount(1);
  await expect(table.button('Fixed')).toHaveAccessibleDescription(/always shuffled/);
});

test("a user's own file is dealt, and outlives a reload", async ({ page }) => {
  const table = await TablePage.open(page);
  await table.openFile('atoll.json', OWN);
  await expect(table.fog).toHaveCount(1);
  await page.reload();
  await expect(table.scenario.getByRole('option', { selected: true })).toHaveText(
    '<b>Atoll</b> (your file)',
  );
  await expect(table.spot('harbour')).toHaveCount(0);
  await table.fog.click();
  await expect(table.spot('Gold 9 at column 1, row 4, 2:1 ore harbour')).toHaveCount(1);
});

test('a bad file has all its mistakes listed, and the board in play is kept', async ({ page }) => {
  const table = await TablePage.open(page);
  await table.fog.first().click();
  await table.openFile('atoll.json', { ...OWN, sea: [[4, 4]], players: 9 });
  await expect(page.getByRole('alert')).toContainText('atoll.json');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /^players: /,
    'sea[0]: hex (4,4) is not on the board',
  ]);
  await expectAccessible(page);
  await table.button('Back to the game').click();
  await expect(table.fog).toHaveCount(11);
  await table.openFile('atoll.json', OWN);
  await expect(table.button('Deal a new board')).toBeVisible();
});

test('a missing or malformed scenario is named, and Retry recovers', async ({ page }) => {
  let answer: object | undefined = { status: 404 };
  await page.route('**/fog-islands-3p.json', (route) =>
    answer ? route.fulfill(answer) : route.continue(),
  );
  const table = await TablePage.open(page);
  await expect(page.getByRole('alert')).toContainText(/fog-islands-3p\.json.*not found/);
  answer = { body: '{"id": ' };
  await table.button('Retry').click();
  await expect(page.getByRole('alert')).toContainText('not valid JSON');
  answer = undefined;
  await table.button('Retry').click();
  await expect(table.fog).toHaveCount(12);
});

test('a new file needs only a line in the index, and a bad index spoils no game', async ({
  page,
}) => {
  let index: unknown = {};
  await page.route('**/scenarios/index.json', (route) => route.fulfill({ json: index }));
  await page.route('**/scenarios/atoll.json', (route) => route.fulfill({ json: OWN }));
  const table = await TablePage.open(page);
  await expect(page.getByRole('alert')).toContainText('scenarios/index.json');
  await expect(table.fog).toHaveCount(12);
  index = ['base', 'atoll'];
  await table.button('Retry').click();
  await table.scenario.selectOption('<b>Atoll</b>');
  await expect(table.fog).toHaveCount(1);
});

test('a score that a small board cannot give is refused before Start', async ({ page }) => {
  const table = await TablePage.open(page);
  await table.openFile('atoll.json', OWN);
  await expect(table.fog).toHaveCount(1);
  await table.button('New game').click();
  await page.getByLabel('Points to win').selectOption('22');
  await expect(page.getByRole('dialog')).toContainText('Nobody can reach 22 points on this board.');
  await expect(table.button('Start')).toBeDisabled();
});
