import type { Page } from '@playwright/test';
import { expect, QUICK, savedRecord, useSettings } from '../test';

export function witchPage(page: Page) {
  const board = page.getByRole('grid', { name: 'Board' });
  const names = page.getByRole('list', { name: 'Names' });
  const record = () => savedRecord(page, 'witch.seed-7');
  const setup = async () => {
    await board.waitFor();
    return (await record()).setup;
  };
  const tile = (square: number) => board.getByRole('button').nth(square);
  const name = (text: string) => names.getByRole('button', { name: text, exact: true });

  /** Where a pair was dealt, and who it is. */
  async function pair(number: number) {
    const { tiles, pairs, names } = await setup();
    const squares = [tiles.indexOf(number), tiles.lastIndexOf(number)];
    return { ...pairs[number], ...names[pairs[number].name], squares };
  }

  async function find(number: number) {
    const found = await pair(number);
    await tile(found.squares[0]).click();
    await tile(found.squares[1]).click();
    return found;
  }

  return {
    board,
    names,
    record,
    setup,
    tile,
    name,
    pair,
    find,
    container: page.getByRole('region', { name: "Who's That Witch?" }),
    faceUp: board.getByRole('button', { name: /: (?!face down)/ }),
    status: page.getByRole('status', { name: 'What to do' }),
    scores: page.getByRole('list', { name: 'Scores', exact: true }).getByRole('listitem'),
    description: page.getByRole('note', { name: 'Description' }),
    field: page.getByRole('textbox', { name: 'Type to narrow the names' }),
    finish: async (number: number) => name((await find(number)).name).click(),
    expectState: (state: string) =>
      expect(page.locator('main [data-state]').last()).toHaveAttribute('data-state', state),

    async open(settings: object = QUICK) {
      await useSettings(page, settings);
      await page.goto('#/witch?seed=7');
    },

    async chooseLevel(label: string) {
      const button = page.getByRole('button', { name: label });
      await button.click();
      await expect(button).toHaveAttribute('aria-current', 'true');
    },
  };
}
