import { announcements, expect, expectAccessible, QUICK, savedRecord, test } from '../test';
import { TablePage } from './table-page';

const SAVE = 'islands.seed-7';

test('choose Fog Islands, reveal all 12 fog hexes, place pieces, reload and find them', async ({
  page,
}) => {
  const table = await TablePage.open(page);
  await table.scenario.selectOption('Base Game (4-player)');
  await expect(table.spot(/ at column/)).toHaveCount(37);
  await table.scenario.selectOption('Fog Islands (3-player)');
  await expect(table.fog).toHaveCount(12);
  await expectAccessible(page);

  const { setup } = await savedRecord(page, SAVE);
  for (const terrain of setup.fogTerrains) {
    const where = (await table.fog.first().getAttribute('aria-label')).replace('Fog', '');
    await table.fog.first().click();
    await expect(table.spot(where)).toHaveAccessibleName(new RegExp(`^${terrain}`, 'i'));
  }
  await table.expectState('fog.cleared');

  await table.place('Red', 'Settlement', 'North-west corner of brick 11 at column 3, row 2');
  await table.place('Blue', 'City', 'South-east corner of wood 11 at column 7, row 5');
  await table.place('White', 'Road', 'South edge of ore 8 at column 2, row 2');
  await table.place('Orange', 'Ship', 'North edge of sheep 12 at column 1, row 2');
  await table.place('Red', 'Robber', 'Wood 6 at column 4, row 2');
  await table.place('Red', 'Pirate', 'Sea at column 4, row 8');
  const rates = page.getByRole('row', { name: /^Red/ }).getByRole('cell');
  await expect(rates).toHaveText(['2:1', '4:1', '4:1', '4:1', '4:1', '1']);
  await table.take('Explore');
  const before = await table.names();
  expect(before.filter((name) => /^(Red|Blue|White|Orange) /.test(name))).toHaveLength(4);
  expect(before).toContain('Sea at column 4, row 8, pirate');

  await page.reload();
  await table.expectState('fog.cleared');
  expect(await table.names()).toEqual(before);

  await table.take('Remove');
  await expectAccessible(page);
  await table.lit('Blue city').click();
  await expect(table.spot('Blue city')).toHaveCount(0);
  await table.button('Undo').click();
  await expect(table.spot('Blue city')).toHaveCount(1);
});

test('the page is the same whatever lies under the fog', async ({ context }) => {
  async function seenWith(seed: number) {
    const page = await context.newPage();
    const table = await TablePage.open(page, `?seed=${seed}`);
    await expect(table.scenario.getByRole('option')).toHaveCount(13);
    const { setup } = await savedRecord(page, `islands.seed-${seed}`);
    return { html: await table.root.innerHTML(), stack: setup.fogTerrains };
  }
  const [one, other] = [await seenWith(1), await seenWith(2)];
  expect(one.stack).not.toEqual(other.stack);
  expect(one.html).toBe(other.html);
});

test('play by keyboard alone', async ({ page }) => {
  const table = await TablePage.open(page);
  await table.button('Share').focus();
  await table.press('Tab');
  await expect(table.board).toBeFocused();
  expect(await table.cursor()).toBe('Fog at column 4, row 5');
  await table.press('Enter');
  await expect(table.fog).toHaveCount(11);
  await expect(announcements(page)).toContainText('11 hexes are still hidden');

  await table.press('ArrowUp', 'ArrowUp');
  expect(await table.cursor()).toBe('Sheep 5 at column 4, row 3, on Northwest Island');
  await table.press('3', 'c', 'Enter');
  expect(await table.cursor()).toMatch(/^Blue city, .* corner of /);
  await table.press('Enter');
  await expect(announcements(page)).toContainText('The blue city is in the way.');
  await table.press('8', 'Enter');
  await expect(table.spot('Blue city')).toHaveCount(0);
  await table.press('u');
  expect(await table.cursor()).toMatch(/^Blue city/);
  await expect(table.board).toBeFocused();
  await table.press('Tab');
  await expect(table.button('Zoom in')).toBeFocused();
});

test('a roll shows what produces, and who takes it', async ({ page }) => {
  const table = await TablePage.open(page, '?seed=7', { ...QUICK, highContrast: true });
  await table.place('Red', 'City', 'South-east corner of brick 6 at column 7, row 4');
  await table.take('Explore');
  // This seed's second roll is a 6.
  for (let rolls = 0; rolls < 2; rolls += 1) {
    await table.button('Roll').click();
    await table.expectState('dice.resting');
  }
  await expect(announcements(page)).toContainText('Rolled 6. 2 hexes produce. Red takes 2 brick.');
  await expect(table.spot('producing')).toHaveCount(2);
  await expect(page.getByRole('img', { name: '2 brick' })).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('img', { name: '2 brick' })).toBeInViewport({ ratio: 1 });
  await expect(table.button('Undo')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('a preview leaves with the pointer, also from a spot that was just built on', async ({
  page,
}) => {
  const table = await TablePage.open(page);
  const preview = table.board.locator('g[class*="preview"]');
  await table.take('Red', 'Settlement');
  const corner = table.lit('North-west corner of brick 11 at column 3, row 2');
  await corner.hover();
  await expect(preview).toHaveCount(1);
  await corner.click();
  await table.take('Remove');
  await expect(table.lit('Red settlement')).toHaveCount(1);
  await expect(preview).toHaveCount(0);
});

test('a double click makes one move', async ({ page }) => {
  const table = await TablePage.open(page, '?seed=7', { pace: 'slow', muted: true });
  await table.take('Robber');
  await table.fog.first().dblclick();
  await table.take('Settlement');
  await table
    .lit(/corner/)
    .first()
    .dblclick();
  await table.button('Roll').dblclick();
  const { moves } = await savedRecord(page, SAVE);
  expect(moves.map(({ move }) => move.type)).toEqual(['REVEAL', 'PLACE', 'ROLL']);
});

test('full screen, and how to play', async ({ page }) => {
  const table = await TablePage.open(page);
  await table.button('Full screen').click();
  await expect(table.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
  await table.button('How to play').click();
  await expect(page.getByRole('dialog')).toContainText('not affiliated');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the board zooms and pans by buttons or a drag, and a drag picks nothing', async ({
    page,
  }) => {
    const table = await TablePage.open(page);
    const middle = table.spot('at column 4, row 5');
    const whole = await middle.boundingBox();
    await table.button('Zoom in').tap();
    const close = await middle.boundingBox();
    expect(close.width).toBeGreaterThan(whole.width * 1.5);
    await table.button('Pan right').tap();
    const panned = await middle.boundingBox();
    expect(panned.x).toBeLessThan(close.x - 50);

    await middle.hover();
    await page.mouse.down();
    await page.mouse.move(panned.x + panned.width / 2 + 60, panned.y + panned.height / 2);
    await page.mouse.up();
    expect((await middle.boundingBox()).x).toBeCloseTo(panned.x + 60, -1);
    await expect(table.fog).toHaveCount(12);
    await middle.tap();
    await expect(table.fog).toHaveCount(11);
    expect(await table.root.evaluate((root) => root.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});

test('two quick clicks on Undo take back two moves', async ({ page }) => {
  const table = await TablePage.open(page);
  await table.fog.first().click();
  await table.fog.first().click();
  await expect(table.fog).toHaveCount(10);
  await table.button('Undo').dblclick();
  await expect(table.fog).toHaveCount(12);
});
