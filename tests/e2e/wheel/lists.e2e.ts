import { readFileSync } from 'node:fs';
import { wipeDevice } from '../../support/device';
import { expect, expectAccessible, test } from '../test';
import { ListsPage } from './lists-page';

test('a list is pasted, played, and played on in order after a reload', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.paste('A kite\tToys\nA ball\tToys\nA drum\tToys\nA sled\tToys\n');
  await expect(game.preview()).toHaveText('AKITE');
  await page.getByRole('radio', { name: 'In order' }).check();
  await game.save('A KITE', 'A BALL', 'A DRUM');
  await page.reload();
  await expect(game.root()).toContainText('My puzzles');
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  await game.button('Solve').click();
  await game.answerField().fill('a kite');
  await page.keyboard.press('Enter');
  await expect(game.board()).toHaveText('AKITE');
  await page.reload();
  await game.reach('RoundEnd|Ending');
  await game.skipTo('RoundEnd');
  await game.button('Next round').click();
  await game.button('New game').click();
  await game.dialog().getByRole('button', { name: 'New game' }).click();
  await game.button('Start Game').waitFor();
  await expect.poll(game.dealt).toEqual(['A DRUM', 'A SLED', 'A KITE']);
  await game.button('Start Game').click();
  await expect(game.dialog()).toContainText('It has only 2 new puzzles left');
  await game.button('Play with repeats').click();
  await game.reach('TurnHuman');
});

test('a file’s columns are swapped and its bad rows mended, and markup stays text', async ({
  page,
}) => {
  const game = await ListsPage.visit(page);
  await game.button('Your lists').click();
  await game.field('Paste puzzles').waitFor();
  await expectAccessible(page);
  await game.openFile('Zoo.csv', 'Cats;Snow leopard\nBirds;1234\n\n<i>Fish</i>;Manta ray');
  await expect(game.rows()).toHaveText([/CATS/, /BIRDS/]);
  await game.button('Swap the columns').click();
  await expect(game.rows()).toHaveText([/SNOW LEOPARD.*CATS/, /MANTA RAY<I>FISH<\/I>/]);
  await expect(game.rows('Skipped rows')).toHaveText([/Line 2.*no letter/]);
  await expectAccessible(page);
  await game.rows('Skipped rows').click();
  await game.field('Puzzle').fill('Barn owl');
  await page.keyboard.press('Enter');
  await expect(game.rows('Skipped rows')).toHaveCount(0);
  await game.rows().first().click();
  await page.getByRole('switch', { name: 'Hide the answers' }).check();
  await expect(game.dialog()).not.toContainText(/LEOPARD/i);
  await game.save('SNOW LEOPARD', 'BARN OWL', 'MANTA RAY');
  await expect(game.root()).toContainText('Zoo');
});

test('a typed list is edited, exported, deleted and read back', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.button('Your lists').click();
  await game.button('Type them one by one').click();
  await expect(game.field('Puzzle')).toBeFocused();
  await page.keyboard.type('A kite\nA ball\nA drum');
  await game.field('Name of the list').fill('<b>Toys');
  await game.save('A KITE', 'A BALL', 'A DRUM');
  await game.button('Your lists').click();
  await game.button('Edit <b>Toys').click();
  await game.button('Leave out').click();
  await game.button('Remove').click();
  await game.save('A BALL', 'A DRUM');

  await game.button('Your lists').click();
  const download = page.waitForEvent('download');
  await game.button('Export <b>Toys').click();
  const exported = readFileSync(await (await download).path());
  await game.button('Delete <b>Toys').click();
  await game.button('Delete').click();
  await expect(game.button('Edit <b>Toys')).toHaveCount(0);
  await expect.poll(game.dealt).toHaveLength(3);
  await game.openFile('copy.json', exported);
  await expect(game.rows()).toHaveText([/A BALL/, /A DRUM/]);
  await expect(game.field('Name of the list')).toHaveValue('<b>Toys');
});

test('bad files and full storage are named, and leave the saved list alone', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.paste('A kite');
  await game.save('A KITE');
  await game.button('Your lists').click();
  await game.button('Edit My puzzles').click();
  for (const [content, cause] of [
    ['PK\x03\x04', 'save it as .xlsx or CSV'],
    ['', 'it is empty'],
    ['123', 'no puzzle that can be played'],
  ]) {
    await game.openFile('bad', content);
    await expect(game.dialog().getByRole('alert')).toContainText(cause);
  }
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await game.field('Puzzle').fill('A ball');
  await game.button('Save and play').click();
  await expect(game.dialog().getByRole('alert')).toContainText('storage is full');
  await game.button('Lists').click();
  await game.button('Discard').click();
  await game.button('Edit My puzzles').click();
  await expect(game.rows()).toHaveText([/A KITE/]);
});

test('a list that has gone gives way to the shipped puzzles', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.paste('A kite');
  await game.save('A KITE');
  const choice = await page.evaluate(() => localStorage.getItem('statecade.wheel.choice'));
  await page.goto('icon.svg');
  await page.evaluate(wipeDevice);
  await page.evaluate((text) => localStorage.setItem('statecade.wheel.choice', text), choice);
  await page.goto('./#/wheel');
  await expect(page.getByText('is no longer on this device').first()).toBeVisible();
  await expect.poll(game.dealt).toHaveLength(3);
});

test('answers are hidden at first, and every line and doubt can be changed in one click', async ({
  page,
}) => {
  const game = await ListsPage.visit(page, { areAnswersHidden: true });
  await game.paste('Week 3\n\nthe owl\tel búho\nthe oak\tel roble\nthe owl\tla lechuza');
  await expect(game.dialog().getByRole('status').first()).toHaveText('3 puzzles, 1 passed over');
  await expect(game.dialog()).not.toContainText(/búho|roble|lechuza/i);
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Hide the answers' }).uncheck();
  await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue('es');

  await game.paste('Solution\nSolute\nSolvent');
  await game.button('No, line 1 is a header').click();
  await expect(game.rows('Passed over')).toHaveText([/Week 3/, /SolutionA header/]);
  await game.rows('Passed over').last().locator('[data-label="Use"]').click();
  await game.rows().first().locator('[data-label="Leave out"]').click();
  await expect(game.rows('Passed over')).toHaveText([/Week 3/, /el búhoLeft out/]);
  await expect(game.dialog().getByRole('status').first()).toHaveText('5 puzzles, 2 passed over');
});

test('a workbook opens, and a wrong encoding or alphabet can be put right', async ({ page }) => {
  const game = await ListsPage.visit(page);
  await game.button('Your lists').click();
  await game.openFile('week.xlsx', readFileSync('tests/fixtures/lists/workbook.xlsx'));
  await expect(game.rows()).toHaveText([/APPLE PIE/, /ROUTE 661926/, /HOT AIR/]);
  await game.openFile('dansk.txt', Buffer.from('bl\x8cb\xber', 'latin1'));
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('macintosh');
  await expect(game.rows().last()).toContainText('BLÅBAER');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Type an alphabet…');
  await game.field('Letters, in order').fill('abcdefghijklmnopqrstuvwxyzæøå');
  await game.field('Vowels, which are bought').fill('a e i o u y æ ø å');
  await expectAccessible(page);
  await game.button('Use this alphabet').click();
  await expect(game.rows().last()).toContainText('BLÅBÆR');
  await game.button('Save and play').click();
  await game.button('Start Game').click();
  await expect(game.button('Æ, vowel')).toBeVisible();
});

test('closing the lists leaves the chosen one in play, and typed lines are saved with it', async ({
  page,
}) => {
  const game = await ListsPage.visit(page);
  await game.paste('A kite');
  await game.field('Paste puzzles').fill('A ball, Toys\nA drum, Toys');
  await game.save('A KITE', 'A BALL', 'A DRUM');
  await game.button('Your lists').click();
  await game.button('Edit My puzzles').waitFor();
  await page.keyboard.press('Escape');
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  expect((await game.dealt()).sort()).toEqual(['A BALL', 'A DRUM', 'A KITE']);
});
