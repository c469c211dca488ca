import { createEffect, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createCamera } from './camera';
import type { Camera } from './camera';

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;

/** What the camera keeps in view as the match and the room change. */
type Aim = 'active' | 'whole' | 'nothing';

export interface Viewpoint {
  /** The `ref` of the element that the canvas is seen through. */
  readonly attach: (frame: HTMLElement) => void;
  readonly isFollowing: Accessor<boolean>;
  readonly follow: () => void;
  readonly toggleFollow: () => void;
  readonly fit: () => void;
  readonly zoomIn: () => void;
  readonly zoomOut: () => void;
  /** By the name of an arrow key. */
  readonly pans: Readonly<Record<string, () => void>>;
  /** Brings these into view once. */
  readonly visit: (parts: readonly Element[]) => void;
}

export function createViewpoint(canvas: HTMLElement, active: Accessor<Element[]>): Viewpoint {
  const [aim, setAim] = createSignal<Aim>('active', { equals: false });
  let camera: Camera | undefined;

  function takeAim(): void {
    const parts = active();
    if (aim() === 'active' && parts.length > 0) {
      camera?.show(parts);
    } else if (aim() !== 'nothing') {
      camera?.fit();
    }
  }
  createEffect(takeAim);
  const observer = new ResizeObserver(takeAim);
  onCleanup(() => observer.disconnect());

  function yieldTo(gesture: 'pan' | 'zoom'): void {
    if (gesture === 'pan' ? aim() !== 'nothing' : aim() === 'whole') {
      setAim('nothing');
    }
  }

  function zoomBy(factor: number): void {
    camera?.zoomBy(factor);
    setAim((now) => (now === 'active' ? now : 'nothing'));
  }

  function panBy(right: number, down: number): void {
    yieldTo('pan');
    camera?.panBy(right * PAN_STEP, down * PAN_STEP);
  }

  function follow(): void {
    camera?.forgetScale();
    setAim('active');
  }

  return {
    attach(frame) {
      camera = createCamera(frame, canvas, yieldTo);
      observer.observe(frame);
    },
    isFollowing: () => aim() === 'active',
    follow,
    toggleFollow: () => (aim() === 'active' ? setAim('nothing') : follow()),
    fit: () => setAim('whole'),
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
    pans: {
      ArrowLeft: () => panBy(-1, 0),
      ArrowRight: () => panBy(1, 0),
      ArrowUp: () => panBy(0, -1),
      ArrowDown: () => panBy(0, 1),
    },
    visit(parts) {
      yieldTo('zoom');
      camera?.show(parts);
    },
  };
}
