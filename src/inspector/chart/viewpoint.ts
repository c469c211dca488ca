import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { prefer, preferences } from '../preferences';
import { createCamera } from './camera';
import type { Camera } from './camera';

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;

export interface Viewpoint {
  /** The `ref` of the element that the canvas is seen through. */
  readonly attach: (frame: HTMLElement) => void;
  readonly isFollowing: Accessor<boolean>;
  readonly toggleFollow: () => void;
  readonly fit: () => void;
  readonly zoomIn: () => void;
  readonly zoomOut: () => void;
  /** By the name of an arrow key. */
  readonly pans: Readonly<Record<string, () => void>>;
  /** Brings these into view once. */
  readonly visit: (parts: readonly Element[]) => void;
}

/** Keeps the active parts in view, at the zoom that this chart was last given on this device. */
export function createViewpoint(
  canvas: HTMLElement,
  chartId: Accessor<string>,
  active: Accessor<Element[]>,
): Viewpoint {
  const zoom = createMemo(() => preferences().zooms[chartId()]);
  const setZoom = (next: number | 'fit' | undefined): void => prefer('zooms', chartId(), next);
  const chosenScale = (): number | undefined => [zoom()].find((each) => typeof each === 'number');
  /** Whether the person has moved the chart, and so it stays where they left it. */
  const [isLeft, setLeft] = createSignal(false, { equals: false });
  let camera: Camera | undefined;

  function takeAim(): void {
    const parts = active();
    if (isLeft()) {
      return;
    }
    if (zoom() === 'fit' || (parts.length === 0 && zoom() === undefined)) {
      camera?.fit();
    } else {
      camera?.show(parts.length > 0 ? parts : [canvas], chosenScale());
    }
  }
  createEffect(on(chartId, () => setLeft(false), { defer: true }));
  createEffect(takeAim);
  const observer = new ResizeObserver(takeAim);
  onCleanup(() => observer.disconnect());

  function keepZoom(scale: number): void {
    setLeft(isLeft() || zoom() === 'fit');
    setZoom(scale);
  }

  function panBy(right: number, down: number): void {
    setLeft(true);
    camera?.panBy(right * PAN_STEP, down * PAN_STEP);
  }

  function aimAt(next: 'fit' | undefined): void {
    setZoom(next);
    setLeft(false);
  }

  const isFollowing = (): boolean => !isLeft() && zoom() !== 'fit';
  const zoomBy = (factor: number): void => camera && keepZoom(camera.zoomBy(factor));
  return {
    attach(frame) {
      camera = createCamera(frame, canvas, { onPan: () => setLeft(true), onZoom: keepZoom });
      observer.observe(frame);
    },
    isFollowing,
    toggleFollow: () => (isFollowing() ? setLeft(true) : aimAt(undefined)),
    fit: () => aimAt('fit'),
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
    pans: {
      ArrowLeft: () => panBy(-1, 0),
      ArrowRight: () => panBy(1, 0),
      ArrowUp: () => panBy(0, -1),
      ArrowDown: () => panBy(0, 1),
    },
    visit(parts) {
      if (zoom() === 'fit') {
        setLeft(true);
      }
      camera?.show(parts, chosenScale());
    },
  };
}
