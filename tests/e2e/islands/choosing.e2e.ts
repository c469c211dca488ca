import { readFileSync } from 'node:fs';
import {
  chooseMove,
  dealPlay,
  dealSetup,
  islandsGame,
  readScenario,
} from '../../../machines/islands';
import { playOut } from '../../../machines/kit';
import { expectToFit, SIZES } from '../../support/fit';
import {
  expect,
  expectAccessible,
  leaveSave,
  QUICK,
  savedRecord,
  test,
  useSettings,
} from '../test';
import { PlayPage } from './play-page';
import { bot } from './rehearsal';

const SHIPPED = JSON.parse(readFileSync('public/scenarios/index.json', 'utf8'));
const NEW_WORLD = readScenario(
  readFileSync('public/scenarios/new-world.json', 'utf8'),
  'new-world.json',
);
const WORLD = { islands: 3, size: 9, fog: 30 };

const savedSetup = async (page) => (await savedRecord(page, 'islands'))?.setup;

/** Without a seed in the address, which would deal the same board whether it was kept or not. */
async function openDialog(page) {
  await useSettings(page, QUICK);
  await page.goto('./#/islands');
  const game = new PlayPage(page, 0);
  await game.button('New game').click();
  return game;
}

async function chooseWorld(game, { islands, size, fog }) {
  await game.dialog.getByLabel('Scenario').selectOption('New World (2–6 players)');
  for (const [name, value] of [
    ['Islands', islands],
    ['Hexes in each', size],
    ['Under fog', fog],
  ]) {
    await game.page.getByRole('slider', { name }).fill(String(value));
  }
}

/** Does something that deals, and gives the set-up that it leads to. */
async function dealt(page, act) {
  const { seed } = await savedRecord(page, 'islands');
  await act();
  await expect.poll(async () => (await savedRecord(page, 'islands')).seed).not.toBe(seed);
  return savedSetup(page);
}

test('the gallery shows every scenario, and six seats play by the house rules', async ({
  page,
}) => {
  const game = await openDialog(page);
  await game.button('All maps').click();
  const gallery = page.getByRole('dialog', { name: 'Choose a scenario' });
  await expect(gallery.getByRole('listitem')).toHaveCount(SHIPPED.length);
  await expect(game.button('Fog Islands 3 players 12 points')).toBeFocused();
  await expect(
    game.button('The Forgotten Tribe 3–4 players 13 points'),
  ).toHaveAccessibleDescription('Closed land Gifts');
  await expectAccessible(page);
  await game.button('Base Game 5–6 players 10 points').click();
  await expect(game.button('All maps')).toBeFocused();
  await expect(game.dialog).toContainText('Paired turns.');

  await game.take('6');
  await page.getByLabel('Rounds without sevens').selectOption('2');
  await page.getByLabel('Deck of dice').check();
  await expectAccessible(page);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await game.seat(6).scrollIntoViewIfNeeded();
    await expectToFit(page, [game.seat(6), game.button('Start')], { mayScrollDown: true });
  }
  const { listedAs, play } = await dealt(page, () => game.button('Start').click());
  expect([listedAs, play.seats.length]).toEqual(['base-6p', 6]);
  expect(play.house).toMatchObject({ targetScore: 10, calmRounds: 2, diceDeck: true });

  await page.goto('./#/islands?seed=5');
  await expect
    .poll(async () => (await savedRecord(page, 'islands.seed-5'))?.setup.play.house)
    .toMatchObject({ targetScore: 12, calmRounds: 2, diceDeck: true });
});

test('a generated world outlasts a reload, the table and Keep this board', async ({ page }) => {
  const game = await openDialog(page);
  await chooseWorld(game, WORLD);
  const { scenario, tiles } = await dealt(page, () => game.button('Start').click());
  expect(scenario.generate).toEqual(WORLD);
  expect([scenario.land.length, scenario.fog.length]).toEqual([19, 8]);
  const same = { scenario, tiles, layout: 'shuffled' };
  const names = await game.names();

  await page.reload();
  await expect.poll(() => game.names()).toEqual(names);
  expect(await dealt(page, () => game.button('Table mode').click())).toMatchObject(same);
  await game.button('New game').click();
  await expect(page.getByRole('slider', { name: 'Hexes in each' })).toHaveValue('9');
  expect(await dealt(page, () => game.button('Start').click())).toMatchObject(same);

  await game.button('New game').click();
  await page.getByLabel('Keep this board').uncheck();
  const other = await dealt(page, () => game.button('Start').click());
  expect(other.scenario.generate).toEqual(WORLD);
  expect(other.tiles).not.toEqual(tiles);
});

test('Play again draws another world from the same numbers', async ({ page }) => {
  const party = { seats: [bot('Red'), bot('Blue')], house: { targetScore: 3 } };
  const request = { seed: 7, layout: 'shuffled', listedAs: 'new-world' };
  const setup = dealPlay(dealSetup({ ...NEW_WORLD, generate: WORLD }, request), party, 7);
  const record = playOut(islandsGame, setup, 7, { choose: chooseMove }).record();
  await leaveSave(page, 'islands', record);
  await page.goto('./#/islands');
  const again = page.getByRole('button', { name: 'Play again' });
  await again.waitFor();
  await expect.poll(() => savedSetup(page)).toBeTruthy();
  const { scenario, tiles } = await dealt(page, () => again.click());
  expect(scenario.generate).toEqual(WORLD);
  expect(tiles).not.toEqual(record.setup.tiles);
});
