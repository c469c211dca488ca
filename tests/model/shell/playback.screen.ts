import { loneGame } from '../../../machines/inspector';
import { parseRecord } from '../../../machines/kit';
import { framesOf, playbackMachine } from '../../../machines/shell';
import { witch } from '../../../machines/witch';
import { recordsPage } from '../../e2e/app/records-page';
import { expect } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { savedText } from '../../support/saved';
import { defineScreen } from '../harness/screen';
import { only } from '../harness/side-chart';
import { startAtHome } from './stage';

const RECORD = savedText('records/witch-finished.json');
const { frames, holds, moveCount } = framesOf(witch, parseRecord(witch, JSON.parse(RECORD), 'it'));

const offering =
  (label) =>
  async ({ page, snapshot }) => {
    const move = frames[snapshot.context.frame].progress.moveCount;
    await expect(recordsPage(page).bar).toContainText(`Move ${move} of ${moveCount}`);
    await expect(button(page, label)).toBeVisible();
  };

export default defineScreen({
  name: 'playback',
  game: loneGame({ machine: playbackMachine, input: { holds } }),
  searches: [
    {
      name: 'a whole witch game',
      setup: null,
      moves: only(['PAUSE']),
      differBy: ({ context }) => context.frame,
    },
  ],
  async open(page) {
    await startAtHome(page);
    await recordsPage(page).open(RECORD);
    await button(page, 'Watch the replay').click();
    await recordsPage(page).bar.waitFor();
  },
  make: (_, { page }) => button(page, 'Pause').click(),
  states: {
    'playback.playing': offering('Pause'),
    'playback.paused': offering('Play'),
    'playback.ended': offering('Again'),
  },
});
