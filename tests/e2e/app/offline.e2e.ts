import { cpSync, rmSync } from 'node:fs';
import { PRICES } from '../../../machines/wheel';
import { inspectorPage } from '../inspector/inspector-page';
import { PlayPage } from '../islands/play-page';
import { person, unplayed } from '../islands/rehearsal';
import { expect, QUICK, useSettings } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { keptFiles, test, untilKept } from './static-host';

const HARD_BOT = { name: 'Maple', bot: { difficulty: 'hard', personality: 'cautious' } };

test('after one visit, every game, its bots and the inspector play with no network', async ({
  page,
  context,
  host,
}) => {
  await page.goto('./');
  await untilKept(page);
  await page.goto('icon.svg');
  host.goDown();
  await context.setOffline(true);
  const failures = [];
  page.on('requestfailed', (request) => {
    if (request.failure().errorText !== 'net::ERR_ABORTED') {
      failures.push(request.url());
    }
  });

  await test.step('the witch, and the inspector with its layout worker', async () => {
    const witch = witchPage(page);
    await witch.open();
    await witch.tile(0).click();
    await expect(witch.faceUp).toHaveCount(1);
    const inspector = inspectorPage(page);
    await inspector.open();
    await inspector.button('Whole chart').click();
    await page.locator('[data-chart-fold="witch.flip"]').dispatchEvent('click');
    await expect(inspector.state('witch.flip.second')).toHaveCount(0);
    await inspector.expectLit('witch.flip');
    await page.goto('icon.svg');
  });

  await test.step('the islands', async () => {
    const seats = [{ name: 'Blue', bot: 'easy' }, person('Red'), person('White')];
    const islands = await PlayPage.resume(page, unplayed(7, { seats }));
    await expect(islands.board).toBeVisible();
    await islands.expectMoveCount(2);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.goto('icon.svg');
  });

  await test.step('the wheel', async () => {
    const wheel = new WheelPage(page);
    const wedges = Array(24).fill({ kind: 'cash', value: 600 });
    const rounds = [{ puzzle: { category: 'PHRASE', answer: 'THANK YOU' }, wedges }];
    await wheel.openSaved(
      { seats: [HARD_BOT], rounds, prices: PRICES },
      [{ type: 'START' }],
      10_000,
    );
    await expect.poll(wheel.moves).toContain('CALL');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
  expect(failures).toEqual([]);
});

test('edited, added and removed content shows at once, and stays so offline', async ({
  page,
  host,
}) => {
  const read = (path) =>
    page.evaluate(async (address) => {
      const response = await fetch(address);
      return response.ok ? response.text() : response.status;
    }, path);
  const addTheme = (id) =>
    cpSync(host.path('games/themes/world-birds'), host.path(`games/themes/${id}`), {
      recursive: true,
    });
  const witch = witchPage(page);
  addTheme('early');
  rmSync(host.path('games/scenarios/base.json'));
  await useSettings(page, QUICK);
  await page.goto('#/witch?theme=early');
  await untilKept(page);
  await expect
    .poll(() => keptFiles(page))
    .toContain(`${host.url}games/themes/early/gameConfig.json`);

  addTheme('late');
  host.edit('games/puzzles/puzzles.json', () => '["EDITED"]');
  rmSync(host.path('games/scenarios/fog-islands-3p.json'));
  async function expectChanges() {
    expect(await read('puzzles/puzzles.json')).toBe('["EDITED"]');
    expect(await read('scenarios/base.json')).toBe(404);
    expect(await read('scenarios/fog-islands-3p.json')).toBe(404);
    expect(await read('themes/late/gameConfig.json')).toContain("Who's That Bird?");
  }
  await expectChanges();
  await expect
    .poll(() => keptFiles(page))
    .toContain(`${host.url}games/themes/late/gameConfig.json`);
  host.goDown();
  await page.reload();
  await expect(witch.board).toBeVisible();
  await expectChanges();
});

test('while the host answers 503, content comes from the kept copy, as the page does', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await untilKept(page);
  host.beUnavailable();
  await page.goto('./#/wheel');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Start Game' })).toBeVisible();
});
