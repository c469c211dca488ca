import { createSignal, onCleanup, onMount } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { DeepWheel } from './deep-wheel';

/** The 3D wheel on this canvas. There is none while three loads, without WebGL, or after its loss. */
export function createDeepWheelSignal(
  canvas: Accessor<HTMLCanvasElement | undefined>,
): Accessor<DeepWheel | undefined> {
  const [wheel, setWheel] = createSignal<DeepWheel>();

  onMount(() => {
    const element = canvas();
    // Asking before the import spares a browser without WebGL the download, and three's error.
    const context = element?.getContext('webgl2', { alpha: true, antialias: true });
    if (!element || !context) {
      return;
    }
    let loaded: DeepWheel | undefined;
    const release = (): void => {
      setWheel(undefined);
      loaded?.dispose();
      loaded = undefined;
    };
    element.addEventListener('webglcontextlost', release, { once: true });

    import('./deep-wheel')
      .then(({ createDeepWheel }) => {
        if (!context.isContextLost()) {
          loaded = createDeepWheel(element, context);
          setWheel(loaded);
        }
      })
      .catch((error: unknown) => {
        console.warn('The 3D wheel could not start, so the 2D wheel stays.', error);
        release();
      });

    onCleanup(() => {
      release();
      // Browsers allow only a few contexts, and collect a dropped one late.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    });
  });

  return wheel;
}
