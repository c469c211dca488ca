import type { Keeping, Restored } from '../../../machines/shell';
import { download } from '../../ui/download';
import { notify } from '../messages/notices';
import { askToPersist } from '../storage/database';
import type { Items } from '../storage/database';
import { ADDRESSES, GAMES_CHANNEL, RECORDS, SUMMARIES } from '../storage/games';
import { withHistory } from '../storage/history';
import { listStored, writeStored } from '../storage/local-store';
import { migrate } from '../storage/migration';
import { writeBackupFile } from './backup-file';
import type { Backup } from './backup-file';
import { planMerge } from './merge';

/** A deal that nobody has made a move in is left out, so that it never stands in a real game's way. */
async function readDevice(items: Items): Promise<Backup> {
  const all = await items.all();
  const unplayed = new Set(
    all
      .filter(({ kind, value }) => kind === SUMMARIES && Object(value).moveCount === 0)
      .map(({ id }) => id),
  );
  return {
    // These include any moves that a full store has not taken yet.
    // A seat in a room stays with its device, since its token shows a hand.
    settings: Object.fromEntries(listStored().filter(([key]) => !key.startsWith('rooms'))),
    items: all.filter(({ kind, id, value }) =>
      kind === ADDRESSES
        ? !unplayed.has(String(value))
        : !([SUMMARIES, RECORDS].includes(kind) && unplayed.has(id)),
    ),
  };
}

export async function downloadBackup(): Promise<void> {
  const file = await writeBackupFile(await withHistory('readonly', readDevice));
  // Swedish dates are written as ISO has them, and unlike `toISOString` this is the local day.
  download(
    `statecade-${new Date().toLocaleDateString('sv')}.backup`,
    file,
    'application/octet-stream',
  );
  if (!(await migrate())) {
    notify({
      text: 'This backup lacks lists or themes from the last version, which there was no room to bring in. Make room, and back up again.',
    });
  }
}

export async function conflictsWith(backup: Backup): Promise<string[]> {
  return planMerge(await withHistory('readonly', readDevice), backup, 'both').conflicts;
}

export async function mergeBackup(backup: Backup, keeping: Keeping): Promise<Restored> {
  askToPersist();
  // It compares again, inside the transaction, since another tab may have written meanwhile.
  const {
    items: written,
    settings,
    added,
    replaced,
  } = await withHistory('readwrite', async (items) => {
    const merge = planMerge(await readDevice(items), backup, keeping);
    await Promise.all(merge.items.map((item) => items.put(item)));
    return merge;
  });
  Object.entries(settings).forEach(([key, text]) => writeStored(key, text));
  // A game that is on a screen must not play on from a position that the backup has passed.
  const pages = new BroadcastChannel(GAMES_CHANNEL);
  written.filter(({ kind }) => kind === SUMMARIES).forEach(({ id }) => pages.postMessage(id));
  pages.close();
  return { added, replaced };
}
