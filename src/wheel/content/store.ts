import { messageOf, parseWith } from '../../../machines/kit';
import { ownListSchema } from '../../../machines/wheel';
import type { ListDraft, OwnList, StoredList } from '../../../machines/wheel';
import { createDatabaseStore, freshId } from '../../app/storage/database-store';
import { forgetShown, historyKeyOf } from './history';

export const SHIPPED_NAME = 'Town puzzles';
export const UNNAMED = 'My puzzles';

const database = createDatabaseStore<unknown>('wheel', 'lists');

/** Undefined if the list is not on this device. Throws if it is, and cannot be read. */
export async function readOwnList(id: string): Promise<OwnList | undefined> {
  const stored = await database.read(id);
  return stored === undefined ? undefined : parseWith(ownListSchema, stored, 'the list');
}

/** The newest first. */
export async function readStoredLists(): Promise<readonly StoredList[]> {
  const ids = (await database.ids()).toReversed();
  const lists = await Promise.all(
    ids.map((id) => readOwnList(id).catch((error: unknown) => ({ id, fault: messageOf(error) }))),
  );
  return lists.filter((list) => list !== undefined);
}

async function unusedName(): Promise<string> {
  const names = (await readStoredLists()).map((list) => ('name' in list ? list.name : ''));
  let name = UNNAMED;
  for (let number = 2; names.includes(name); number += 1) {
    name = `${UNNAMED} ${number}`;
  }
  return name;
}

/** Gives the list's id. */
export async function storeList({ id, name, order, puzzles }: ListDraft): Promise<string> {
  try {
    const list = { id: id ?? freshId(), name: name.trim() || (await unusedName()), order, puzzles };
    await database.write(list.id, list);
    return list.id;
  } catch (cause) {
    throw new Error(
      `${messageOf(cause)} This list was not saved, and your saved lists are as they were. Export it to keep it.`,
      { cause },
    );
  }
}

export async function deleteList(id: string): Promise<void> {
  await database.remove(id);
  forgetShown(historyKeyOf(id));
}
