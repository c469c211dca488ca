/* Each record that the first release saved opens under Records, and the game goes on from it. */
import { savedJson } from '../../support/saved';
import { expect, QUICK, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { recordsPage } from './records-page';

const press = (name) => (page) => page.getByRole('button', { name }).first().click();

async function playOn(page, record) {
  await new WheelPage(page).open({ address: './', settings: QUICK });
  await recordsPage(page).open(JSON.stringify(record));
}

for (const [name, makeMove] of Object.entries({
  'witch-mid': press(/face down/),
  'wheel-mid': press(/^Spin$/),
  'islands-table': press(/^Fog at/),
  'islands-mid': press(/^End turn$/),
})) {
  test(`${name} plays on`, async ({ page }) => {
    const record = savedJson(`records/${name}.json`);
    await playOn(page, record);
    await press(/^Play on/)(page);
    await makeMove(page);
    const saved = async () => (await savedRecord(page, record.game)).moves;
    await expect.poll(async () => (await saved()).length).toBeGreaterThan(record.moves.length);
    expect((await saved()).slice(0, record.moves.length)).toMatchObject(record.moves);
  });
}

for (const [name, result] of Object.entries({
  'witch-finished': '480',
  'wheel-finished': '$6,000',
  'wheel-full-show': '$89,000',
  'islands-finished': 'wins!',
})) {
  test(`${name} replays to its result`, async ({ page }) => {
    const record = savedJson(`records/${name}.json`);
    await playOn(page, record);
    await press('Watch the replay')(page);
    await recordsPage(page).seek(record.moves.length);
    await expect(page.getByRole('main')).toContainText(result);
  });
}
