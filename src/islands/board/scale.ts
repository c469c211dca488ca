import { createMemo, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Box } from './board-layout';

export interface Scale {
  /** The pixels that a unit of the art takes. */
  readonly scale: Accessor<number>;
  /** Takes the element that the view is fitted into. */
  readonly measure: (element: HTMLElement) => void;
}

export function createScale(view: Accessor<Box>): Scale {
  const [room, setRoom] = createSignal<DOMRectReadOnly>();
  const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
  onCleanup(() => observer.disconnect());
  const scale = createMemo(() => {
    const { width = 0, height = 0 } = room() ?? {};
    return Math.min(width / view().width, height / view().height) || 1;
  });
  return { scale, measure: (element) => observer.observe(element) };
}
