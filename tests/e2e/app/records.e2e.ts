import { savedJson, savedText } from '../../support/saved';
import { expect, expectAccessible, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { recordsPage } from './records-page';

async function witchWithOnePair(page) {
  const game = witchPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  await game.expectState('flip.first');
  return game;
}

test('home offers Continue until a game is over', async ({ page }) => {
  const home = () => page.getByRole('link', { name: 'Statecade home' }).click();
  const onward = page.getByRole('link', { name: 'Continue' });
  const game = witchPage(page);
  await game.open();
  await game.chooseLevel('EASY');
  await game.finish(0);
  await home();
  await expect(page.getByRole('article').filter({ has: onward })).toContainText(/Witch.*3 moves/);
  await expectAccessible(page);
  await onward.click();
  await expect(game.scores).toContainText(['120']);
  for (const pair of [1, 2, 3]) {
    await game.finish(pair);
  }
  await game.expectState('won');
  await home();
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(onward).toHaveCount(0);
});

test('a record is downloaded, and played on from beside the game that it came from', async ({
  page,
}) => {
  const game = await witchWithOnePair(page);
  const records = recordsPage(page);
  await records.show();
  const text = await records.downloadedBy(records.action(/This game/, 'Download'));
  await page.keyboard.press('Escape');
  await game.finish(1);

  await records.open(text);
  await records.press('Play on from its last move');
  await expect(game.scores).toContainText(['120']);
  await game.finish(2);
  await expect.poll(async () => (await game.record()).moves).toHaveLength(6);
  await records.show();
  await expect(page.getByRole('listitem').filter({ hasText: '6 moves' })).toHaveCount(2);
});

test('a record of another deal or game goes on in that game’s usual save', async ({ page }) => {
  const game = await witchWithOnePair(page);
  const records = recordsPage(page);
  for (const [id, state] of [
    ['witch', 'flip.second'],
    ['islands', 'play turn choosing.acting'],
  ]) {
    await records.open(savedText(`records/${id}-mid.json`));
    await records.press('Play on from its last move');
    await records.expectState(state);
    const { moves } = savedJson(`records/${id}-mid.json`);
    expect((await savedRecord(page, id)).moves).toMatchObject(moves);
  }
  expect((await game.record()).moves).toHaveLength(3);
});

test('if the dialog cannot be fetched, a notice says so and the game goes on', async ({ page }) => {
  const game = await witchWithOnePair(page);
  await page.route('**/assets/Records-*.js', (route) => route.abort());
  await recordsPage(page).show();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(game.scores).toContainText(['120']);
});

test('a replay plays, steps and ends, and changes nothing that is saved', async ({ page }) => {
  const game = await witchWithOnePair(page);
  const records = recordsPage(page);
  const before = await records.storedMoves();
  await records.open(savedText('records/witch-finished.json'));
  await records.press('Watch the replay');
  await expect(records.bar).toContainText(/Move [1-9]\d? of 12/);
  await records.seek(2);
  await records.expectState('identify.asking');
  await game.names.getByRole('button').first().click();
  await expect(records.bar).toContainText('This is a replay');
  await records.press('Previous move');
  await records.expectState('flip.second');
  await expectAccessible(page);
  await records.seek(11);
  await records.press('Play');
  await records.expectState('won');
  await expect(records.bar.getByRole('button', { name: 'Again' })).toBeVisible();

  await records.press('Close the replay');
  await expect(page.getByRole('button', { name: 'Records' })).toBeFocused();
  await expect(game.scores).toContainText(['120']);
  expect(await records.storedMoves()).toEqual(before);
  await game.finish(1);
  await game.expectState('flip.first');
});

test('the other games are watched to their ends, and closing leads back home', async ({ page }) => {
  // On a phone a game's results fill the screen, and must still leave the bar in reach.
  await page.setViewportSize({ width: 390, height: 844 });
  await new WheelPage(page).open({ address: './' });
  const records = recordsPage(page);
  for (const [name, moves, end] of [
    ['wheel-full-show', 173, 'GameEnd'],
    ['islands-finished', 244, 'play won'],
  ] as const) {
    await records.open(savedText(`records/${name}.json`));
    await records.press('Watch the replay');
    await expect(records.bar).toContainText(`of ${moves}`);
    await records.seek(moves - 1);
    await records.press('Play');
    await records.expectState(end);
    await records.bar.getByRole('button', { name: 'Close the replay' }).click({ trial: true });
    await records.bar.getByRole('slider').press('Escape');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statecade');
  }
});

test('each kind of bad record is refused by its cause, and the game goes on', async ({ page }) => {
  const text = savedText('records/witch-finished.json');
  const record = JSON.parse(text);
  const edited = (changes) => JSON.stringify({ ...record, ...changes });
  const game = await witchWithOnePair(page);
  const records = recordsPage(page);
  const before = await records.storedMoves();
  await records.show();
  for (const [bad, cause] of [
    [text.slice(0, -40), 'it seems to be cut short'],
    [edited({ moves: record.moves.with(1, record.moves[0]) }), 'moves[1]: FLIP is illegal here'],
    [edited({ version: 3 }), 'saved by a newer Statecade'],
    [edited({ game: 'chess' }), 'there is no such game'],
    [savedText('puzzles.json'), 'it is not a Statecade record'],
    [text.padEnd(20 * 2 ** 20 + 1), 'the limit is 20 MB'],
  ]) {
    await records.choose(bad, 'bad.json');
    await expect(page.getByRole('alert')).toContainText('bad.json');
    await expect(page.getByRole('alert')).toContainText(cause);
    await records.press('Back to the records');
  }
  await page.keyboard.press('Escape');
  expect(await records.storedMoves()).toEqual(before);
  await game.finish(1);
  await expect(game.scores).toContainText(['240']);
});
