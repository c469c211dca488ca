import { gzipSync } from 'node:zlib';
import { devicePage } from '../../e2e/storage/device-page';
import { expect } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { flowScreen } from '../harness/screen';
import { closeGate, installGate, openGate } from '../witch/device';
import { backupGame } from './flow-charts';

const BACKUP = gzipSync(
  JSON.stringify({
    format: 'statecade-backup',
    version: 1,
    itemCount: 0,
    settings: { settings: '{"version":1,"pace":"slow"}' },
  }),
);

const says = (text) => (page) => expect(devicePage(page).outcome).toHaveText(text);
const held = (act) => async (page) => {
  await closeGate(page);
  await act(page);
};

export default flowScreen(backupGame, (page) => page, {
  name: 'backup',
  async open(page) {
    await devicePage(page).wipe();
    await page.goto('./');
    await page.evaluate(installGate);
    await devicePage(page).openTab('Backup');
  },
  acts: {
    BACK_UP: held((page) => button(page, 'Download a backup').click()),
    'done write': openGate,
    RESTORE: held((page) => devicePage(page).restore(BACKUP)),
    'done read': openGate,
    async 'error write'(page) {
      await page.evaluate(() => void (window.CompressionStream = undefined));
      await openGate(page);
    },
    KEEP: held((page) => button(page, 'Keep both').click()),
    'done merge': openGate,
  },
  // The file that is restored always differs in its settings.
  isTried: ({ type, output }) => !type.endsWith('.read') || output.length > 0,
  states: {
    'ready.idle': says(''),
    writing: says('Writing the backup…'),
    'ready.written': says('The backup has been downloaded.'),
    'ready.failed': (page) => expect(page.getByRole('alert')).toBeVisible(),
    reading: says('Checking the backup…'),
    asking: (page) =>
      expect(page.getByRole('dialog', { name: /differ/ })).toContainText('Settings'),
    merging: says('Restoring…'),
    'ready.restored': says(/^Restored/),
  },
});
