/* How to write without ever writing over somebody else's work. */
import { dequal } from 'dequal';
import { freshId, ITEM_VERSION } from './database';
import type { Item, Items } from './database';

/** One of the changes that one editor makes to one item. */
export interface Edit {
  readonly id: string;
  /** The revision that the editor read, or null for a new item. */
  readonly basedOn: string | null;
  /** Stands for the editor. It is also the id of its copy, if it needs one. */
  readonly editor: string;
  readonly number: number;
}

export function beginEdits(id = freshId(), basedOn: string | null = null): Edit {
  return { id, basedOn, editor: freshId(), number: 0 };
}

export const nextEdit = (edit: Edit): Edit => ({ ...edit, number: edit.number + 1 });

export const revisionOf = ({ editor, number }: Edit): string => `${editor} ${number}`;

/** Where an edit belongs, and what is there. If another editor has changed the item, it belongs in a copy. */
export async function placeOf<Value>(
  items: Items,
  kind: string,
  edit: Edit,
  idOfCopy = edit.editor,
): Promise<{ id: string; stored?: Item<Value>; isOutdated: boolean }> {
  // Another editor may have taken a copy over too, so there can be a line of them.
  let [stored, freeId] = [await items.get<Value>(kind, edit.id), idOfCopy];
  for (let copy; (copy = await items.get<Value>(kind, freeId)); freeId += '.2') {
    stored = copy;
  }
  const [editor, number] = stored?.revision.split(' ') ?? [];
  if (stored && editor !== edit.editor && stored.revision !== edit.basedOn) {
    return { id: freeId, isOutdated: false };
  }
  const isOutdated = editor === edit.editor && Number(number) > edit.number;
  return { id: stored?.id ?? edit.id, stored, isOutdated };
}

export function itemOf<Value>(
  kind: string,
  id: string,
  value: Value,
  revision = freshId(),
): Item<Value> {
  return { kind, id, version: ITEM_VERSION, revision, value };
}

/** The id under which a value is already stored, or else the first that is free: `id`, `id-2`, and so on. */
async function findRoom(
  items: Items,
  { kind, id, value }: Pick<Item, 'kind' | 'id' | 'value'>,
): Promise<{ id: string; isStored: boolean }> {
  for (let number = 1; ; number += 1) {
    const tried = number === 1 ? id : `${id}-${number}`;
    const stored = await items.get(kind, tried);
    if (!stored || dequal(stored.value, value)) {
      return { id: tried, isStored: stored !== undefined };
    }
  }
}

/** Stores an item beside any other that has its id, unless the two are the same. Gives its id. */
export async function addItem(items: Items, item: Item): Promise<string> {
  const { id, isStored } = await findRoom(items, item);
  if (!isStored) {
    await items.put({ ...item, id });
  }
  return id;
}
