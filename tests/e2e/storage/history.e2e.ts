import { createRandom } from '../../../machines/kit';
import { readItems } from '../../support/device';
import { recordsPage } from '../app/records-page';
import { ListsPage } from '../wheel/lists-page';
import { preferTable } from '../islands/table-page';
import { expect, expectAccessible, QUICK, savedRecord, test, useSettings } from '../test';
import { button } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';
import { devicePage } from './device-page';

test('a new game leaves the last in the history, to be watched, continued or deleted', async ({
  page,
}) => {
  const [game, device, records] = [witchPage(page), devicePage(page), recordsPage(page)];
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  await game.open();
  await game.finish(0);
  await button(page, 'EASY').click();
  await expect(page.getByRole('dialog')).toContainText('stays under Records');
  await button(page, 'New game').click();
  await expect(button(page, 'EASY')).toHaveAttribute('aria-current', 'true');
  for (const pair of [0, 1, 2, 3]) {
    await game.finish(pair);
  }
  await button(page, 'Play again').click();
  await game.expectState('flip.first');
  expect(await page.evaluate('hasAsked')).toBe(true);

  await device.openTab('History');
  await expect(device.rows).toContainText([
    /EASY +Player 1 finished with 480 points .*20\d\d.*Finished/,
    /MEDIUM.*In progress: 3 moves/,
  ]);
  await expectAccessible(page);
  await records.action(/MEDIUM/, 'Continue').click();
  await expect(game.scores).toContainText(['120']);
  await page.reload();
  await game.finish(1);
  await device.openTab('History');
  await expect(device.rows).toContainText([/MEDIUM This game.*6 moves/, /EASY/]);
  await records.action(/EASY/, 'Delete').click();
  await records.press('Delete');
  await expect(device.rows).toHaveCount(1);
});

test('the first release’s games are listed with their results, and tallied by name', async ({
  page,
}) => {
  const device = devicePage(page);
  await device.asOfFirstRelease();
  await page.goto('./');
  await device.openTab('History');
  await expect(device.rows.filter({ hasText: 'Finished' })).toContainText([
    'Rocco won with $6,000, against You and Maple',
  ]);
  await page.getByRole('tab', { name: 'Tallies' }).click();
  await expect(page.getByRole('table', { name: 'Wheel Of Town' }).getByRole('row')).toHaveText([
    'PlayerPlayedWonBest',
    'You20$2,400',
    'All games20$2,400',
  ]);
  await expectAccessible(page);
});

test('of 5,000 games a page is drawn, and a search reaches all', async ({ page }) => {
  const device = devicePage(page);
  await page.goto('./');
  await device.openTab('History');
  await page.evaluate(async () => {
    const opening = indexedDB.open('statecade');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('items', 'readwrite');
    for (let number = 1; number <= 5000; number += 1) {
      const players = [{ name: `Guest ${number}!`, isBot: false, score: number, hasWon: true }];
      const facts = { title: '', players, isAssisted: false };
      const value = {
        game: 'witch',
        query: '',
        savedAt: number,
        moveCount: 9,
        playTime: 9,
        isFinished: true,
        facts,
      };
      transaction
        .objectStore('items')
        .put({ kind: 'games', id: `${number}`, version: 1, revision: '', value });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await device.openTab('History');
  await expect(device.rows).toHaveCount(40);
  await button(page, 'Show 40 older games').click();
  await expect(device.rows.last()).toContainText('Guest 4921!');
  await page.getByRole('textbox', { name: 'Search' }).fill('guest 1234!');
  await expect(device.rows).toContainText(['1234 points']);
});

for (const seed of [1, 2, 3]) {
  test(`any run of play, edits, reloads, Back and a second tab ends with everything present (seed ${seed})`, async ({
    context,
  }) => {
    const random = createRandom(seed);
    const tabs = [await context.newPage(), await context.newPage()];
    /** Each is the deal and the moves that some tab has shown. */
    const games = [];
    const puzzles = [];
    for (const tab of tabs) {
      tab.on('dialog', (question) => question.accept());
      await useSettings(tab, QUICK);
      await preferTable(tab);
      await tab.goto('./');
      await tab.goto('./#/islands');
    }

    const steps = {
      async play(page) {
        await page.goto('./#/islands');
        const fog = page.getByRole('button', { name: /^Fog at/ });
        const question = page.getByRole('dialog', { name: /elsewhere/ });
        await fog.first().waitFor({ state: 'attached' });
        if (await question.isVisible()) {
          await question.getByRole('button').nth(random.int(0, 1)).click();
          await page.reload();
        }
        const root = page.locator('[data-step]');
        const before = Number(await root.getAttribute('data-step'));
        await button(page, 'Roll').click();
        await expect(root).toHaveAttribute('data-step', String(before + 1));
        games.push(await savedRecord(page, 'islands'));
      },
      async newGame(page) {
        await steps.play(page);
        await button(page, 'New board').click();
        await button(page, 'Deal a new board').click();
        await expect(page.locator('[data-step]')).toHaveAttribute('data-step', '0');
      },
      async edit(page) {
        const lists = new ListsPage(page);
        await page.goto('./');
        await lists.open({ address: '#/wheel' });
        await lists.button('Your lists').click();
        await page.getByRole('list', { name: 'Lists' }).waitFor();
        await page
          .getByRole('button', { name: /^(Edit |Go on with |Type them)/ })
          .last()
          .click();
        puzzles.push(`WORD ${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[puzzles.length]}`);
        await page.getByRole('textbox', { name: 'Paste puzzles' }).fill(puzzles.at(-1));
        await expect
          .poll(async () => JSON.stringify(await page.evaluate(readItems)))
          .toContain(puzzles.at(-1));
      },
      async save(page) {
        if (await button(page, 'Save and play').isVisible()) {
          await button(page, 'Save and play').click();
          await expect(page.getByRole('dialog')).toHaveCount(0);
        }
      },
      reload: (page) => page.reload(),
      async back(page) {
        await page.goBack();
        return page.url().startsWith('http') || page.goto('./');
      },
    };
    const names = [
      'play',
      'play',
      'play',
      'newGame',
      'edit',
      'edit',
      'save',
      'save',
      'reload',
      'back',
    ];
    for (let count = 0; count < 20; count += 1) {
      const [name, tab] = [random.pick(names), random.int(0, 1)];
      await test.step(`${name} in tab ${tab + 1}`, () => steps[name](tabs[tab]));
    }

    await tabs[1].close();
    await tabs[0].goto('icon.svg');
    await tabs[0].goto('./');
    await devicePage(tabs[0]).openTab('History');
    const items = await tabs[0].evaluate(readItems);
    const stored = items
      .filter(({ kind }) => kind === 'records')
      .map(({ value }) => JSON.parse(value));
    const isIn = (record, { seed, moves }) =>
      record.seed === seed &&
      JSON.stringify(record.moves.slice(0, moves.length)) === JSON.stringify(moves);
    expect(games.filter((game) => !stored.some((record) => isIn(record, game)))).toEqual([]);
    expect(puzzles.filter((puzzle) => !JSON.stringify(items).includes(puzzle))).toEqual([]);
    expect(Math.min(games.length, puzzles.length)).toBeGreaterThan(1);
  });
}
