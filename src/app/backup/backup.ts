import type { Keeping, Restored } from '../../../machines/shell';
import { download } from '../../ui/download';
import { askToPersist } from '../storage/database';
import type { Items } from '../storage/database';
import { ADDRESSES, RECORDS, SUMMARIES } from '../storage/games';
import { withHistory } from '../storage/history';
import { isJournalKey } from '../storage/journal';
import { listStored, writeStored } from '../storage/local-store';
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
    settings: Object.fromEntries(listStored().filter(([key]) => !isJournalKey(key))),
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
}

export async function conflictsWith(backup: Backup): Promise<string[]> {
  return planMerge(await withHistory('readonly', readDevice), backup, 'both').conflicts;
}

export async function mergeBackup(backup: Backup, keeping: Keeping): Promise<Restored> {
  askToPersist();
  // It compares again, inside the transaction, since another tab may have written meanwhile.
  const { settings, added, replaced } = await withHistory('readwrite', async (items) => {
    const merge = planMerge(await readDevice(items), backup, keeping);
    await Promise.all(merge.items.map((item) => items.put(item)));
    return merge;
  });
  Object.entries(settings).forEach(([key, text]) => writeStored(key, text));
  return { added, replaced };
}
