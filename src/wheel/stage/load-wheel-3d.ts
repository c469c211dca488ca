import { createSignal, onCleanup, onMount } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Wheel3d } from './wheel-3d';

/** Starting WebGL is slow without a GPU, so the rest of the screen is painted first. */
function afterFirstPaint(start: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onMount(() => {
    const frame = requestAnimationFrame(() => (timer = setTimeout(start)));
    onCleanup(() => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    });
  });
}

/** The 3D wheel on this canvas. There is none while three loads, without WebGL, or after its loss. */
export function loadWheel3d(
  canvas: Accessor<HTMLCanvasElement | undefined>,
): Accessor<Wheel3d | undefined> {
  const [wheel, setWheel] = createSignal<Wheel3d>();
  let context: WebGL2RenderingContext | null | undefined;

  function release(): void {
    wheel()?.dispose();
    setWheel(undefined);
  }

  async function load(element: HTMLCanvasElement | undefined): Promise<void> {
    // Asking before the import spares a browser without WebGL the download, and three's error.
    context = element?.getContext('webgl2', { alpha: true, antialias: true });
    if (element && context) {
      element.addEventListener('webglcontextlost', release, { once: true });
      const { createWheel3d } = await import('./wheel-3d');
      if (!context.isContextLost()) {
        setWheel(createWheel3d(element, context));
      }
    }
  }

  afterFirstPaint(() =>
    // eslint-disable-next-line solid/reactivity -- it runs once, when the canvas is there
    load(canvas()).catch((error: unknown) => {
      console.warn('The 3D wheel could not start, so the 2D wheel stays.', error);
      release();
    }),
  );
  onCleanup(() => {
    release();
    // Browsers allow only a few contexts, and collect a dropped one late.
    context?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  return wheel;
}
