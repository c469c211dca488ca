import { expect, expectAccessible, test } from '../test';
import { ListsPage } from './lists-page';

const LIST = ['Volcano', 'Glacier', 'Estuary', 'Plateau', 'Monsoon', 'Tundra', 'Canyon']
  .map((word) => `${word}\tGeography`)
  .join('\n');

async function openClassroom(page) {
  const game = await ListsPage.visit(page);
  await game.paste(LIST);
  await game.button('Save and play').click();
  await page.getByRole('switch', { name: 'Classroom' }).check();
  await expect(page.getByRole('list', { name: 'Starring' })).toContainText('Owls');
  return game;
}

const deskOf = (page) => page.getByRole('region', { name: 'Host’s desk' });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

test('a class plays a pasted list for points, and the host judges, mends a slip and prints', async ({
  page,
}) => {
  const game = await openClassroom(page);
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  const { rounds, spares } = (await game.record('wheel')).setup;
  expect(rounds).toHaveLength(5);
  expect(rounds[0].wedges.every(({ kind }) => kind === 'cash')).toBe(true);

  await game.button('Solve').click();
  await expect(game.controls()).toContainText('Lions’ turn: say the answer aloud.');
  await expect(game.answerField()).toHaveCount(0);
  await press(game.controls(), 'Wrong');
  await expect(game.controls()).toContainText('Dolphins’ turn: spin');

  await game.button('Host’s desk').click();
  const desk = deskOf(page);
  await expectAccessible(page);
  await press(desk, 'Undo');
  await expect(game.controls()).toContainText('Lions’ turn: say the answer aloud.');
  await press(desk, 'Redo');
  await expect(game.controls()).toContainText('Dolphins’ turn');
  await press(desk, 'Owls: give the turn');
  await press(desk, 'Right');
  await game.skipTo('RoundEnd');
  await expect(page.getByRole('heading', { name: 'Owls won round 1!' })).toBeVisible();
  await press(desk, 'Give 10 to Foxes');
  await game.button('Next round').click();

  await game.reach('TurnHuman');
  await press(desk, 'Replace');
  await expect
    .poll(async () => (await game.record('wheel')).moves.at(-1).move.type)
    .toBe('REPLACE_PUZZLE');
  await game.reach('TurnHuman');
  await press(desk, 'Skip puzzle');
  await game.skipTo('RoundEnd');
  await expect(game.board()).toHaveText(spares[0].answer);
  await press(desk, 'End early');
  await game.button('End it').click();
  await game.reach('GameEnd');
  await expect(page.locator('main')).not.toContainText('$');

  // The record replays to the same end.
  await expect
    .poll(async () => (await game.record('wheel')).moves.at(-1).move.type)
    .toBe('END_EARLY');
  await page.reload();
  await expect(game.standings().nth(1)).toContainText('Foxes');
  await game.button('Summary').click();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('main')).toBeHidden();
  await expect(page.getByRole('table', { name: 'Solved' })).toContainText(
    `${rounds[0].puzzle.answer}GEOGRAPHYOwls`,
  );
  await expect(page.getByRole('table', { name: 'Missed' })).toContainText(spares[0].answer);
  await expect(page.getByRole('table', { name: 'Scores' })).toContainText('Foxes10 points');
});

test('a presenter’s window has the answer and the desk, and the page never has the answer', async ({
  page,
  context,
}) => {
  const game = await openClassroom(page);
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  const [answer] = await game.dealt();
  await game.button('Host’s desk').click();
  const opening = context.waitForEvent('page');
  await game.button('Presenter’s window').click();
  const presenter = await opening;

  await expect(presenter.getByRole('list', { name: 'Seats and scores' })).toContainText('Lions');
  await expect(presenter.locator('body')).not.toContainText(answer);
  await presenter.getByRole('switch', { name: 'Show me the answers' }).check();
  await expect(presenter.getByText(answer)).toBeVisible();
  await expectAccessible(presenter);
  expect(await page.content()).not.toContain(answer);

  await press(presenter, 'Pause');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.reload();
  // The window has found the new page once it knows that the pause is over.
  await expect(presenter.getByRole('button', { name: 'Pause' })).toBeVisible();
  await press(presenter, 'Right');
  await expect(game.board()).toHaveText(answer);
});

test('the host chooses the rounds, the wedges and eight teams with their colours', async ({
  page,
}) => {
  const game = await openClassroom(page);
  await game.button('Rules').click();
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('The whole list');
  await game.field('Amounts on the wedges').fill('1, 2, five');
  await expect(page.getByRole('alert')).toContainText('“five” is not a whole number');
  await game.field('Amounts on the wedges').fill('1, 2, 5');
  await game.field('Prizes, one to a line').fill('<b>A sticker');
  await expect(page.getByRole('list', { name: 'The wedges' })).toContainText('<b>A sticker');
  await expectAccessible(page);
  await game.button('Done').click();

  await game.button('Players').click();
  for (const name of ['Bees', 'Ants', 'Elks', 'Emus']) {
    await game.button('Add a person').press('Enter');
    await page.keyboard.type(name);
  }
  await expect(game.button('Add a person')).toBeDisabled();
  await page.getByLabel('Colour of seat 1').selectOption('Green');
  await game.button('Done').click();
  await expect(page.getByRole('list', { name: 'Starring' })).toContainText('Emus');
  await game.button('Start Game').click();

  await expect(page.getByRole('heading', { name: 'Round 1 of 7' })).toBeVisible();
  await expect(game.players()).toHaveCount(8);
  const colourOf = (place) =>
    game
      .players()
      .nth(place)
      .evaluate((panel) => getComputedStyle(panel).getPropertyValue('--seat'));
  expect([await colourOf(0), await colourOf(6)]).toEqual(['#b5e86b', '#ffd166']);
  expect((await game.record('wheel')).setup.prices).toEqual({
    vowel: 1,
    minimumWin: 3,
    unit: 'points',
  });
});
