/*
 * Brings in what version 0.1.0 stored: its saves from `localStorage`, and three databases. Each thing
 * is written, read back, and only then removed from its old place, so this can stop at any step and
 * begin again. A tab of that version may still be open and write more, so the emptied databases stay.
 */
import { dequal } from 'dequal';
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import { messageOf, seedFromText } from '../../../machines/kit';
import { notify } from '../messages/notices';
import { transact } from './database';
import type { Item } from './database';
import { addItem, itemOf } from './edits';
import { reportFailure, StorageError } from './failure';
import { getGame, goesOnFrom, makeCurrent, putGame, removeGame, SUMMARIES } from './games';
import type { GameSummary } from './games';
import { glanceAt, isSetAside, listStored, removeStored } from './local-store';

const OLD_SAVE = /^save\.([^.]+)(?:\.seed-(\d+))?(?:\.for-(.+))?$/;

export const isOldSave = (key: string): boolean => key.startsWith('save.');

function summaryOf(key: string, text: string): GameSummary | undefined {
  const [, game, seed] = OLD_SAVE.exec(key) ?? [];
  const { moves, playTime, label } = glanceAt(text);
  const { savedAt, isFinished, query }: Record<string, unknown> = Object(label);
  return game && Array.isArray(moves) && !isSetAside(key)
    ? {
        game,
        query: typeof query === 'string' ? query : seed ? `seed=${seed}` : '',
        savedAt: Number(savedAt) || 0,
        moveCount: moves.length,
        playTime: Number(playTime) || 0,
        isFinished: isFinished === true,
      }
    : undefined;
}

/** One that is no record stays where it is, and Records offers it for download. */
async function moveSave(key: string, old: string): Promise<void> {
  const summary = summaryOf(key, old);
  if (!summary) {
    return;
  }
  const id = `${key}.${seedFromText(old).toString(36)}`;
  const text = JSON.stringify({ ...glanceAt(old), label: undefined });
  await transact('readwrite', async (items) => {
    if (!(await getGame(items, id))) {
      // An earlier state of this game may have been brought in, and not played on here.
      for (const other of (await items.ids(SUMMARIES)).filter((each) => each.startsWith(key))) {
        const earlier = await getGame(items, other);
        const isSameAddress = earlier?.summary.query === summary.query;
        if (isSameAddress && earlier.revision === other && goesOnFrom(text, earlier.text)) {
          await removeGame(items, other);
        }
      }
      await putGame(items, { id, revision: id, summary, text });
      await makeCurrent(items, id, summary);
    }
  });
  const copy = await transact('readonly', (items) => getGame(items, id));
  // A copy with another revision was read back on an earlier visit, and has been played on since.
  if (copy && (copy.revision !== id || dequal(glanceAt(copy.text).moves, glanceAt(old).moves))) {
    removeStored(key, old);
  }
}

interface OldValue {
  readonly version: number;
  readonly value: { readonly pictures?: { readonly basename: string; readonly source: Blob }[] };
}

/** A draft's pictures were Blobs inside it. They become items of their own. */
async function draftItems(id: string, draft: OldValue['value']): Promise<Item[]> {
  const pictures = await Promise.all(
    (draft.pictures ?? []).map(async ({ source }) => {
      const bytes = new Uint8Array(await source.arrayBuffer());
      return itemOf('pictures', `${id}.${seedFromText(bytes.join()).toString(36)}`, {
        type: source.type,
        bytes,
      });
    }),
  );
  const named = draft.pictures?.map((picture, place) => ({
    ...picture,
    source: pictures[place]?.id,
  }));
  const value = { theme: id, basedOn: id, draft: { ...draft, pictures: named } };
  return [...pictures, itemOf('themeDrafts', id, value)];
}

const OLD_DATABASES: Record<string, (id: string, value: OldValue['value']) => Promise<Item[]>> = {
  'statecade.wheel.lists': async (id, list) => [itemOf('lists', id, list, id)],
  'statecade.witch.themes': async (id, theme) => [itemOf('themes', id, theme, id)],
  'statecade.witch.drafts': draftItems,
};

async function moveValue(old: IDBPDatabase, store: string, key: IDBValidKey): Promise<void> {
  // Another tab may just have moved it.
  const stored: OldValue | undefined = await old.get(store, key);
  const converted = stored && (await OLD_DATABASES[old.name]?.(String(key), stored.value));
  const added = converted?.map((item) => ({ ...item, version: Number(stored?.version) })) ?? [];
  const ids = await transact('readwrite', async (items) => {
    const given: string[] = [];
    for (const item of added) {
      given.push(await addItem(items, item));
    }
    return given;
  });
  const copies = await transact('readonly', (items) =>
    Promise.all(added.map(({ kind }, place) => items.get(kind, ids[place] ?? ''))),
  );
  if (!added.every((item, place) => dequal(item.value, copies[place]?.value))) {
    throw new Error('its copy differs');
  }
  await old.delete(store, key);
}

/** What cannot be moved stays for the next try, and stands in the way of nothing else. */
function leave(error: unknown): void {
  if (error instanceof StorageError) {
    areDatabasesEmpty = false;
    reportFailure(error);
  } else {
    notify({
      text: `Something from the last version could not be brought in, and is kept as it was (${messageOf(error)}).`,
    });
  }
}

async function moveDatabase(name: string): Promise<void> {
  const old = await openDB(name);
  try {
    for (const store of old.objectStoreNames) {
      for (const key of await old.getAllKeys(store)) {
        await moveValue(old, store, key).catch(leave);
      }
    }
  } finally {
    old.close();
  }
}

async function moveAll(): Promise<void> {
  for (const [key, text] of listStored()) {
    await moveSave(key, text).catch(leave);
  }
  if (!areDatabasesEmpty) {
    const databases = await indexedDB.databases();
    areDatabasesEmpty = true;
    for (const { name = '' } of databases.filter(({ name = '' }) => name in OLD_DATABASES)) {
      await moveDatabase(name).catch(leave);
    }
  }
}

/** As far as this visit knows. */
let areDatabasesEmpty = false;
let moving: Promise<void> = Promise.resolve();

/** Says whether all lists, themes and drafts are in. If not, a notice has said why. */
export async function migrate(): Promise<boolean> {
  await (moving = moving.then(moveAll).catch(reportFailure));
  return areDatabasesEmpty;
}
