import { createEffect, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

/** Past this density a screen shows no more, and costs more to fill. */
const MAX_PIXEL_RATIO = 2;

export interface PixelSize {
  width: number;
  height: number;
}

/** The size that a canvas needs to look sharp over this element, once it has been laid out. */
export function createPixelSize(
  element: Accessor<Element | undefined>,
): Accessor<PixelSize | undefined> {
  const [size, setSize] = createSignal<PixelSize>();
  const observer = new ResizeObserver(([entry]) => {
    const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    const width = Math.round((entry?.contentRect.width ?? 0) * ratio);
    const height = Math.round((entry?.contentRect.height ?? 0) * ratio);
    setSize(width > 0 && height > 0 ? { width, height } : undefined);
  });
  createEffect(() => {
    const target = element();
    if (target) {
      observer.observe(target);
      onCleanup(() => observer.disconnect());
    }
  });
  return size;
}
