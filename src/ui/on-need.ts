import { lazy, onMount } from 'solid-js';
import type { Component } from 'solid-js';
import { notify, withdrawNotice } from '../app/messages/notices';

const UNREACHABLE = 'That could not be loaded: the server or the network is down. Reload to retry.';

function Missing(props: { readonly onClose: () => void }): null {
  onMount(() => {
    withdrawNotice(UNREACHABLE);
    notify({ text: UNREACHABLE });
    props.onClose();
  });
  return null;
}

/** Fetches something that opens over a game. If that fails it closes again, and the game goes on. */
export function onNeed<Props extends { readonly onClose: () => void }>(
  load: () => Promise<{ default: Component<Props> }>,
): Component<Props> {
  return lazy(() => load().catch(() => ({ default: Missing })));
}
