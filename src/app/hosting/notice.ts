import { createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { noticeMachine } from '../../../machines/shell';
import { useFlow } from './flows';
import { announce, retract } from '../messages/announce';

/** What has just happened, or why something did not. */
export interface Notice {
  readonly text: Accessor<string | undefined>;
  readonly show: (text: string) => void;
  readonly clear: () => void;
}

export function useNotice(): Notice {
  const { snapshot, send } = useFlow(
    noticeMachine.provide({
      actions: {
        announceText: ({ context }) => context.text && announce(context.text),
        retractText: ({ context }) => context.text && retract(context.text),
      },
    }),
  );
  const text = createMemo(() => snapshot().context.text ?? undefined);
  // A chart that is stopped runs no exit action.
  onCleanup(() => retract(text() ?? ''));
  return {
    text,
    show: (text) => send({ type: 'SHOW', text }),
    clear: () => send({ type: 'OUTDATED' }),
  };
}
