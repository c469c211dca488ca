import { createStore, del, get, keys, set } from 'idb-keyval';
import type { UseStore } from 'idb-keyval';

const VERSION = 1;

export class UnknownFormatError extends Error {}

interface DatabaseStore<Value> {
  ids(): Promise<string[]>;
  read(id: string): Promise<Value | undefined>;
  write(id: string, value: Value): Promise<void>;
  remove(id: string): Promise<void>;
}

/** Values too large for `localStorage`, in the IndexedDB database `statecade.<game>.<name>`. */
export function createDatabaseStore<Value>(game: string, name: string): DatabaseStore<Value> {
  let store: UseStore | undefined;
  async function using<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await work((store ??= createStore(`statecade.${game}.${name}`, name)));
    } catch (cause) {
      const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
      throw new Error(`This browser’s storage is ${isFull ? 'full' : 'blocked'}.`, { cause });
    }
  }
  return {
    ids: () => using((store) => keys<string>(store)),
    write: (id, value) => using((store) => set(id, { version: VERSION, value }, store)),
    remove: (id) => using((store) => del(id, store)),
    async read(id) {
      const kept = await using((store) => get<{ version: number; value: Value }>(id, store));
      if (kept && kept.version !== VERSION) {
        throw new UnknownFormatError(
          `It is stored in format ${kept.version}, and this game reads ${VERSION}.`,
        );
      }
      return kept?.value;
    },
  };
}

/** Sorts by age. `randomUUID` is missing on a plain http address, such as a classroom's server. */
export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
