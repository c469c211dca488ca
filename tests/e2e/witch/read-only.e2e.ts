import type { Page } from '@playwright/test';
import { READ_ONLY } from '../../../machines/kit';
import { savedJson } from '../../support/saved';
import { recordsPage } from '../app/records-page';
import { inspectorPage } from '../inspector/inspector-page';
import { announcements, expect, test } from '../test';
import { button } from './maker-page';
import { witchPage } from './witch-page';

const NEW_GAME_BUTTONS = ['EASY', '2 players', 'Themes'];

const winDialog = (page: Page) => page.getByRole('dialog', { name: /named them all|won!/ });
const storedBests = (page: Page) =>
  page.evaluate(() => localStorage.getItem('statecade.witch.bests'));

async function openOnEasy(page: Page) {
  const game = witchPage(page);
  await game.open();
  await game.chooseLevel('EASY');
  return game;
}

async function finish(page: Page, pairs = [0, 1, 2, 3]) {
  for (const pair of pairs) {
    await witchPage(page).finish(pair);
  }
}

async function expectNoBestClaimed(page: Page) {
  await expect(winDialog(page)).toContainText('480');
  await expect(winDialog(page)).not.toContainText(/best/i);
}

async function watch(page: Page, record: { moves: unknown[] }) {
  const records = recordsPage(page);
  await records.open(JSON.stringify(record));
  await records.press('Watch the replay');
  await records.bar.waitFor();
  await records.seek(record.moves.length);
}

/** Presses each button as a player would, although it looks out of use. */
async function expectAllRefused(page: Page, labels: string[]) {
  for (const label of labels) {
    await expect(button(page, label)).toBeDisabled();
    await expect(button(page, label)).toHaveAttribute('title', READ_ONLY);
    await button(page, label).click({ force: true });
  }
  await expect(announcements(page)).toContainText(READ_ONLY);
}

async function rewindToStart(page: Page) {
  const inspector = inspectorPage(page);
  await inspector.panel.getByRole('slider').first().press('Home');
  await expect(inspector.status).toContainText('Rewound');
}

test.describe('no solo best is stored or claimed', () => {
  test('with two players', async ({ page }) => {
    const game = await openOnEasy(page);
    await button(page, '2 players').click();
    await expect(game.scores).toHaveCount(2);
    await finish(page);
    await expectNoBestClaimed(page);
    expect(await storedBests(page)).toBeNull();
  });

  for (const [help, getHelp] of Object.entries({
    'a look at the secrets': (page) => page.getByRole('switch', { name: 'Show secrets' }).check(),
    async 'going back to the start'(page) {
      await witchPage(page).tile(0).click();
      await rewindToStart(page);
      await button(page, 'Play on from here').click();
      await button(page, 'Play on').click();
    },
  })) {
    test(`after ${help}`, async ({ page }) => {
      await openOnEasy(page);
      await inspectorPage(page).open();
      await getHelp(page);
      await button(page, 'Inspect').click();
      await finish(page);
      await expectNoBestClaimed(page);
    });
  }

  test('when it goes on from a file', async ({ page }) => {
    const record = savedJson('records/witch-finished.json');
    await witchPage(page).open();
    await recordsPage(page).open(JSON.stringify({ ...record, moves: record.moves.slice(0, -1) }));
    await button(page, 'Play on from its last move').click();
    await witchPage(page).name(record.setup.names[record.moves.at(-1).move.name].name).click();
    await expectNoBestClaimed(page);
  });

  test('after one move from the inspector, even across a reload', async ({ page }) => {
    const game = await openOnEasy(page);
    const inspector = inspectorPage(page);
    const { squares, name } = await game.pair(0);
    await inspector.open();
    await inspector.tab('Send');
    await inspector.type(JSON.stringify({ type: 'FLIP', square: squares[0] }));
    await game.expectState('flip.second');
    await page.reload();
    await game.tile(squares[1]).click();
    await game.name(name).click();
    await finish(page, [1, 2, 3]);
    await expectNoBestClaimed(page);
    expect(await storedBests(page)).toBeNull();
  });

  test('in a replay, even of the game that set the best', async ({ page }) => {
    const game = await openOnEasy(page);
    await finish(page);
    await expect(winDialog(page)).toContainText('New best on EASY');
    const record = await game.record();
    await watch(page, record);
    await expectNoBestClaimed(page);

    await page.goto('#/');
    await page.evaluate(() => localStorage.removeItem('statecade.witch.bests'));
    await page.reload();
    await watch(page, record);
    await expectNoBestClaimed(page);
    expect(await storedBests(page)).toBeNull();
  });

  test('in the rewound past', async ({ page }) => {
    await openOnEasy(page);
    await finish(page);
    await expect(winDialog(page)).toContainText('New best on EASY');
    const inspector = inspectorPage(page);
    await inspector.open();
    // A refusal after the win gives the log an entry from which to go back to it.
    await inspector.tab('Send');
    await inspector.type('{"type":"FLIP","square":0}');
    await page.evaluate(() => localStorage.removeItem('statecade.witch.bests'));
    await inspector.tab('Timeline');
    await inspector.events.nth(-2).click();
    await expect(inspector.status).toContainText('Rewound');
    await expectNoBestClaimed(page);
    await expectAllRefused(page, ['Play again', ...NEW_GAME_BUTTONS]);
    expect(await storedBests(page)).toBeNull();
  });
});

test('in a replay, a level starts nothing, and the clues switch without being remembered', async ({
  page,
}) => {
  const game = witchPage(page);
  const records = recordsPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  await watch(page, await game.record());
  const stored = [await records.storage(), await records.storedMoves()];

  await expectAllRefused(page, NEW_GAME_BUTTONS);
  await page.getByRole('switch', { name: 'Clues' }).click();
  await expect(page.getByRole('button', { name: /^Clue for/ })).toHaveCount(0);
  await expect(records.bar).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(game.board.getByRole('button')).toHaveCount(16);
  expect([await records.storage(), await records.storedMoves()]).toEqual(stored);
});

test('rewound to the start, a level, the players and the themes leave the save as it was', async ({
  page,
}) => {
  const game = witchPage(page);
  const inspector = inspectorPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  const { setup, moves } = await game.record();
  await inspector.open();
  await rewindToStart(page);
  await expect(game.faceUp).toHaveCount(0);

  await expectAllRefused(page, NEW_GAME_BUTTONS);
  await game.tile(0).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await inspector.button('Present').click();
  await expect(game.faceUp).toHaveCount(2);
  await page.reload();
  await expect(game.faceUp).toHaveCount(2);
  expect(await game.record()).toMatchObject({ setup, moves });
});
