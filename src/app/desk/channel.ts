/* How a game's page and its presenter's window talk. They are in one browser, so no server is needed. */
import { onCleanup } from 'solid-js';
import type { DeskAct, DeskView } from '../../../machines/kit';

export type PresenterMessage =
  /** From the window, on arriving and whenever its wish changes. */
  | { readonly type: 'hello'; readonly showsSecrets: boolean }
  | { readonly type: 'act'; readonly act: DeskAct }
  /** From the page. It has no view while it has no game. */
  | { readonly type: 'show'; readonly title: string; readonly view?: DeskView }
  /** From a page that has just loaded, and does not know whether a window is open. */
  | { readonly type: 'call' };

export function openChannel(
  id: string,
  hear: (message: PresenterMessage) => void,
): (message: PresenterMessage) => void {
  const channel = new BroadcastChannel(`statecade.presenter.${id}`);
  let isOpen = true;
  channel.onmessage = ({ data }) => hear(data);
  // The last message may come from a cleanup that runs after this one.
  onCleanup(() =>
    queueMicrotask(() => {
      isOpen = false;
      channel.close();
    }),
  );
  return (message) => isOpen && channel.postMessage(message);
}
