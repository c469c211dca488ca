import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../test';
import { WheelPage } from '../wheel/wheel-page';
import { witchPage } from '../witch/witch-page';
import { inspectorPage } from './inspector-page';

const TABS = ['Timeline', 'Context', 'Send', 'Source', 'Breakpoints', 'Export'];

async function inMidGame(page: Page) {
  const game = witchPage(page);
  const inspector = inspectorPage(page);
  await game.open();
  await game.expectState('flip.first');
  await game.finish(0);
  await game.expectState('flip.first');
  await inspector.open();
  return { game, inspector };
}

test('none of its code is fetched until it is opened', async ({ page, context }) => {
  const scripts: string[] = [];
  context.on('request', (request) => scripts.push(new URL(request.url()).pathname));
  const MARKS = [
    'Show secrets',
    'confirmingPlayOn',
    'data-chart-state',
    'elk.algorithm',
    'isOtherwise',
  ];
  function fetchedMarks() {
    const code = scripts
      .filter((path) => path.endsWith('.js'))
      .map((path) => readFileSync(`dist${path}`, 'utf8'));
    return MARKS.filter((mark) => code.some((text) => text.includes(mark)));
  }
  for (const route of ['islands', 'wheel', 'witch']) {
    await page.goto(`#/${route}?seed=7`, { waitUntil: 'networkidle' });
    await expect(page).toHaveTitle(new RegExp(route, 'i'));
    await expect(page.locator('[data-state]').first()).toBeVisible();
  }
  expect(fetchedMarks()).toEqual([]);
  await inspectorPage(page).open();
  expect(fetchedMarks()).toEqual(MARKS);
});

test('the timeline has the events from before it opened, and filters them', async ({ page }) => {
  const { game, inspector } = await inMidGame(page);
  const list = inspector.panel.getByRole('listbox', { name: 'Events' });
  await list.press('Home');
  await expect(list.getByRole('option', { selected: true })).toContainText('start');
  await list.press('ArrowDown');
  await expect(list.getByRole('option', { selected: true })).toHaveText(
    /FLIP square: \d+ player → witch flip\.first → flip\.turning → flip\.second \/ turnTile, tell\(turned\)/,
  );
  await expect(game.faceUp).toHaveCount(1);

  await inspector.panel.getByRole('searchbox').fill('name: player');
  await expect(inspector.events).toHaveCount(1);
  await inspector.panel.getByRole('radio', { name: 'Sequence' }).check();
  await expect(inspector.events).toHaveText(['player to witch: NAME']);
  await inspector.events.click();
  await inspector.tab('Context');
  await expect(inspector.panel.getByRole('region', { name: 'Changes' })).toContainText(
    'scores.0 20 → 120',
  );
});

test('coverage tints what this match has been through', async ({ page }) => {
  const { inspector } = await inMidGame(page);
  await expect(inspector.panel.locator('[data-covered]')).toHaveCount(0);
  await inspector.panel.getByRole('switch', { name: 'Coverage' }).check();
  await expect(inspector.state('witch.identify.right')).toHaveAttribute('data-covered');
  await expect(inspector.state('witch.identify.wrong')).not.toHaveAttribute('data-covered');
});

test('a legal move is one click, and a bad event says why and changes nothing', async ({
  page,
}) => {
  const { game, inspector } = await inMidGame(page);
  const { moves } = await game.record();
  await inspector.tab('Send');
  for (const [json, message] of [
    ['{"type": FLIP}', /Not sent: it is not valid JSON .*column 10/],
    ['', /type an event first/],
    ['{"type":"FLY"}', /Refused: That is not a move in this game/],
    ['null', /Refused: That is not a move in this game/],
    ['{"type":"FLIP","square":99}', /Refused: There is no square 99/],
  ]) {
    await inspector.type(json);
    await expect(inspector.result).toHaveText(message);
  }
  expect((await game.record()).moves).toEqual(moves);

  const [square] = (await game.pair(1)).squares;
  await inspector.button(`FLIP square: ${square}`).click();
  await game.expectState('flip.second');
  expect((await game.record()).moves.at(-1)).toMatchObject({ by: 'inspector', move: { square } });
  await inspector.tab('Timeline');
  await expect(inspector.events.nth(-2)).toContainText('refused: There is no square 99');
});

test('a record is exported and opened again, and a bad one leaves the match alone', async ({
  page,
}) => {
  const { game, inspector } = await inMidGame(page);
  const saved = await inspector.save('Save the record');
  await game.finish(1);
  const record = JSON.parse(saved);
  const illegal = { ...record, moves: [record.moves[0], record.moves[0]] };
  for (const [text, message] of [
    [saved.slice(0, -40), /not valid JSON/],
    [JSON.stringify({ ...record, game: 'wheel' }), /a record of "wheel", not of "witch"/],
    [JSON.stringify(illegal), /moves\[1\]: FLIP is illegal here/],
  ]) {
    await inspector.openRecord('bad.json', text);
    await expect(page.getByRole('dialog')).toContainText('bad.json');
    await expect(page.getByRole('dialog')).toContainText(message);
    await inspector.button('Back to the match').click();
    await expect(game.scores).toContainText(['240']);
  }

  await inspector.openRecord('good.json', saved);
  await inspector.button('Open it').click();
  await expect(game.scores).toContainText(['120']);
  expect((await game.record()).moves).toEqual(record.moves);
});

test('the chart is exported as SVG and as Mermaid', async ({ page }) => {
  const { inspector } = await inMidGame(page);
  expect(await inspector.save('Save as SVG')).toMatch(/<svg[^]*witch\.identify\.asking/);
  expect(await inspector.save('Save as Mermaid')).toMatch(/stateDiagram-v2[^]*asking/);
});

test('the answer is not in the page until "Show secrets"', async ({ page }) => {
  const game = new WheelPage(page);
  const inspector = inspectorPage(page);
  await game.openRound('QUIZZICAL ZEBRA');
  await game.call('L');
  await inspector.open();
  await game.button('Solve').click();

  for (const actor of [/^wheel Round/, /^wheel-round/]) {
    await inspector.panel
      .getByRole('list', { name: 'Actors' })
      .getByRole('button', { name: actor })
      .click();
    for (const tab of TABS) {
      await inspector.tab(tab);
      const closed = inspector.panel
        .getByRole('treeitem', { expanded: false })
        .filter({ hasText: /^(setup|rounds?|puzzle|0)\s/ });
      while ((await closed.count()) > 0) {
        await closed.first().click();
      }
      expect(await page.content()).not.toContain('ZEBRA');
    }
  }
  await inspector.tab('Context');
  await inspector.panel.getByRole('treeitem', { name: /^puzzle/ }).click();
  await expect(inspector.panel.getByRole('treeitem', { name: /^puzzle/ })).toContainText(
    '‹secret›',
  );
  await inspector.panel.getByRole('switch', { name: 'Show secrets' }).check();
  await expect(inspector.panel.getByRole('treeitem', { name: /^puzzle/ })).toContainText(
    'QUIZZICAL ZEBRA',
  );
});

test('it works by keyboard, and no panel has an axe violation', async ({ page }) => {
  const { game, inspector } = await inMidGame(page);
  async function tabTo(target) {
    for (let presses = 0; presses < 60; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) {
        return;
      }
      await page.keyboard.press('Tab');
    }
    throw new Error('Tab never gets there.');
  }

  const splitter = page.getByRole('separator', { name: 'Size of the inspector' });
  const { width } = (await inspector.panel.boundingBox())!;
  await tabTo(splitter);
  await page.keyboard.press('ArrowLeft');
  expect((await inspector.panel.boundingBox())!.width).toBeGreaterThan(width);
  await tabTo(inspector.panel.getByRole('slider', { name: 'Log entry' }));
  await page.keyboard.press('Home');
  await expect(game.faceUp).toHaveCount(0);
  await page.keyboard.press('End');

  await tabTo(inspector.panel.getByRole('tab', { name: 'Timeline' }));
  for (const tab of TABS) {
    await expect(inspector.panel.getByRole('tabpanel', { name: tab })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(inspector.panel.getByRole('treeitem', { expanded: true })).toHaveText(/setup/);

  await page.keyboard.press('Shift+Tab');
  for (const key of ['ArrowRight', 'Tab', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(inspector.result).toContainText('Sent FLIP');
  await expect(inspector.panel.locator(':focus')).toHaveCount(1);
});
