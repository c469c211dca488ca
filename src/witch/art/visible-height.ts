import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

/** No keyboard is lower than this, and a browser's own bars are. */
const KEYBOARD = 120;

/** A phone's keyboard covers the page without making it smaller. While it does, this is the height that it leaves to an element. */
export function createVisibleHeight(
  element: () => Element | undefined,
): Accessor<number | undefined> {
  const [height, setHeight] = createSignal<number>();
  function measure(): void {
    const { height: left = innerHeight, scale = 1 } = visualViewport ?? {};
    const isCovered = scale === 1 && innerHeight - left > KEYBOARD;
    setHeight(isCovered ? left - (element()?.getBoundingClientRect().top ?? 0) : undefined);
  }
  visualViewport?.addEventListener('resize', measure);
  onCleanup(() => visualViewport?.removeEventListener('resize', measure));
  return height;
}
