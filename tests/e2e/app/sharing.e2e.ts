import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packLink } from '../../../machines/shell';
import { readCurrentRecord } from '../../support/device';
import { TablePage } from '../islands/table-page';
import { test as roomTest } from '../room/room-page';
import { expect, expectAccessible } from '../test';
import { ListsPage } from '../wheel/lists-page';
import { test } from './static-host';

test.use({ serviceWorkers: 'block' });

const listOf = (name, ...answers) => ({
  name,
  order: 'inOrder',
  language: 'en',
  puzzles: answers.map((answer) => [answer, 'ANIMAL']),
});
const BASE = JSON.parse(readFileSync('public/scenarios/base.json', 'utf8'));
const ATOLL = { ...BASE, id: 'atoll', name: 'Atoll' };
const linkTo = (game, content) => `#/${game}?shared=${packLink(content)}`;
const recordAt = (page, address) => page.evaluate(readCurrentRecord, [address, '']);
const answersAt = async (page, address) =>
  (await recordAt(page, address))?.setup.rounds.map(({ puzzle }) => puzzle.answer);
const stored = (page, key) => page.evaluate((name) => localStorage[`statecade.${name}`], key);

/** What a plain http address lacks. */
const makeInsecure = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(crypto, 'subtle', { value: undefined });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });

async function saveList(page, name, text) {
  const game = await ListsPage.visit(page);
  await game.button('Your lists').click();
  await game.openFile(`${name}.txt`, text);
  await game.button('Save and play').click();
  await expect(page.getByRole('region', { name: 'Set-up' })).toContainText(name);
  return game;
}

async function shareList(page, name, text) {
  await makeInsecure(page);
  const game = await saveList(page, name, text);
  await game.button('Your lists').click();
  await game.button(`Share ${name}`).click();
  return page.getByRole('dialog', { name: `Share “${name}”` });
}

test('a list goes to another device by a link, and a reload goes on with its game', async ({
  page,
  browser,
  baseURL,
}) => {
  const dialog = await shareList(page, 'Stripes', 'zebra');
  await expect(dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog).toContainText('Copied');
  await expectAccessible(page);
  const link = await dialog.getByLabel('Link to share').inputValue();
  expect(link).toContain(`${baseURL}#/wheel?shared=1.`);
  expect(link).not.toMatch(/zebra/i);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Puzzle lists');

  const other = new ListsPage(await browser.newPage());
  await makeInsecure(other.page);
  await other.open({ address: `${link.slice(0, -30)}%0A${link.slice(-30)}).` });
  await expect(other.page.getByRole('region', { name: 'Shared with you' })).toContainText(
    'Stripes',
  );
  await other.board().waitFor();
  await other.page.reload();
  await other.board().waitFor();
  expect(await answersAt(other.page, new URL(link).hash)).toEqual(['ZEBRA']);
  await other.page.close();
});

test('a link overwrites nothing, and its list is kept only if asked', async ({ page }) => {
  const game = await saveList(page, 'Animals', 'otter');
  await game.button('Start Game').click();
  await game.board().waitFor();
  await expect.poll(() => stored(page, 'wheel.history')).toBeTruthy();
  const { listId } = JSON.parse(await stored(page, 'wheel.choice'));
  const { shown } = JSON.parse(await stored(page, 'wheel.history'));

  const link = linkTo('wheel', listOf('Animals', 'HERON'));
  await page.goto(link);
  await expect.poll(async () => (await recordAt(page, link))?.moves.length).toBeGreaterThan(0);
  await game.button('New game').click();
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await page.getByRole('radio', { name: /Full show/ }).check({ force: true });
  await game.button('Your lists').click();
  const lists = page.getByRole('list', { name: 'Lists' }).getByRole('listitem');
  await expect(lists).toHaveText([/^Animals1 puzzle/, /^Town puzzles/]);
  await page.keyboard.press('Escape');
  await game.button('Keep it').click();
  await expect(game.button('Kept')).toBeVisible();
  await page.reload();
  await game.button('Your lists').click();
  await expect(lists).toHaveText([/^Animals \(shared\)/, /^Animals1 puzzle/, /^Town puzzles/]);
  await page.keyboard.press('Escape');
  await expect(game.button('Kept')).toBeVisible();
  await game.button('Start Game').click();
  await game.button('Play with repeats').click();
  await game.board().waitFor();
  expect(await answersAt(page, link)).toEqual(['HERON']);

  await page.goto('#/wheel');
  await game.board().waitFor();
  expect(await answersAt(page, '#/wheel')).toEqual(['OTTER']);
  expect(JSON.parse(await stored(page, 'wheel.choice'))).toMatchObject({ listId });
  expect(JSON.parse(await stored(page, 'wheel.history'))).toMatchObject({ shown });
});

const oddWords = (count) =>
  Array.from({ length: count }, (_, index) =>
    createHash('sha1')
      .update(String(index))
      .digest('base64')
      .replace(/[^a-z]/gi, '')
      .slice(0, 10),
  ).join('\n');

for (const [count, limit, links] of [
  [400, 'a QR code', 1],
  [3000, 'a link', 0],
]) {
  test(`a list too large for ${limit} says so, and offers a file`, async ({ page }) => {
    const dialog = await shareList(page, 'Long', oddWords(count));
    await expect(dialog).toContainText(`too large for ${limit}`);
    await expect(dialog.getByRole('img', { name: 'QR code' })).toHaveCount(0);
    await expect(dialog.getByLabel('Link to share')).toHaveCount(links);
    const saving = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Download a file' }).click();
    const file = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
    expect(file.puzzles).toHaveLength(count);
  });
}

test('a link that cannot be played says why, and leads on to the game', async ({ page }) => {
  for (const [address, cause] of [
    [linkTo('wheel', listOf('Birds', 'HERON')).slice(0, -12), 'cut short'],
    [`#/wheel?shared=1.${'A'.repeat(500_000)}`, 'more than 16,000 characters'],
    [linkTo('wheel', listOf('Sums', '1 + 1')), 'no puzzle that can be played'],
    [linkTo('islands', { ...ATOLL, players: 99 }), 'players'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'This link cannot be opened' })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Go to the game' }).click();
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
});

test('a scenario goes by a link, and is kept beside one of the same name', async ({ page }) => {
  const table = await TablePage.open(page, '');
  const chosen = table.scenario.locator('option:checked');
  await table.openFile('atoll.json', ATOLL);
  await expect(chosen).toHaveText('Atoll (your file)');
  await table.button('Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.goto(await page.getByLabel('Link to share').inputValue());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(chosen).toHaveText('Atoll (your file)');

  const link = linkTo('islands', { ...ATOLL, targetScore: 7 });
  await page.goto(link);
  await expect(chosen).toHaveText('Atoll (shared)');
  await table.lit('Build a settlement').first().click();
  await expect.poll(async () => (await recordAt(page, link))?.moves.length).toBe(1);
  await page.reload();
  await table.button('Keep it').click();
  await expect(table.button('Kept')).toBeVisible();
  expect((await recordAt(page, link)).moves).toHaveLength(1);

  await page.goto('#/islands');
  await expect(table.scenario.getByRole('option', { name: /^Atoll/ })).toHaveCount(2);
  expect((await recordAt(page, '#/islands')).setup.scenario.targetScore).toBe(BASE.targetScore);
  expect(JSON.parse(await stored(page, 'islands.choice'))).toEqual({ version: 1, mode: 'table' });
  await table.button('Records').click();
  await expect(page.getByRole('dialog')).toContainText('from a link');
});

for (const [game, content, word] of [
  ['wheel', listOf('Birds', 'HERON'), 'HERON'],
  ['islands', ATOLL, 'Atoll'],
]) {
  roomTest(`friends play what was shared for the ${game}`, async ({ device, server }) => {
    const host = await device();
    const { code } = await host.host(linkTo(game, content).slice('#/'.length));
    await host.button('Start the game').click();
    await host.until(() => host.view);
    expect(JSON.stringify(server.setupOf(code))).toContain(word);
  });
}
