import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

/** An element's width as a signal, and the `ref` that names the element. */
export function createWidth(initial: number): [Accessor<number>, (element: Element) => void] {
  const [width, setWidth] = createSignal(initial);
  const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
  onCleanup(() => observer.disconnect());
  return [width, (element) => observer.observe(element)];
}
