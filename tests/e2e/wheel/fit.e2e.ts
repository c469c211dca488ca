import { PRICES, sampleShow } from '../../../machines/wheel';
import { expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { WheelPage } from './wheel-page';

/** A room has a strip of this height above the game. */
const ROOM_STRIP = 30;
const IN_A_ROOM = Object.values(SIZES).map(({ width, height }) => ({
  width,
  height: height - ROOM_STRIP,
}));
const WITH_KEYBOARD = [
  { width: 390, height: 360 },
  { width: 667, height: 200 },
];

const ROUND = 'BETTER LATE THAN NEVER';
const NAMES = ['Lions', 'Dolphins', 'Foxes', 'Owls', 'The Back Row', 'Ants', 'Elks', 'Emus'];
const seatsOf = (count) => NAMES.slice(0, count).map((name) => ({ name }));

async function expectToFitAll(page, inView, sizes = IN_A_ROOM) {
  for (const size of sizes) {
    await test.step(`${size.width} by ${size.height}`, async () => {
      await page.setViewportSize(size);
      await expectToFit(page, inView);
    });
  }
}

test('the title and a classroom’s round fit, also beside the host’s desk', async ({ page }) => {
  const game = new WheelPage(page);
  await game.open();
  const title = [game.button('Start Game'), page.getByRole('region', { name: 'Set-up' })];
  await expectToFitAll(page, title);
  await page.getByRole('switch', { name: 'Classroom' }).check();
  await game.button('Start Game').click();
  await game.reach('TurnHuman');
  const round = [game.board(), game.wheel(), game.controls(), game.players().last()];
  await expectToFitAll(page, round);
  await expectAccessible(page);

  await page.setViewportSize(SIZES.projector);
  expect((await game.board().boundingBox()).width).toBeGreaterThan(SIZES.projector.width * 0.6);

  await game.button('Solve').click();
  await expectToFitAll(page, [...round, game.button('Right'), game.button('Wrong')]);
  await page.setViewportSize(SIZES.laptop);
  await game.button('Host’s desk').click();
  await expect(page.getByRole('region', { name: 'Host’s desk' })).toBeVisible();
  await expectToFit(page, round);
});

for (const count of [3, 8]) {
  test(`a full show for ${count} fits from its toss-up to its standings`, async ({ page }) => {
    test.slow();
    const game = new WheelPage(page);
    const tossUp = 'THE EARLY BIRD CATCHES THE WORM EVERY MORNING';
    const wedges = Array(24).fill({ kind: 'cash', value: 600 });
    const setup = {
      seats: seatsOf(count),
      rounds: [{ puzzle: { category: 'PHRASE', answer: ROUND }, wedges }],
      prices: PRICES,
      fullShow: {
        ...sampleShow.fullShow,
        tossUps: [{ puzzle: { category: 'PHRASE', answer: tossUp }, prize: 1000 }],
        bonus: { ...sampleShow.fullShow.bonus, seconds: 600 },
      },
    };
    const stage = [game.board(), game.controls(), game.players().last()];
    async function answer(text) {
      await game.answerField().fill(text);
      await page.keyboard.press('Enter');
    }

    // The cells turn by the clock, which stands still while the toss-up is measured.
    await page.clock.install();
    await game.openSaved(setup, [{ type: 'START' }], 4000);
    await game.reach('TossUp Open');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    await expectToFitAll(page, [...stage, game.button(`Buzz ${NAMES[count - 1]}`)]);
    await game.button('Buzz Lions').click();
    await page.clock.resume();
    await expectToFitAll(
      page,
      [
        page.getByRole('group', { name: 'Your answer on the board' }),
        game.answerField(),
        game.button('Submit answer'),
      ],
      [...WITH_KEYBOARD, ...IN_A_ROOM],
    );
    await answer(tossUp);

    await game.skipTo('AwaitSpin');
    await game.button('Spin').click();
    await game.skipTo('AwaitLetter');
    await page.keyboard.press('t');
    await game.skipTo('Chance');
    await expectToFitAll(page, [...stage, game.wheel()]);
    await game.button('Solve').click();
    await answer(ROUND);
    const goOn = game.button('On to the bonus round');
    await expect(goOn).toBeVisible();
    await expectToFitAll(page, [page.getByRole('heading', { name: / won / }), game.board(), goOn]);
    await goOn.click();

    await game.reach('AwaitCategory');
    await expectToFitAll(page, [...stage, game.button('FUN & GAMES')]);
    await game.button('FUN & GAMES').click();
    await game.reach('AwaitConsonant');
    await expectToFitAll(page, [...stage, page.getByRole('list', { name: 'Picked letters' })]);
    await page.keyboard.type('zgpa');
    await game.reach('Guessing');
    await expectToFitAll(
      page,
      [game.board(), page.getByRole('timer'), game.answerField(), game.button('Guess')],
      [...WITH_KEYBOARD, ...IN_A_ROOM],
    );
    await answer('jigsaw puzzle');

    await game.skipTo('GameEnd');
    await expectToFitAll(page, [
      page.getByRole('heading', { name: / won / }),
      game.standings().last(),
      game.button('Play again'),
    ]);
    await expectAccessible(page);
  });
}
