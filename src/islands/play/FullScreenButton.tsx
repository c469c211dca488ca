import Maximize from 'lucide-solid/icons/maximize';
import Minimize from 'lucide-solid/icons/minimize';
import { createSignal, onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';

const NOT_ALLOWED = 'This browser does not allow full screen here.';

/** It takes the whole page, so that dialogs, settings and the live region go along. */
export function FullScreenButton(props: {
  readonly class?: string;
  readonly onRefused: (reason: string) => void;
}): JSX.Element {
  const [isFull, setFull] = createSignal(Boolean(document.fullscreenElement));
  const follow = (): boolean => setFull(Boolean(document.fullscreenElement));
  document.addEventListener('fullscreenchange', follow);
  onCleanup(() => document.removeEventListener('fullscreenchange', follow));

  async function toggle(): Promise<void> {
    try {
      await (isFull() ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      props.onRefused(NOT_ALLOWED);
    }
  }

  return (
    <Button
      class={props.class}
      title="Full screen"
      icon={isFull() ? Minimize : Maximize}
      aria-pressed={isFull()}
      whyNot={document.fullscreenEnabled ? undefined : NOT_ALLOWED}
      onRefused={props.onRefused}
      onClick={toggle}
    >
      <span>Full screen</span>
    </Button>
  );
}
