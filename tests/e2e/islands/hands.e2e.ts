/* One screen shared by several people: whose hand shows, and what a repeated press can reach. */
import { readFileSync } from 'node:fs';
import { cardsOf, chooseMove, islandsGame, playOf, RESOURCES } from '../../../machines/islands';
import { createMatch } from '../../../machines/kit';
import { inspectorPage } from '../inspector/inspector-page';
import { expect, savedRecord, test } from '../test';
import { PlayPage } from './play-page';
import { bot, person, rehearse, withFirstSeed } from './rehearsal';

const fixture = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/islands/records/${name}.json`, 'utf8'));

/** From now on, notes each change between a hand, the cover and neither. */
async function watchHands({ page }: PlayPage) {
  const seen = await page.evaluateHandle(() => {
    const shown = ['hand'];
    new MutationObserver(() => {
      const hasHand = document.querySelector('[data-pile="hand"] [data-count]');
      const hasCover = document.querySelector('dialog')?.textContent.includes('Pass the device');
      const now = (hasHand && 'hand') || (hasCover && 'cover') || 'no hand';
      if (now !== shown.at(-1)) {
        shown.push(now);
      }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    return shown;
  });
  return () => seen.jsonValue();
}

for (const name of ['cover-skipped-on-seven', 'cover-skipped-on-gold']) {
  test(`${name}: a hand that is called for in a bot’s turn is covered first`, async ({ page }) => {
    const game = await PlayPage.resume(page, fixture(name));
    await game.button('Show my hand').click();
    await expect(game.heldCards).toHaveCount(5);
    const shown = await watchHands(game);
    await game.button('End turn').click();
    await expect(game.dialog).toContainText('Pass the device');
    expect(await shown()).toEqual(['hand', 'no hand', 'cover']);
  });
}

function firstEndOfTurn(seats) {
  return withFirstSeed('an end to Red’s turn', (seed) => {
    const rehearsal = rehearse(seed, { seats }, { isCutOff: ({ moveCount }) => moveCount > 30 });
    const step = rehearsal.steps.find(({ seat, move }) => seat === 0 && move.type === 'END_TURN');
    return step && { ...rehearsal, step };
  });
}

test('Enter held on End turn leaves the cover up, until a new press', async ({ page }) => {
  const { record, step } = firstEndOfTurn([person('Red'), person('Blue'), bot('White')]);
  const game = await PlayPage.resumeAt(page, record, step);
  await game.passTo(step);
  await game.button('End turn').focus();
  await page.keyboard.down('Enter');
  await expect(game.button('Show my hand')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(game.dialog).toContainText('Pass the device to Blue');
  await expect(game.heldCards).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(game.heldCards).toHaveCount(5);
});

function isCountered(record, move) {
  const match = createMatch(islandsGame, record, { bots: { choose: chooseMove } });
  match.pause();
  match.send(move);
  while (playOf(match.snapshot()).offer?.bids.length === 0) {
    match.step();
  }
  const isAffordable = playOf(match.snapshot()).offer && match.send({ type: 'ACCEPT' }).accepted;
  match.stop();
  return isAffordable;
}

test('a double click on an answer makes one trade, and does not end the turn', async ({ page }) => {
  const record = fixture('counter-offer');
  const move = RESOURCES.flatMap((give) =>
    RESOURCES.map((take) => ({ type: 'OFFER', give: cardsOf(give), take: cardsOf(take) })),
  ).find((offer) => isCountered(record, offer));
  const game = await PlayPage.resume(page, record);
  await game.make({ move });
  await expect(game.dialog).toContainText('Counters');
  const trade = await game.dialog
    .getByRole('button', { name: /^Trade with/ })
    .getAttribute('aria-label');
  // Wherever End turn lies, the second click goes to it. Each carries its own time, however slow the page is.
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [name, clickCount] of [
    [trade, 1],
    ['End turn', 2],
  ]) {
    await game.button(name).hover();
    const { x, y } = await game.button(name).boundingBox();
    const press = {
      x: x + 9,
      y: y + 9,
      button: 'left',
      clickCount,
      timestamp: began + clickCount / 10,
    };
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { type, ...press });
    }
  }
  await expect(game.log).toContainText(/Ann gave \w+ /);
  await expect(game.button('End turn')).toBeEnabled();
  expect((await game.moves()).at(-1)).toMatchObject({ type: 'ACCEPT' });
});

test('two quick clicks on a card add two to an offer', async ({ page }) => {
  const game = await PlayPage.resume(page, fixture('counter-offer'));
  await game.button('Trade').click();
  await game.card('ore', 'You get').dblclick();
  await expect(game.dialog.getByRole('group', { name: 'Cards to get' })).toHaveText('2');
});

test('the final points are the same everywhere, point cards included', async ({ page }) => {
  const game = await PlayPage.resume(page, fixture('hidden-points-at-end'));
  await game.button('End turn').click();
  await expect(game.dialog).toContainText('wins!');
  const match = createMatch(islandsGame, await savedRecord(page, 'islands.seed-1'));
  match.stop();
  const scores = islandsGame.scores(match.snapshot());
  const { position, pointsByTurn } = playOf(match.snapshot());
  expect(position.players[position.seat].developments).toContain('point');
  expect(pointsByTurn.at(-1)).toEqual(scores);
  await expect(
    page.getByRole('table', { name: 'Standings' }).locator('tbody td:last-child'),
  ).toHaveText(scores.toSorted((one, other) => other - one).map(String));
  await game.button('Close').click();
  await expect(page.getByRole('img', { name: /of 12 points$/ })).toHaveText(
    scores.map((score) => `${score}/12`),
  );
});

test('under Send, a move for a hidden hand gets one refusal, whatever that hand holds', async ({
  page,
}) => {
  const { record, step } = firstEndOfTurn([person('Red'), person('Blue'), bot('White')]);
  const { hand } = step.play.position.players[0];
  expect(new Set(RESOURCES.map((resource) => hand[resource] > 0)).size).toBe(2);
  const game = await PlayPage.resumeAt(page, record, step);
  await expect(game.dialog).toContainText('Pass the device to Red');
  const inspector = inspectorPage(page);
  await inspector.open();
  await inspector.tab('Send');
  const answers = new Set();
  for (const resource of RESOURCES) {
    const take = cardsOf(resource === 'ore' ? 'wood' : 'ore');
    await inspector.type(JSON.stringify({ type: 'OFFER', give: cardsOf(resource), take }));
    answers.add(await inspector.result.textContent());
  }
  expect([...answers]).toEqual([expect.stringMatching(/^Refused/)]);
  await game.expectMoveCount(step.movesBefore);
});

test('the past shows no hand, so nobody can go back to a rival’s turn and look', async ({
  page,
}) => {
  const game = await PlayPage.resume(page, fixture('cover-skipped-on-seven'));
  await game.button('Show my hand').click();
  const inspector = inspectorPage(page);
  await inspector.open();
  await inspector.panel.getByRole('slider').fill('152');
  await expect(inspector.status).toContainText('Rewound');
  await expect(game.heldCards.or(game.button('Show my hand'))).toHaveCount(0);
  await inspector.panel.getByRole('slider').press('End');
  await expect(game.heldCards).toHaveCount(5);
});
