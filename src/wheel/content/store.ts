import { messageOf, parseWith } from '../../../machines/kit';
import { ownListSchema, sortOut } from '../../../machines/wheel';
import type { ListDraft, OwnList, StoredList } from '../../../machines/wheel';
import { notify } from '../../app/messages/notices';
import { collection } from '../../app/storage/collection';
import { beginEdits } from '../../app/storage/edits';
import { forgetShown, historyKeyOf, SHARED_LIST } from './history';

export const SHIPPED_NAME = 'Town puzzles';
export const UNNAMED = 'My puzzles';

const lists = collection<object>('lists');
export const listDrafts = collection<ListDraft>('listDrafts');

const sharedLists = new Map<string, OwnList>();

/** Lets a list from a link be read like the device's own, until the page is closed. */
export function holdShared(linkId: string, list: Omit<OwnList, 'id' | 'revision'>): OwnList {
  const held = { ...list, id: SHARED_LIST + linkId, revision: '' };
  sharedLists.set(held.id, held);
  return held;
}

/** Undefined if the list is not on this device. Throws if it is, and cannot be read. */
export async function readOwnList(id: string): Promise<OwnList | undefined> {
  if (id.startsWith(SHARED_LIST)) {
    return sharedLists.get(id);
  }
  const stored = await lists.read(id);
  return (
    stored &&
    parseWith(ownListSchema, { ...stored.value, id, revision: stored.revision }, 'the list')
  );
}

/** Unsaved work first, and then the lists, the newest first. */
export async function readStoredLists(): Promise<readonly StoredList[]> {
  const unsaved = (await listDrafts.readAll()).map(({ id, revision, value }) => ({
    id,
    revision,
    draft: value,
  }));
  const saved = await Promise.all(
    (await lists.ids()).map((id) =>
      readOwnList(id).catch((error: unknown) => ({ id, fault: messageOf(error) })),
    ),
  );
  return [...saved.filter((list) => list !== undefined), ...unsaved].toReversed();
}

async function unusedName(): Promise<string> {
  const names = (await readStoredLists()).map((list) => ('name' in list ? list.name : ''));
  let name = UNNAMED;
  for (let number = 2; names.includes(name); number += 1) {
    name = `${UNNAMED} ${number}`;
  }
  return name;
}

/** Gives the list's id. The rows that are no puzzles stay with it, to be mended another day. */
export async function storeList(draft: ListDraft): Promise<string> {
  const { id, revision, name, order, rows } = draft;
  const { language, puzzles } = sortOut(draft);
  try {
    const edit = beginEdits(id ?? undefined, revision);
    const list = {
      name: name.trim() || (await unusedName()),
      order,
      language,
      puzzles: puzzles.map(({ puzzle }) => puzzle),
      rows,
    };
    const copy = { ...list, name: `${list.name} (copy)` };
    const storedId = await lists.write(edit, list, { id: edit.editor, value: copy });
    if (storedId !== edit.id) {
      notify({
        text: `This list has been changed elsewhere, so yours is saved beside it as “${copy.name}”.`,
      });
    }
    return storedId;
  } catch (cause) {
    throw new Error(
      `${messageOf(cause)} This list was not saved, and your saved lists are as they were. Export it to keep it.`,
      { cause },
    );
  }
}

/** The id is a list's, or a draft's. */
export async function deleteList(id: string): Promise<void> {
  await lists.remove(id);
  await listDrafts.remove(id);
  forgetShown(historyKeyOf(id));
}
