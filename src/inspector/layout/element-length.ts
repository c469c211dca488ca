import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

/** An element's width or height as a signal, and the `ref` that names the element. */
export function createLength(
  side: 'width' | 'height',
): [Accessor<number>, (element: Element) => void] {
  const [length, setLength] = createSignal(0);
  const observer = new ResizeObserver(([entry]) => entry && setLength(entry.contentRect[side]));
  onCleanup(() => observer.disconnect());
  return [length, (element) => observer.observe(element)];
}
