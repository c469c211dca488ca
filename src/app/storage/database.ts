/* The one place that knows IndexedDB. All that a player makes or plays is an item in one store. */
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import { StorageError } from './failure';

const DATABASE = 'statecade';
const STORE = 'items';

export const ITEM_VERSION = 1;

/** `value` holds only JSON, maps and bytes. It never holds a Blob, which Safari's private windows refuse. */
export interface Item<Value = unknown> {
  readonly kind: string;
  readonly id: string;
  readonly version: number;
  /** Changes with each edit, so that a tab can tell that another has made one. */
  readonly revision: string;
  readonly value: Value;
}

export interface Items {
  get<Value>(kind: string, id: string): Promise<Item<Value> | undefined>;
  /** In the order of their ids. Without a kind, it gives every item. */
  all<Value>(kind?: string): Promise<Item<Value>[]>;
  ids(kind: string): Promise<string[]>;
  put(item: Item): Promise<unknown>;
  remove(kind: string, id: string): Promise<void>;
}

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  return (connection ??= openDB(DATABASE, 1, {
    upgrade: (database) => database.createObjectStore(STORE, { keyPath: ['kind', 'id'] }),
    // Another tab wants to upgrade the database or delete it.
    blocking: disconnect,
    terminated: disconnect,
  }));
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

/** An array sorts after every string. */
const rangeOf = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [kind, []]);

/**
 * Does all of `work` or none of it, and throws a `StorageError` if the browser refuses.
 * `work` may wait only on `items`: a transaction ends as soon as it has nothing to do.
 */
export async function transact<Result>(
  mode: 'readonly' | 'readwrite',
  work: (items: Items) => Promise<Result>,
): Promise<Result> {
  try {
    const transaction = (await connect()).transaction(STORE, mode);
    const { store } = transaction;
    const working = work({
      get: (kind, id) => store.get([kind, id]),
      all: (kind) => store.getAll(kind === undefined ? undefined : rangeOf(kind)),
      ids: async (kind) => (await store.getAllKeys(rangeOf(kind))).map((key) => Object(key)[1]),
      put: async (item) => store.put?.(item),
      remove: async (kind, id) => store.delete?.([kind, id]),
    });
    working.catch(() => transaction.abort()).catch(() => undefined);
    const [result] = await Promise.all([working, transaction.done]).catch((error: unknown) => {
      // A full store aborts the transaction, and its requests then know only that.
      throw transaction.error ?? error;
    });
    return result;
  } catch (error) {
    disconnect();
    throw new StorageError(error);
  }
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the store when the disk runs low. Some ask the player, so this waits for real work. */
export function askToPersist(): void {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist().catch(() => undefined);
  }
}

/** Sorts by age. `randomUUID` is missing on a plain http address, such as a classroom's server. */
export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
