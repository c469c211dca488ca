import { createEffect, createSignal } from 'solid-js';
import type { JSX } from 'solid-js';
import { createPixelSize } from './pixel-size';

interface FlatCanvasProps {
  class: string | undefined;
  /** Runs again when the canvas is resized, or when a signal that it read changes. */
  draw(canvas: HTMLCanvasElement): void;
}

/** A 2D canvas that keeps as many pixels as its CSS size needs. */
export function FlatCanvas(props: FlatCanvasProps): JSX.Element {
  const [canvas, setCanvas] = createSignal<HTMLCanvasElement>();
  const size = createPixelSize(canvas);

  createEffect(() => {
    const element = canvas();
    if (element && size()) {
      props.draw(element);
    }
  });

  return (
    <canvas ref={setCanvas} class={props.class} width={size()?.width} height={size()?.height} />
  );
}
