import type { Page } from '@playwright/test';
import { announcements, expect, test } from '../test';
import { witchPage } from './witch-page';

/** Cut to their stems, so that "pigs" is "pig" and "bathhouse" is "bath". */
const wordsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{3,}/gu)
      ?.map((word) => word.replace(/s$/, '').slice(0, 4)),
  );

/** A player who has only the keyboard, and what a screen reader says of the focus. */
function listener(page: Page) {
  const focused = page.locator(':focus');
  const press = (key: string) => page.keyboard.press(key);

  return {
    /** Turns a tile of the 3×3 board, and gives what it is said to show. */
    async turn(square: number) {
      const [row, column] = [Math.floor(square / 3), square % 3];
      const way = [...Array(row).fill('ArrowDown'), ...Array(column).fill('ArrowRight')];
      for (const key of ['ArrowUp', 'ArrowUp', 'Home', ...way]) {
        await press(key);
      }
      const place = `Row ${row + 1}, column ${column + 1}: `;
      await expect(focused).toHaveAccessibleName(`${place}face down`);
      const tile = (await focused.elementHandle())!;
      await press('Enter');
      return (await tile.getAttribute('aria-label'))!.slice(place.length);
    },

    /** Walks the names, and picks the untried one whose clue has most in common with the picture. */
    async guess(picture: string, tried: Set<string>) {
      const clues = [];
      for (
        await press('ArrowDown');
        await focused.evaluate((each) => each.matches('button'));
        await press('ArrowDown')
      ) {
        const [name, clue] = await focused.evaluate((each) => [
          each.ariaLabel ?? each.textContent,
          each.ariaDescribedByElements[0].textContent,
        ]);
        clues.push({ name, words: wordsOf(clue) });
      }
      // A word that is in several clues tells nothing.
      const isTelling = (word) => clues.filter(({ words }) => words.has(word)).length === 1;
      const telling = [...wordsOf(picture)].filter(isTelling);
      const heard = clues.map(({ name, words }) => ({
        name,
        shared: telling.filter((word) => words.has(word)).length,
      }));
      const open = heard.filter(({ name }) => !name.endsWith(', named') && !tried.has(name));
      const { name } = open.sort((one, other) => other.shared - one.shared)[0];
      for (let step = heard.findIndex((each) => each.name === name); step >= 0; step -= 1) {
        await press('ArrowDown');
      }
      await press('Enter');
      tried.add(name);
      return name;
    },
  };
}

test('the game is won by keyboard, on nothing but what a screen reader is told', async ({
  page,
}) => {
  const game = witchPage(page);
  const player = listener(page);
  const said = announcements(page).locator('> *').last();
  await game.open();
  await page.getByRole('button', { name: 'EASY' }).press('Enter');
  await expect(game.board.getByRole('button')).toHaveCount(9);
  while ((await game.board.locator(':focus').count()) === 0) {
    await page.keyboard.press('Tab');
  }

  const seen = new Map<string, number[]>();
  let wrongNames = 0;
  async function settle(picture: string) {
    const [one, other] = seen.get(picture)!;
    const tried = new Set<string>();
    for (;;) {
      const name = await player.guess(picture, tried);
      await expect(said).toContainText(name);
      if ((await said.textContent())!.includes('Yes')) {
        return;
      }
      wrongNames += 1;
      await game.expectState('flip.first');
      await player.turn(one);
      await player.turn(other);
    }
  }

  let held: string | undefined;
  for (let square = 0; square < 9; square += 1) {
    const picture = await player.turn(square);
    if (picture === 'Bonus') {
      held = undefined;
      await game.expectState('flip.first');
      continue;
    }
    const [twin] = seen.get(picture) ?? [];
    seen.set(picture, twin === undefined ? [square] : [twin, square]);
    if (held !== undefined && held !== picture) {
      await expect(said).toContainText('No match');
      await game.expectState('flip.first');
      if (twin !== undefined) {
        await player.turn(square);
      }
    }
    if (twin !== undefined) {
      if (held !== picture) {
        await player.turn(twin);
      }
      await settle(picture);
    }
    held = held === undefined && twin === undefined ? picture : undefined;
  }
  await expect(page.getByRole('dialog', { name: 'You named them all!' })).toBeVisible();
  // Blind guesses among six names would go wrong about seven times.
  expect(wrongNames).toBeLessThanOrEqual(2);
});
