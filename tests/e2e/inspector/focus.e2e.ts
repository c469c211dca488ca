import { readFocusView } from '../../support/readable';
import { PlayPage } from '../islands/play-page';
import { savedJson } from '../../support/saved';
import { expect, expectAccessible, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { inspectorPage } from './inspector-page';

test.use({ viewport: { width: 1366, height: 650 } });

async function inspectWitch(page) {
  const [game, inspector] = [witchPage(page), inspectorPage(page)];
  await game.open();
  await game.expectState('flip.first');
  await inspector.open();
  return { game, inspector };
}

// `tests/storybook/readable.e2e.ts` goes through every state in a panel of this size.
for (const [name, open, chart] of [
  ['witch', (page) => witchPage(page).open(), /^witch$/],
  ['wheel', (page) => new WheelPage(page).openRound('OX'), /^wheel-round$/],
  ['islands', (page) => PlayPage.resume(page, savedJson('records/islands-mid.json')), /^islands-/],
]) {
  test(`beside the ${name} game, the active state can be read and its actor is in view`, async ({
    page,
  }) => {
    const inspector = inspectorPage(page);
    await open(page);
    await inspector.open();
    await inspector.pause();
    const { width, height } = (await inspector.panel.boundingBox())!;
    expect([width > 573, height >= 605]).toEqual([true, true]);
    expect(await page.evaluate(readFocusView)).toMatchObject({
      faults: [],
      name: expect.stringMatching(chart),
    });
    await expect(inspector.panel.locator('[data-running][aria-pressed="true"]')).toBeInViewport({
      ratio: 0.99,
    });
    await expectAccessible(page);
  });
}

test('a click sends an event, through a form if it has a payload', async ({ page }) => {
  const { game, inspector } = await inspectWitch(page);
  const [square] = (await game.pair(0)).squares;
  await inspector.button('Send FLIP').click();
  await inspector.panel.getByRole('textbox', { name: 'square' }).fill('99');
  await page.keyboard.press('Enter');
  await expect(inspector.result).toContainText('There is no square 99');
  await inspector.panel
    .getByRole('combobox', { name: 'Choices for square' })
    .selectOption(String(square));
  await inspector.button('Send').click();
  await game.expectState('flip.second');
  expect((await game.record()).moves).toMatchObject([
    { by: 'inspector', move: { type: 'FLIP', square } },
  ]);

  await page.goto('#/charts/match');
  await inspector.panel
    .locator('[data-chart-transition="match.present.live|PAUSE|0"] .chart-trigger')
    .click();
  await inspector.expectLit('match.present.paused');
});

test('a guard says whether it holds, unless that would tell a secret', async ({ page }) => {
  const { game, inspector } = await inspectWitch(page);
  await inspector.pause();
  await game.find(0);
  await expect(inspector.way('NAME').first()).toContainText('[isRightName] by event');
  await game.name((await game.pair(0)).name).click();
  await expect(inspector.way('FLIP')).toContainText('[hasPairsLeft] secret');
  await inspector.panel.getByRole('switch', { name: 'Show secrets' }).check();
  await expect(inspector.way('FLIP')).toContainText('[hasPairsLeft] true');
});

test('a guard whose answer is on the screen anyway is no secret', async ({ page }) => {
  const inspector = inspectorPage(page);
  await new WheelPage(page).openRound('OX');
  await inspector.open();
  await expect(inspector.way('SPIN')).toContainText('[canSpin] true');
  await expect(inspector.way('BUY_VOWEL')).toContainText('[canBuyVowel] false');
});

test('a condition fits its panel, and says when it names no field', async ({ page }) => {
  const { inspector } = await inspectWitch(page);
  await inspector.addBreakpoint('any event (witch)', ['if the context’s', 'atempts', 'is', '3']);
  await expect(inspector.panel).toContainText('The context has no atempts now.');
  for (const control of [inspector.button('Add'), page.getByRole('textbox', { name: 'Value' })]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test('the source of a state, an action and a guard is fetched when it is first chosen', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const { inspector } = await inspectWitch(page);
  const hasSource = () => fetched.some((url) => /\/(shipped|reader)-/.test(url));
  expect(hasSource()).toBe(false);
  await inspector.button('to flip.turning').click();
  await expect(inspector.chosenSource.first()).toHaveText(/^\s*turning: \{/);
  expect(hasSource()).toBe(true);
  await inspector.button('/ turnTile').click();
  await expect(inspector.chosenSource.first()).toContainText('turnTile: assign(');
  await inspector.button('Whole chart').click();
  await inspector.button('Fit').click();
  await inspector.panel.locator('.chart-guard', { hasText: 'isBomb' }).click();
  await expect(inspector.chosenSource).toContainText('isBomb: ({ context })');
  await expect(inspector.panel).toContainText(/machines\/witch\/charts\/witch\.setup\.ts:\d+/);
  await expectAccessible(page);
});

test('the view, the zoom, the folds and the sizes outlast a reload', async ({ page }) => {
  const { inspector } = await inspectWitch(page);
  await inspector.button('Whole chart').click();
  await inspector.panel.getByRole('listbox', { name: /^Chart of/ }).focus();
  for (const key of ['f', '+', '+']) {
    await page.keyboard.press(key);
  }
  await expect(inspector.state('witch.flip.first')).toHaveCount(0);
  await page.getByRole('separator', { name: 'Size of the inspector' }).press('ArrowLeft');
  await page.getByRole('separator', { name: 'Size of the panels' }).press('ArrowDown');
  const look = async () => [
    await page
      .getByRole('separator')
      .evaluateAll((all) => all.map(({ ariaValueNow }) => ariaValueNow)),
    await inspector.panel
      .locator('[style*="scale"]')
      .evaluate(({ style }) => /scale.*/.exec(style.transform)[0]),
  ];
  const before = await look();
  expect(before[0]).toEqual(['46', '38']);
  await page.reload();
  await inspector.expectLit('witch.flip');
  await expect(inspector.state('witch.flip.first')).toHaveCount(0);
  await expect.poll(look).toEqual(before);
});

test('a breakpoint with a condition outlasts a reload, and stops only when that holds', async ({
  page,
}) => {
  const { game, inspector } = await inspectWitch(page);
  const [first, second] = (await game.pair(0)).squares;
  await inspector.addBreakpoint('the event FLIP (witch)', [
    'if the event’s',
    'square',
    'is',
    String(second),
  ]);
  await inspector.addBreakpoint('any event (witch)', [
    'if the context’s',
    'tiles[0]',
    'is not',
    'nothing',
  ]);
  await expect(inspector.panel).toContainText(
    'That is a secret, so it stops only with Show secrets on.',
  );
  await page.reload();
  await game.tile(first).click();
  await game.expectState('flip.second');
  await expect(inspector.status).toHaveText('Live');
  await game.tile(second).click();
  await expect(inspector.status).toHaveText(
    `Stopped at the event FLIP if event.square is ${second}`,
  );
});

test('each stop of the slider is a change, and says what it was', async ({ page }) => {
  const { game, inspector } = await inspectWitch(page);
  const [first, second] = (await game.pair(0)).squares;
  await inspector.tab('Send');
  for (const square of [99, first, first, second, 99]) {
    await inspector.type(JSON.stringify({ type: 'FLIP', square }));
  }
  const slider = inspector.panel.getByRole('slider');
  const labels = [];
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) {
    await slider.press(key);
    labels.push(await slider.getAttribute('aria-valuetext'));
  }
  expect(labels).toEqual([
    '0 of 2: start · enters flip.first',
    `1 of 2: FLIP square: ${first} · to flip.second`,
    `2 of 2: FLIP square: ${second} · to identify.asking`,
  ]);
  await expect(inspector.status).toHaveText('Live');
});

test('what is typed in a panel stays while another is shown', async ({ page }) => {
  const { inspector } = await inspectWitch(page);
  const json = inspector.panel.getByRole('textbox', { name: 'Any event, as JSON' });
  await inspector.panel.getByRole('searchbox').fill('flip');
  await inspector.tab('Send');
  await json.fill('{"type": "FL');
  await inspector.tab('Context');
  await inspector.button('Give the chart all the room').click();
  await inspector.button('Give the chart all the room').click();
  await inspector.tab('Send');
  await expect(json).toHaveValue('{"type": "FL');
  await inspector.tab('Timeline');
  await expect(inspector.panel.getByRole('searchbox')).toHaveValue('flip');
});
