import { createComputed, createReaction, createSignal, on, onCleanup } from 'solid-js';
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

/** Follows `source` one painted frame behind, and does not so much as work it out before then. */
export function createTrailing<Value>(source: Accessor<Value>): Accessor<Value> {
  let callOff: (() => void) | undefined;
  // A reaction fires once, so a change does not put off a catching up that is due.
  const track = createReaction(() => (callOff = afterPaint(() => setTrailing(read))));
  function read(): Value {
    let value!: Value;
    track(() => (value = source()));
    return value;
  }
  const [trailing, setTrailing] = createSignal(read());
  onCleanup(() => callOff?.());
  return trailing;
}
