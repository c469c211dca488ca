import type { Locator, Page } from '@playwright/test';
import { TablePage } from '../islands/table-page';
import { expect, savedRecord, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { inspectorPage } from './inspector-page';

/**
 * Pauses, takes each move or step in turn, goes back five entries, and returns.
 * `board` must show each entry as it did at the time.
 */
async function travel(page: Page, board: Locator, acts: (() => Promise<unknown>)[]) {
  const inspector = inspectorPage(page);
  const look = async () => [
    await inspector.game.getAttribute('data-state'),
    await board.ariaSnapshot(),
  ];
  await inspector.pause();
  const start = await inspector.entry();
  const looks = [await look()];
  for (const act of acts) {
    await act();
    await expect.poll(inspector.entry).toBe(start + looks.length);
    looks.push(await look());
  }
  expect(looks.at(-6)![1]).not.toEqual(looks.at(-1)![1]);

  for (let back = 1; back <= 5; back += 1) {
    await inspector.button('Back').click();
    await expect.poll(look).toEqual(looks.at(-1 - back));
  }
  await expect(inspector.status).toContainText('Rewound');
  await inspector.button('Present').click();
  await expect.poll(look).toEqual(looks.at(-1));
  await inspector.button('Resume').click();
  await expect(inspector.status).toHaveText('Live');
}

async function pauseAtUnlikeTiles(page) {
  const [game, inspector] = [witchPage(page), inspectorPage(page)];
  await game.open();
  await inspector.open();
  await inspector.pause();
  await game.tile((await game.pair(0)).squares[0]).click();
  await game.tile((await game.pair(1)).squares[0]).click();
  return { game, inspector };
}

test('the witch game is lit, paused, stepped, rewound and played on', async ({ page }) => {
  const game = witchPage(page);
  const inspector = inspectorPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  const [one, other] = [await game.pair(1), await game.pair(2)];
  await game.tile(one.squares[0]).click();
  await inspector.open();
  await inspector.expectLit('witch.flip.second');
  await expect(inspector.state('witch.flip.turning')).toHaveAttribute('data-lit', 'passed');
  await expect(inspector.state('witch.flip.first')).not.toHaveAttribute('data-lit');

  await travel(page, game.board, [
    () => game.tile(other.squares[0]).click(),
    () => inspector.button('Step').click(),
    () => game.tile(one.squares[0]).click(),
    () => game.tile(one.squares[1]).click(),
    () => game.name(one.name).click(),
    () => inspector.button('Step').click(),
  ]);
  await game.find(2);
  await inspector.expectLit('witch.identify.asking');
});

test('the wheel game is lit, paused, stepped, rewound and played on', async ({ page }) => {
  const game = new WheelPage(page);
  const inspector = inspectorPage(page);
  const step = () => inspector.button('Step').click();
  await game.openRound('BETTER LATE');
  await game.call('L');
  await inspector.open();
  await expect(inspector.panel.locator('[data-chart-state$=".TurnHuman"]')).toHaveAttribute(
    'data-lit',
    'active',
  );

  await travel(page, game.board(), [
    () => game.button('Spin').click(),
    step,
    step,
    () => game.button('T').click(),
    step,
    step,
  ]);
  await game.call('B');
  await expect(game.board()).toHaveText('BTTLT');
});

test('the island table is lit, paused, stepped, rewound and played on', async ({ page }) => {
  const table = await TablePage.open(page);
  const inspector = inspectorPage(page);
  const reveal = () => table.fog.first().click();
  const step = () => inspector.button('Step').click();
  await table.scenario.selectOption({ label: 'Fog Islands (3-player)' });
  await reveal();
  await table.expectState('hanging');
  await inspector.open();
  await inspector.expectLit('islands-table.fog.hanging');
  await inspector.expectLit('islands-table.dice.resting.unthrown');

  await travel(page, table.board, [
    reveal,
    step,
    () => table.button('Roll').click(),
    step,
    reveal,
    step,
  ]);
  await reveal();
  await expect(table.fog).toHaveCount(8);
});

test('in live play, the slider is at its end after every entry', async ({ page }) => {
  const game = new WheelPage(page);
  const inspector = inspectorPage(page);
  await game.openRound('BETTER LATE');
  await inspector.open();
  const slider = inspector.panel.getByRole('slider', { name: 'Log entry' });
  const lags = await slider.evaluateHandle((input: HTMLInputElement) => {
    const seen: number[] = [];
    const note = () => seen.push(Number(input.max) - input.valueAsNumber);
    new MutationObserver(note).observe(input, { attributeFilter: ['max'] });
    return seen;
  });
  await game.call('L');
  await game.call('T');
  expect(new Set(await lags.jsonValue())).toEqual(new Set([0]));
});

test('a breakpoint on Spin stops the match there', async ({ page }) => {
  const game = new WheelPage(page);
  const inspector = inspectorPage(page);
  await game.openRound('BETTER LATE');
  await inspector.open();
  await inspector.button('Give the chart all the room').click();
  await inspector.button('Whole chart').click();
  await inspector.button('Fit').click();
  const spin = inspector.panel.locator('[data-chart-state$=".Spin"]');
  await spin.locator(':scope > .breakpoint-mark').click();
  await expect(spin).toHaveAttribute('data-breakpoint');

  await game.controls().getByRole('button', { name: 'Spin' }).click();
  await expect(inspector.status).toHaveText(/Stopped at entering (\w+\.)*Spin$/);
  await expect(spin).toHaveAttribute('data-lit', 'active');
  await inspector.button('Resume').click();
  await game.reach('AwaitConsonant');
  await expect(inspector.status).toHaveText('Live');
});

test("paused in a bot's turn nothing moves, and a step lets one move through", async ({ page }) => {
  const game = new WheelPage(page);
  const inspector = inspectorPage(page);
  await page.clock.install();
  await game.open({ address: '#/wheel?seed=7&inspect' });
  await inspector.tab('Breakpoints');
  const picker = inspector.panel.getByRole('combobox', { name: 'Stop at' });
  await picker.selectOption('entering Turn.TurnAI (wheel-round)');
  await inspector.button('Add').click();
  await game.button('Start Game').click();
  await game.button('Solve').click();
  const { answer } = (await game.record()).setup.rounds[0].puzzle;
  await game.answerField().fill(answer.replace(/[A-Z]/g, 'Z'));
  await page.keyboard.press('Enter');
  await expect(inspector.status).toContainText('TurnAI');

  const before = [await game.moves(), await inspector.entry(), await game.root().ariaSnapshot()];
  await page.clock.runFor(60_000);
  expect([await game.moves(), await inspector.entry(), await game.root().ariaSnapshot()]).toEqual(
    before,
  );

  await inspector.button('Step').click();
  await expect.poll(game.moves).toEqual([...before[0], 'SPIN']);
  await expect(inspector.status).toHaveText('Paused');
});

test('playing on from an earlier entry asks first, and leaves the later moves', async ({
  page,
}) => {
  const game = witchPage(page);
  const inspector = inspectorPage(page);
  const moves = async () => (await savedRecord(page, 'witch.seed-7')).moves;
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  await game.finish(1);
  await inspector.open();
  await inspector.events.filter({ hasText: 'NAME' }).first().waitFor({ state: 'attached' });
  await inspector.panel.getByRole('slider', { name: 'Log entry' }).fill('2');
  await game.expectState('identify.asking');

  await inspector.button('Play on from here').click();
  await expect(page.getByRole('dialog')).toContainText(
    'The 4 moves that came after it are left behind',
  );
  await page.keyboard.press('Escape');
  expect(await moves()).toHaveLength(6);
  await inspector.button('Play on from here').click();
  await inspector.button('Play on').click();
  await expect(inspector.status).toHaveText('Live');
  expect(await moves()).toHaveLength(2);
  await game.name((await game.pair(0)).name).click();
  await expect(game.scores).toContainText(['120']);
});

test('a paused match is still paused after playing on from its past', async ({ page }) => {
  const { game, inspector } = await pauseAtUnlikeTiles(page);
  await inspector.button('Step').click();
  await inspector.button('Back').click();
  await inspector.button('Play on from here').click();
  await inspector.button('Play on').click();
  await expect(inspector.status).toHaveText('Paused');
  await game.expectState('match.unlike');
});

for (const hold of ['Pause', 'Back']) {
  test(`closing the inspector after ${hold} lets the game go on`, async ({ page }) => {
    const { game, inspector } = await pauseAtUnlikeTiles(page);
    if (hold === 'Back') {
      await inspector.button('Back').click();
    }
    await game.expectState(hold === 'Back' ? 'flip.second' : 'match.unlike');
    await inspector.button('Close the inspector').click();
    await game.expectState('flip.first');
    await expect(page.getByRole('button', { name: 'Inspect' })).toBeFocused();
    await expect(page).toHaveURL(/#\/witch\?seed=7$/);
  });
}
