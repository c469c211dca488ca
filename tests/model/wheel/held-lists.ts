/* Runs in the page. Reading a file and using the device's lists are over at once, unless held. */

/** Stores a list, and gives the page `hold` and `release`. */
export async function prepareToHold(list) {
  const opening = indexedDB.open('statecade');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = () => opening.result.transaction('items', 'readwrite').objectStore('items');
  writing().put({ kind: 'lists', id: list.id, version: 1, revision: '1', value: list });

  let held;
  // Every other transaction waits for as long as this one has a request in hand.
  const keepBusy = (store) => held && (store.count().onsuccess = () => keepBusy(store));
  File.prototype.arrayBuffer = async function () {
    await held?.promise;
    return Blob.prototype.arrayBuffer.call(this);
  };
  Object.assign(window, {
    hold() {
      held = Promise.withResolvers();
      keepBusy(writing());
    },
    release() {
      held.resolve();
      held = undefined;
    },
  });
}
