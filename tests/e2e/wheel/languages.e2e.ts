import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../test';
import { ListsPage } from './lists-page';
import { WheelPage } from './wheel-page';

/** Playwright's own keyboard has only the keys of an American one. */
async function press(page, key: string) {
  const session = await page.context().newCDPSession(page);
  // A Polish keyboard gives its own letters with AltGr, which comes as Alt and Ctrl.
  const modifiers = 'ąćęłńóśźż'.includes(key) ? 3 : 0;
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, modifiers });
}

const byKeyboard = ({ page, answerField }: WheelPage) => ({
  spin: () => page.keyboard.press('1'),
  call: (letter) => press(page, letter.toLowerCase()),
  async solve(answer) {
    await page.keyboard.press('3');
    await expect(answerField()).toBeFocused();
    await page.keyboard.type(`${answer.toLowerCase()}\n`);
  },
  goOn: () => page.keyboard.press('Enter'),
});

/** The phone's keyboard is an English one, so the other letters come from the screen. */
const byTouch = ({ page, button, answerField }: WheelPage) => ({
  spin: () => button('Spin').tap(),
  call: (letter) => button(letter).tap(),
  async solve(answer) {
    await button('Solve').tap();
    await expect(answerField()).toBeFocused();
    const keys = page.getByRole('group', { name: 'Letters to type' });
    const own = await keys.getByRole('button').allTextContents();
    for (const character of answer) {
      await (own.includes(character)
        ? keys.getByRole('button', { name: character, exact: true }).tap()
        : page.keyboard.type(character.normalize('NFD').replace(/[^A-Z]/g, '')));
    }
    await button('Submit answer').tap();
  },
  goOn: () => button(/Next round|See the standings/).tap(),
});

for (const [name, hands, device] of [
  ['keyboard', byKeyboard, {}],
  ['touch', byTouch, { viewport: { width: 390, height: 664 }, hasTouch: true }],
]) {
  test.describe(`by ${name}`, () => {
    test.use(device);
    for (const file of ['spanish-header.txt', 'polish-1250.txt', 'russian-1251.csv']) {
      test(`${file} plays to the end against the bots`, async ({ page }) => {
        const requests = [];
        page.on('request', (request) => requests.push(request.url()));
        const game = new ListsPage(page);
        await game.open();
        await game.button('Your lists').click();
        await game.openFile(file, readFileSync(`tests/fixtures/lists/${file}`));
        await game.rows().first().waitFor();
        await game.button('Save and play').click();
        await expect.poll(async () => (await game.record()).setup.alphabet.language).not.toBe('en');
        await game.button('Start Game').click();
        await game.playToStandings(hands(game));
        await expect(game.standings()).toHaveCount(3);
        expect(await game.moves()).toContain('CALL');
        expect(requests.some((url) => /cyrillic/.test(url))).toBe(file.startsWith('russian'));
      });
    }
  });
}

test('a guess that cannot fit is not taken, and one that is wrong is read out as typed', async ({
  page,
}) => {
  const game = new WheelPage(page);
  await game.openRound('HOT AIR BALLOON');
  for (const letter of 'TRL') {
    await game.call(letter);
  }
  await game.button('Solve').click();
  await game.answerField().fill('hot water bottle');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    'That does not fit, so it costs nothing. WATER has T where the board shows R.',
  );
  await expect(game.answerField()).toHaveValue('hot water bottle');
  await expectAccessible(page);
  expect((await game.moves()).at(-1)).toBe('SOLVE');
  await game.answerField().fill('hot car balloon');
  await page.keyboard.press('Enter');
  await expect(game.root()).toContainText('“HOT CAR BALLOON”? Sorry');
});
