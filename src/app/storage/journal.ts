/*
 * A write to IndexedDB takes a moment, and dies with a tab that closes. So each save is first noted
 * in `localStorage`, which takes it at once. The note goes when the save is stored, or else the next
 * visit finds it.
 */
import { transact } from './database';
import { putSave } from './games';
import type { Save } from './games';

const PREFIX = 'statecade.unsaved.';

/** The journal is only a spare, so it fails in silence. */
function quietly<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Notes a save, and gives the task that stores it. The task answers with the game's id. */
export function noteSave(save: Save): () => Promise<string> {
  const [key, note] = [PREFIX + save.edit.editor, JSON.stringify(save)];
  quietly((storage) => storage.setItem(key, note));
  return () => storeNoted(key, note, save);
}

async function storeNoted(key: string, note: string, save: Save): Promise<string> {
  const id = await transact('readwrite', (items) => putSave(items, save));
  quietly((storage) => storage.getItem(key) === note && storage.removeItem(key));
  return id;
}

/** An editor's name sorts by age, so the latest note comes last. */
function listNotes(): [key: string, note: string][] {
  const entries = quietly((storage) => Object.entries<string>(storage)) ?? [];
  return entries.filter(([key]) => key.startsWith(PREFIX)).sort();
}

/** Or a game that was deleted to make room would come back. */
export function forgetNotesOf(id: string): void {
  for (const [key, note] of listNotes()) {
    quietly((storage) => JSON.parse(note).edit.id === id && storage.removeItem(key));
  }
}

/** Stores what a tab noted and did not get to store. A note that cannot be stored now stays for next time. */
export async function storeLeftovers(): Promise<void> {
  for (const [key, note] of listNotes()) {
    await Promise.resolve()
      .then(() => storeNoted(key, note, JSON.parse(note)))
      .catch(() => undefined);
  }
}
