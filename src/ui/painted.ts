import { createComputed, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

/**
 * False from the start, and from each change of `scene`, until the next frame has been painted.
 * Slow drawing waits for it, so that the click that caused the change shows at once.
 */
export function createIsPainted(scene: Accessor<unknown> = () => undefined): Accessor<boolean> {
  const [isPainted, setPainted] = createSignal(false);
  createComputed(
    on(scene, () => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const frame = requestAnimationFrame(() => (timer = setTimeout(setPainted, 0, true)));
      setPainted(false);
      onCleanup(() => {
        cancelAnimationFrame(frame);
        clearTimeout(timer);
      });
    }),
  );
  return isPainted;
}

/**
 * Whether what lies under a dialog is `inert`. That restyles all of it, so it waits until the
 * dialog has been painted. The dialog's cover and focus keep input away in that one frame.
 */
export function createIsInert(isCovered: Accessor<boolean>): Accessor<boolean> {
  const isUnder = createMemo(isCovered);
  const isPainted = createIsPainted(() => isUnder());
  const isInert = createMemo(() => isUnder() && isPainted());
  return isInert;
}
