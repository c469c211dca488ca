import { createComputed, createEffect, createMemo, on, onCleanup, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import * as z from 'zod/mini';
import { tipsMachine } from '../../../../machines/islands';
import type { PlayView } from '../../../../machines/islands';
import { parseWith } from '../../../../machines/kit';
import { useFlow } from '../../../app/hosting/flows';
import { announce, retract } from '../../../app/messages/announce';
import { createRemembered } from '../../../app/storage/remembered';
import type { ModeProps } from '../mode-props';
import { tipsFor } from './topics';
import type { Tip } from './topics';

const memorySchema = z.object({
  version: z.literal(1),
  areOn: z.boolean(),
  seen: z.array(z.string()),
});

const [memory, changeMemory] = createRemembered<z.infer<typeof memorySchema>>({
  key: 'islands.tips',
  name: 'list of tips',
  parse: (stored) => parseWith(memorySchema, stored, 'the tips'),
  initial: { version: 1, areOn: true, seen: [] },
});

export interface Tips {
  readonly shown: Accessor<Tip | undefined>;
  readonly areOn: Accessor<boolean>;
  readonly turn: (isOn: boolean) => void;
  readonly dismiss: () => void;
}

/** Runs the chart of the tips. A replay, and a screen under the cover, show none. */
export function createTips(screen: ModeProps<PlayView>): Tips {
  const { snapshot, send } = useFlow(
    tipsMachine.provide({
      actions: {
        remember: ({ context: { areOn, seen } }) => changeMemory({ areOn, seen: [...seen] }),
      },
    }),
    { input: untrack(memory) },
  );
  const due = createMemo(() =>
    screen.controls && screen.source.coveredFor() === null ? tipsFor(screen.view) : [],
  );
  createComputed(on(due, (tips) => send({ type: 'MOMENT', due: tips.map(({ topic }) => topic) })));
  const shown = createMemo(() => due().find(({ topic }) => topic === snapshot().context.topic));

  // A tip tells what a hand can afford, so its announcement must not outlast it.
  const words = createMemo(() => shown()?.text);
  createEffect(() => {
    const text = words();
    if (text) {
      announce(`Tip: ${text}`);
      onCleanup(() => retract(`Tip: ${text}`));
    }
  });

  return {
    shown,
    areOn: () => !snapshot().matches('off'),
    turn: (isOn) => send({ type: isOn ? 'TURN_ON' : 'TURN_OFF' }),
    dismiss: () => send({ type: 'GOT_IT' }),
  };
}
