import { createSignal, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createLocalStore } from './local-store';
import type { LocalStoreOptions } from './local-store';

export type Remembered<Value> = [get: Accessor<Value>, change: (changes: Partial<Value>) => void];

/** A signal that is kept on the device. Storage is first touched when the value is first used. */
export function createRemembered<Value extends { readonly version: number }>(
  options: LocalStoreOptions<Value> & { readonly initial: Value },
): Remembered<Value> {
  const store = createLocalStore(options);
  const [changes, noteChange] = createSignal(undefined, { equals: false });
  let value: Value | undefined;

  function get(): Value {
    changes();
    // What another tab has stored is taken up, so that the next change here does not drop it.
    if (value === undefined || store.isChangedElsewhere()) {
      value = store.read() ?? value ?? options.initial;
    }
    return value;
  }

  function change(changed: Partial<Value>): void {
    value = { ...untrack(get), ...changed };
    store.write(value);
    noteChange();
  }

  return [get, change];
}
