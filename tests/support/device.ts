/* Reads and writes a browser's storage from outside the app. Each function runs in the page. */

/** Every item of the store. Bytes and maps become JSON, so that they can leave the page. */
export async function readItems() {
  if (!(await indexedDB.databases()).some(({ name }) => name === 'statecade')) {
    return [];
  }
  const settled = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await settled(indexedDB.open('statecade'));
  const items = await settled(database.transaction('items').objectStore('items').getAll());
  database.close();
  const plain = (_, value) =>
    value instanceof Map ? [...value] : value instanceof Uint8Array ? value.join() : value;
  return JSON.parse(JSON.stringify(items, plain));
}

/** The record that an address goes on with, wherever it is on its way into the store. */
export async function readCurrentRecord([address, oldKey]) {
  const noted = Object.entries(localStorage)
    .filter(([key]) => key.startsWith('statecade.unsaved.'))
    .sort()
    .map(([, note]) => JSON.parse(note))
    .findLast(({ summary: { game, query } }) => `#/${game}${query && '?'}${query}` === address);
  if (noted || !(await indexedDB.databases()).some(({ name }) => name === 'statecade')) {
    return JSON.parse(noted?.text ?? localStorage.getItem(oldKey));
  }
  const settled = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await settled(indexedDB.open('statecade'));
  const store = database.transaction('items').objectStore('items');
  const current = await settled(store.get(['addresses', address]));
  const record = current && (await settled(store.get(['records', current.value])));
  database.close();
  return JSON.parse(record?.value ?? localStorage.getItem(oldKey));
}

/** Leaves the settings, and nothing else. */
export async function wipeDevice() {
  Object.keys(localStorage)
    .filter((key) => key !== 'statecade.settings')
    .forEach((key) => localStorage.removeItem(key));
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }));
  }
}

/** Lays out what the first release stored. JSON has no bytes, blobs or maps, so the sample marks them with a `$`. */
export async function layOutOldDevice(text: string) {
  const device = JSON.parse(text, (_, value) => {
    if (value?.$bytes) {
      return Uint8Array.from(atob(value.$bytes), (letter) => letter.charCodeAt(0));
    }
    if (value?.$blob) {
      return new Blob([value.$blob], { type: value.type });
    }
    return value?.$map ? new Map(value.$map) : value;
  });
  Object.assign(localStorage, device.localStorage);
  for (const { database, store, entries } of device.indexedDB) {
    const opening = indexedDB.open(database);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      entries.forEach(([key, value]) => created.put(value, key));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }
}

/**
 * Lets so many writes through, and then acts as a tab that has been killed: the transaction in
 * flight is lost, and nothing more is ever written. `window.isDead` says when that has happened.
 */
export function dieAfter(writes: number) {
  let left = writes;
  addEventListener('unhandledrejection', (event) => window.isDead && event.preventDefault());
  for (const [{ prototype }, method] of [
    [IDBObjectStore, 'put'],
    [IDBObjectStore, 'delete'],
    [IDBFactory, 'deleteDatabase'],
    [Storage, 'setItem'],
    [Storage, 'removeItem'],
  ]) {
    const write = prototype[method];
    prototype[method] = function (...rest) {
      if (left-- > 0) {
        return write.apply(this, rest);
      }
      window.isDead = true;
      this.transaction?.abort();
      throw new DOMException('The tab is gone.', 'UnknownError');
    };
  }
}
