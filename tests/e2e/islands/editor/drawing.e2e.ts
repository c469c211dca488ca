import { expect, expectAccessible, savedRecord, test } from '../../test';
import { EditorPage } from './editor-page';

const LAND = /^(Wood|Brick|Sheep|Wheat|Ore)/;
const READY = ['This map is ready to play.'];

test('a map for five is drawn with the mouse, and a game starts on it', async ({ page }) => {
  const editor = await EditorPage.open(page);
  await expect(editor.problems).toHaveText(['Paint some land to begin.']);
  await editor.button('Play').click({ force: true });
  await expect(page.getByText('Not yet. Paint some land').first()).toBeVisible();

  await editor.drag([2, 1], [2, 5]);
  await editor.drag([3, 1], [3, 6]);
  await editor.drag([7, 1], [7, 6]);
  await editor.drag([8, 1], [8, 5]);
  await expect(editor.places(LAND)).toHaveCount(22);
  await expect(editor.places(/has a problem/)).toHaveCount(22);
  await editor.button('Undo').click();
  await expect(editor.places(LAND)).toHaveCount(17);
  await editor.button('Redo').click();
  await editor.take('Fog');
  await editor.drag([5, 2], [5, 7]);
  await expectAccessible(page);
  await editor.button('Add numbers').click();
  await editor.button('Deal harbours').click();
  await expect(editor.problems).toHaveText(READY);

  await editor.take('Number 12');
  await editor.hex([3, 3]).click();
  await expect(editor.hex([3, 3])).toHaveAccessibleName(/^\w+ 12 at/);
  await editor.take('Pirate');
  await editor.hex([3, 3]).click();
  await expect(page.getByText('The pirate starts at sea.').first()).toBeVisible();
  await editor.hex([5, 1]).click();
  await editor.rename('<b>Twin</b> Sound');
  await editor.button('Increase Most players').click();
  await editor.tab('Fog');
  await expect(page.getByRole('heading', { name: '6 tiles for 6 fog hexes' })).toBeVisible();
  await expectAccessible(page);
  await editor.tab('Rules');
  await page.getByRole('switch', { name: 'Points for settling new land' }).check();
  await editor.take('Gift of a point');
  await editor.places(/^North edge of \w+ \d+ at column 7, row 1/).click();
  await expectAccessible(page);

  await editor.button('Play').click();
  await editor.take('5');
  await editor.button('Start').click();
  await expect(page.getByRole('list', { name: 'Players' }).locator('> li')).toHaveCount(5);
  const board = page.getByRole('application', { name: 'Board' });
  await board
    .getByRole('button', { name: /settlement/ })
    .first()
    .click();
  await expect.poll(async () => (await savedRecord(page, 'islands.seed-7'))?.moves.length).toBe(1);
  const { scenario } = (await savedRecord(page, 'islands.seed-7')).setup;
  expect(scenario).toMatchObject({
    name: '<b>Twin</b> Sound',
    players: 5,
    pirate: [0, -4],
    rules: { pairedTurns: {}, regionBonus: { points: 2 }, gifts: [{ gift: 'point', edge: 'n' }] },
  });
  expect(scenario.harbours).toHaveLength(10);
});

test('the keyboard alone paints, numbers, places a harbour and undoes', async ({ page }) => {
  const editor = await EditorPage.open(page);
  await expect(editor.map).toBeFocused();
  await editor.press('g', 'Enter', '9', 'Space');
  await expect(editor.hex([5, 5])).toHaveAccessibleName(/^Gold 9/);
  await editor.press('ArrowRight', 'f');
  await page.keyboard.down('Shift');
  await editor.press('ArrowUp', 'ArrowUp');
  await page.keyboard.up('Shift');
  await expect(editor.places(/^Fog/)).toHaveCount(3);
  await editor.press('Control+z');
  await expect(editor.places(/^Fog/)).toHaveCount(0);
  await editor.press('Control+Shift+z');
  await expect(editor.places(/^Fog/)).toHaveCount(3);

  await editor.press('Shift+Tab', 'Shift+Tab', 'Space');
  await expect(
    page.getByRole('radio', { name: /harbour|Robber|Pirate/, checked: true }),
  ).toBeFocused();
  await page.getByRole('radio', { name: '3:1 harbour', exact: true }).press('Space');
  await editor.press('ArrowRight', 'Tab', 'Tab', 'ArrowLeft', 'Enter');
  await expect(editor.places(/2:1 wood harbour/)).toHaveCount(1);
  await editor.press('Enter');
  await expect(editor.places(/harbour/)).toHaveCount(0);

  await editor.press('Escape');
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
  expect(await page.evaluate(() => document.activeElement !== document.body)).toBe(true);
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 667, height: 375 },
]) {
  test.describe(`on a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('a finger paints, with the map, its brushes and Play in view', async ({ page }) => {
      const editor = await EditorPage.open(page);
      await editor.swipe([4, 1], [4, 7]);
      await editor.swipe([5, 2], [5, 7]);
      await expect(editor.places(LAND)).toHaveCount(13);
      const parts = [editor.map, editor.button('Play'), editor.button('Deal fair numbers')];
      for (const part of [...parts, editor.problems.first()]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await editor.button('Deal fair numbers').tap();
      await expect(editor.problems).toHaveText(READY);
      await page.getByRole('tab', { name: 'Items' }).tap();
      await page.getByRole('radio', { name: '2:1 ore harbour' }).tap();
      await editor.places(/^North edge of .* column 4, row 1/).tap();
      await expect(editor.places(/2:1 ore harbour/)).toHaveCount(1);
      for (const tab of ['Land', 'Items', 'Map', 'Fog', 'Rules', 'Test']) {
        await editor.tab(tab);
        const panel = page.getByRole('tabpanel');
        expect(await panel.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
        await expectAccessible(page);
      }
    });
  });
}

test('bots try a map until they are stopped, and a change clears their games', async ({ page }) => {
  const editor = await EditorPage.open(page, /^Base Game \(4/);
  const wins = page.getByRole('list', { name: 'Wins by seat' }).getByRole('listitem');
  await editor.tab('Test');
  await editor.button('Let bots play 100 games').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(wins).toHaveCount(4);
  await editor.button('Cancel').click();
  await expect(page.getByRole('tabpanel')).toContainText(/luck alone gives.*about \d+ rounds/);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await editor.button('Deal fair numbers').click();
  await expect(wins).toHaveCount(0);
});
