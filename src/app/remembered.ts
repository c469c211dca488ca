import { createSignal, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createSlot } from './storage';
import type { SlotOptions } from './storage';

export type Remembered<Value> = [get: Accessor<Value>, change: (changes: Partial<Value>) => void];

/** A signal that is kept on the device. Storage is first touched when the value is first used. */
export function createRemembered<Value extends { readonly version: number }>(
  options: SlotOptions<Value> & { readonly initial: Value },
): Remembered<Value> {
  const slot = createSlot(options);
  const [changes, noteChange] = createSignal(undefined, { equals: false });
  let value: Value | undefined;

  function get(): Value {
    changes();
    // What another tab has stored is taken up, so that the next change here does not drop it.
    if (value === undefined || slot.isChangedElsewhere()) {
      value = slot.read() ?? value ?? options.initial;
    }
    return value;
  }

  function change(changed: Partial<Value>): void {
    value = { ...untrack(get), ...changed };
    slot.write(value);
    noteChange();
  }

  return [get, change];
}
