import { readFile } from 'node:fs/promises';
import { readScenario } from '../../../../machines/islands';
import { expect, test } from '../../test';
import { EditorPage } from './editor-page';

const FOG_ISLANDS = 'Fog Islands (3-player)';
const holding = (text: string) => expect.stringContaining(text);

test('a draft outlives a reload, and is not cut or replaced unasked', async ({ page }) => {
  const editor = await EditorPage.open(page);
  await editor.drag([1, 1], [1, 4]);
  await editor.rename('Far West');
  await expect.poll(() => editor.stored('mapDrafts')).toEqual([holding('Far West')]);
  await page.reload();
  await editor.enter();
  await expect(editor.problems.last()).toContainText('4 hexes need a number.');

  await editor.button('Decrease Columns').click();
  await expect(page.getByText('no room for 4 hexes')).toBeVisible();
  await editor.button('Cancel').click();
  await editor.button('New map').click();
  await editor.button(FOG_ISLANDS).click();
  await editor.button('Cancel').click();
  await editor.press('Escape');
  await expect(editor.map).toBeFocused();
  await expect(editor.problems.last()).toContainText('4 hexes need a number.');

  await editor.button('New map').click();
  await editor.button(FOG_ISLANDS).click();
  await editor.button('Start the new map').click();
  await expect(editor.places(/^Fog/)).toHaveCount(12);
  await expect(editor.map).toBeFocused();
  await expect.poll(() => editor.stored('mapDrafts')).toEqual([holding(FOG_ISLANDS)]);
});

test('two tabs that go on from one draft each keep their own', async ({ page, context }) => {
  const editor = await EditorPage.open(page);
  await editor.rename('First');
  await expect.poll(() => editor.stored('mapDrafts')).toEqual([holding('First')]);
  const other = new EditorPage(await context.newPage());
  await other.page.goto('./#/islands?seed=8');
  await other.enter();
  await other.expectState('ready');
  await other.rename('Second');
  await expect.poll(() => editor.stored('mapDrafts')).toEqual([holding('Second')]);
  await editor.rename('Third');
  await expect.poll(() => editor.stored('mapDrafts')).toHaveLength(2);

  await page.reload();
  await editor.enter();
  await editor.expectState('ready');
  await editor.button('New map').click();
  await editor.button(/\(unsaved draft\)$/).click();
  await editor.button('Start the new map').click();
  await expect.poll(() => editor.stored('mapDrafts')).toHaveLength(1);
});

test('saving again replaces a map, and its copy goes beside it', async ({ page }) => {
  const editor = await EditorPage.open(page, FOG_ISLANDS);
  async function saveAs(name: string) {
    await editor.rename(name);
    await editor.button('Save').click();
    await expect(editor.button('Saved')).toBeVisible();
  }
  await saveAs('Mist');
  await saveAs('Haze');
  expect(await editor.stored('scenarios')).toEqual([holding('Haze')]);
  await editor.button('New map').click();
  await editor.button('Haze (your file)').click();
  await saveAs('Murk');
  await editor.button('New map').click();
  await editor.button('A copy of Murk').click();
  await saveAs('Vapour');
  await editor.button('Close').click();
  await editor.button('New game').first().click();
  await expect(page.getByRole('dialog').getByRole('option', { name: /your file/ })).toHaveText([
    'Murk (your file)',
    'Vapour (your file)',
  ]);
});

test('an export reads back the same, and a link opens the map', async ({ page, browser }) => {
  const editor = await EditorPage.open(page, FOG_ISLANDS);
  const read = async (path: string) => readScenario(await readFile(path, 'utf8'), path);
  await editor.rename('Sea Smoke');
  const downloading = page.waitForEvent('download');
  await editor.button('Export').click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('sea-smoke.json');
  expect(await read(await file.path())).toEqual({
    ...(await read('public/scenarios/fog-islands-3p.json')),
    id: 'sea-smoke',
    name: 'Sea Smoke',
  });

  await editor.button('Share').click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link to share' }).inputValue());
  await expect(friend.getByRole('option', { selected: true, name: /^Sea Smoke/ })).toBeAttached();
  await friend.close();
});
