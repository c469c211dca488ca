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
  const [changed, setChanged] = createSignal<Value>();
  let stored: Value | undefined;

  const get = (): Value => changed() ?? (stored ??= slot.read() ?? options.initial);

  function change(changes: Partial<Value>): void {
    const next = { ...untrack(get), ...changes };
    setChanged(() => next);
    slot.write(next);
  }

  return [get, change];
}
