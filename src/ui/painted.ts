import { createComputed, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { afterPaint } from './after-paint';

/**
 * False from the start, and from each change of `scene`, until the next frame has been painted.
 * Slow drawing waits for it, so that the click that caused the change shows at once.
 */
export function createIsPainted(scene: Accessor<unknown> = () => undefined): Accessor<boolean> {
  const [isPainted, setPainted] = createSignal(false);
  createComputed(
    on(scene, () => {
      setPainted(false);
      onCleanup(afterPaint(() => setPainted(true)));
    }),
  );
  return isPainted;
}

/** Follows `source` one painted frame behind, for what only keeps count of the play. */
export function createTrailing<Value>(source: Accessor<Value>): Accessor<Value> {
  const [trailing, setTrailing] = createSignal(source());
  let callOff: (() => void) | undefined;
  function catchUp(): void {
    callOff = undefined;
    setTrailing(() => source());
  }
  // A change does not put off a catching up that is due, or quick play would never be shown.
  createComputed(on(source, () => (callOff ??= afterPaint(catchUp)), { defer: true }));
  onCleanup(() => callOff?.());
  return trailing;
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
