import { askToPersist, ITEM_VERSION, transact } from './database';
import type { Item, Items } from './database';
import { addItem, itemOf, placeOf, revisionOf } from './edits';
import type { Edit } from './edits';
import { migrate } from './migration';

/** What a game keeps of one kind: lists, themes, scenarios or drafts. Each method may throw a `StorageError`. */
export interface Collection<Value> {
  /** The oldest first. */
  ids(): Promise<string[]>;
  read(id: string): Promise<Item<Value> | undefined>;
  /** Those that this release can read, the oldest first. */
  readAll(): Promise<Item<Value>[]>;
  /** Gives the id, which differs if another value has this one. */
  add(id: string, value: Value): Promise<string>;
  /** Gives the id, which is that of a copy if another tab has changed the item meanwhile. */
  write(
    edit: Edit,
    value: Value,
    copy?: { readonly id: string; readonly value: Value },
  ): Promise<string>;
  remove(id: string): Promise<void>;
  /** Removes what an editor last wrote, unless another has changed it since. */
  removeOwn(edit: Edit): Promise<void>;
}

/** A transaction, once all that an earlier release left has been brought in. */
export async function withItems<Result>(
  mode: 'readonly' | 'readwrite',
  work: (items: Items) => Promise<Result>,
): Promise<Result> {
  await migrate();
  if (mode === 'readwrite') {
    askToPersist();
  }
  return transact(mode, work);
}

export function collection<Value>(kind: string): Collection<Value> {
  return {
    ids: () => withItems('readonly', (items) => items.ids(kind)),
    async read(id) {
      const item = await withItems('readonly', (items) => items.get<Value>(kind, id));
      if (item && item.version !== ITEM_VERSION) {
        throw new Error(
          `It is stored in format ${item.version}, and this game reads ${ITEM_VERSION}.`,
        );
      }
      return item;
    },
    async readAll() {
      const all = await withItems('readonly', (items) => items.all<Value>(kind));
      return all.filter(({ version }) => version === ITEM_VERSION);
    },
    add: (id, value) => withItems('readwrite', (items) => addItem(items, itemOf(kind, id, value))),
    write: (edit, value, copy = { id: edit.editor, value }) =>
      withItems('readwrite', async (items) => {
        const { id, isOutdated } = await placeOf(items, kind, edit, copy.id);
        if (!isOutdated) {
          await items.put(itemOf(kind, id, id === edit.id ? value : copy.value, revisionOf(edit)));
        }
        return id;
      }),
    remove: (id) => withItems('readwrite', (items) => items.remove(kind, id)),
    removeOwn: (edit) =>
      withItems('readwrite', async (items) =>
        items.remove(kind, (await placeOf(items, kind, edit)).id),
      ),
  };
}
