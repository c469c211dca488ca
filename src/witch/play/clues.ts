import { createSignal } from 'solid-js';
import type { Accessor } from 'solid-js';
import * as z from 'zod/mini';
import { parseWith } from '../../../machines/kit';
import { createRemembered } from '../../app/storage/remembered';

const preferencesSchema = z.object({ version: z.literal(1), hasClues: z.boolean() });

const [preferences, changePreferences] = createRemembered<z.infer<typeof preferencesSchema>>({
  key: 'witch.preferences',
  name: 'choice of clues',
  parse: (stored) => parseWith(preferencesSchema, stored, 'the preferences'),
  initial: { version: 1, hasClues: true },
});

/** Whether clues show. A screen that is read-only can switch them too, but the device does not remember. */
export function createCluesSwitch(
  isReadOnly: Accessor<boolean>,
): [hasClues: Accessor<boolean>, setClues: (hasClues: boolean) => void] {
  const [forNow, setForNow] = createSignal<boolean>();
  const hasClues = (): boolean => (isReadOnly() ? forNow() : undefined) ?? preferences().hasClues;

  function setClues(isOn: boolean): void {
    if (isReadOnly()) {
      setForNow(isOn);
    } else {
      changePreferences({ hasClues: isOn });
    }
  }
  return [hasClues, setClues];
}
