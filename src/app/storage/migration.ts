/*
 * Brings in what version 0.1.0 stored: its saves from `localStorage`, and three databases. Each thing
 * is written, read back, and only then removed from its old place, so this can stop at any step and
 * begin again. It looks afresh each time, since a tab of that version may still be open.
 */
import { dequal } from 'dequal';
import { deleteDB, openDB } from 'idb';
import { seedFromText } from '../../../machines/kit';
import { transact } from './database';
import type { Item } from './database';
import { addItem, itemOf } from './edits';
import { reportFailure } from './failure';
import { getGame, makeCurrent, putGame } from './games';
import type { GameSummary } from './games';
import { glanceAt, isSetAside, listStored, removeStored } from './local-store';

const OLD_SAVE = /^save\.(\w+)(?:\.seed-(\d+))?(?:\.for-(.+))?$/;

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

async function moveDatabase(name: string, convert: (typeof OLD_DATABASES)[string]): Promise<void> {
  const old = await openDB(name);
  try {
    for (const store of old.objectStoreNames) {
      for (const key of await old.getAllKeys(store)) {
        const { version, value }: OldValue = await old.get(store, key);
        const added = (await convert(String(key), value)).map((item) => ({ ...item, version }));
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
          throw new Error(`${name} was not copied whole.`);
        }
        await old.delete(store, key);
      }
    }
  } finally {
    old.close();
  }
  // This waits for as long as a tab of the old version has it open, so nothing waits for this.
  deleteDB(name).catch(() => undefined);
}

async function moveAll(): Promise<void> {
  for (const [key, text] of listStored()) {
    await moveSave(key, text);
  }
  for (const { name = '' } of await indexedDB.databases()) {
    const convert = OLD_DATABASES[name];
    if (convert && !emptied.has(name)) {
      await moveDatabase(name, convert);
      emptied.add(name);
    }
  }
}

/** Opening a database that waits to be deleted would wait as well. */
const emptied = new Set<string>();
let moving: Promise<void> = Promise.resolve();

/** If it fails, a notice says why, and the old data stays for the next try. */
export function migrate(): Promise<void> {
  return (moving = moving.then(moveAll).catch(reportFailure));
}
