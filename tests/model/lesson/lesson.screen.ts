import { loneGame } from '../../../machines/inspector';
import { example } from '../../../machines/lesson';
import { lessonPage } from '../../e2e/lesson/lesson-page';
import { expect } from '../../e2e/test';
import { defineScreen, inChart } from '../harness/screen';

/** The state that the inspector beside the card must show as active. */
const ACTIVE = {
  welcome: 'witch.flip.first',
  'watching.turning': 'witch.flip.first',
  'watching.done': 'witch.flip.second',
  'sending.composing': 'witch.flip.first',
  'sending.done': 'witch.flip.second',
  'guarding.pairing': 'witch.flip.first',
  'guarding.reading': 'witch.identify.asking',
  'guarding.naming': 'witch.identify.asking',
  'guarding.done': /witch.identify.(right|wrong)/,
  'delaying.pausing': 'witch.flip.first',
  'delaying.missing': 'witch.flip.first',
  'delaying.stepping': 'witch.match.unlike',
  'delaying.done': 'witch.flip.first',
  'invoking.asking': 'lobby.playing',
  'invoking.holding': 'lobby.loading',
  'invoking.done': 'lobby.playing',
  'stopping.setting': 'witch.flip.second',
  'stopping.playing': 'witch.flip.second',
  'stopping.done': 'witch.match.unlike',
  'rewinding.leaving': 'witch.identify.right',
  'rewinding.returning': 'witch.identify.asking',
  'rewinding.done': 'witch.identify.right',
  'testing.ready': 'witch.flip.first',
  'testing.reporting': 'witch.flip.first',
  finished: 'witch.flip.first',
};

const shows =
  (step) =>
  async ({ page }) => {
    await lessonPage(page).expectStep(step);
    await expect(page.locator('[data-active]')).toHaveAttribute('data-active', ACTIVE[step]);
  };

/** Each topic's own task first, so that one path goes through them all. */
const FORWARD = /^(?!BACK|BREAK|RESUMED|CLEARED)/;
function doTheTask({ value }, legal) {
  const detour = { reading: 'NAMED', missing: 'PAIRED', stepping: 'TURNED' }[
    Object.values(value)[0]
  ];
  const onward = legal.filter(({ type }) => FORWARD.test(type) && type !== detour);
  return onward.find(({ type }) => type !== 'NEXT') ?? onward[0];
}

export default defineScreen({
  name: 'lesson',
  game: loneGame(example.others[0]),
  searches: [],
  playOuts: [{ name: 'a keen learner', setup: null, choose: doTheTask }],
  async open(page) {
    await page.goto('./');
    await page.getByRole('link', { name: /^Learn statecharts/ }).click();
  },
  make: async ({ type }, { page }) => lessonPage(page).acts[type]?.(),
  states: inChart(
    'lesson',
    Object.fromEntries(Object.keys(ACTIVE).map((step) => [step, shows(step)])),
  ),
  unseen: {
    'lesson.delaying.clearing':
      'It takes unmarked tiles, which the lesson’s own browser test turns.',
    'lesson.testing.running': 'The test ends before the next frame.',
  },
});
