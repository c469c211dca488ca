/* The page's timers are held, so each test says how much time passes. */
import { holdTime, passTime } from '../../model/harness/held-time';
import { savedJson } from '../../support/saved';
import { expect, expectAccessible, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { button } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';

const HOUR = 3_600_000;

const setHidden = (page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const opening = (name: string) => [
  (page) => button(page, name).click(),
  (page) => page.keyboard.press('Escape'),
];

for (const [name, [leave, comeBack]] of Object.entries({
  'behind Pause': opening('Pause the game'),
  'behind Settings': opening('Settings'),
  'behind How to play': opening('How to play'),
  'in a hidden tab': [(page) => setHidden(page, true), (page) => setHidden(page, false)],
})) {
  test(`a toss-up waits ${name}`, async ({ page }) => {
    const game = new WheelPage(page);
    await holdTime(page);
    await game.openSaved(
      { ...savedJson('records/wheel-full-show.json').setup, seats: [{ name: 'You' }] },
      [{ type: 'START' }],
      10_000,
    );
    // The first cell was due when the game was saved.
    await expect.poll(game.moves).toEqual(['START', 'TURN_CELL']);
    await leave(page);
    await passTime(page, HOUR);
    await comeBack(page);
    expect(await game.moves()).toHaveLength(2);
    await passTime(page, 3000);
    await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(2);
  });
}

test('Pause hides the game, and a witch game’s time counts play only', async ({ page }) => {
  const game = witchPage(page);
  await holdTime(page);
  await game.open();
  await game.expectState('flip.first');
  await passTime(page, 5000);
  await button(page, 'Pause the game').click();
  await expect(button(page, 'Resume')).toBeFocused();
  await expectAccessible(page);
  await passTime(page, HOUR);
  await button(page, 'Resume').click();
  await game.tile(0).click();
  // Left open and untouched, it counts a minute of thought, and no more.
  await passTime(page, HOUR);
  await game.tile(1).click();
  await expect
    .poll(async () => (await game.record()).moves.map(({ at }) => at))
    .toEqual([5000, 65_000]);
});

test('after Pause, typing goes on where it was', async ({ page }) => {
  const setup = { ...savedJson('records/wheel-mid.json').setup, seats: [{ name: 'You' }] };
  await new WheelPage(page).openSaved(setup, [{ type: 'START' }], 10_000);
  await button(page, 'Solve').click();
  const answer = page.getByRole('textbox', { name: 'Your answer' });
  await answer.pressSequentially('HELLO');
  await button(page, 'Pause the game').click();
  await button(page, 'Resume').click();
  await expect(answer).toBeFocused();
  await page.keyboard.type(' THERE');
  await expect(answer).toHaveValue('HELLO THERE');
});
