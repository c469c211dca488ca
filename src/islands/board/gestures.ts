import type { Point } from '../../../machines/islands';
import { between } from './board-layout';
import type { Camera } from './camera';
import { pointUnder } from './touch';

/** A press that strays further than this many pixels is a drag, and not a click. */
const SLOP = 8;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Lets a drag pan the camera, and a pinch zoom it. The listeners go with the element. */
export function followGestures(element: HTMLElement, camera: Camera): void {
  const pointers = new Map<number, Point>();
  let isDragging = false;

  function move(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    const now = { x: event.clientX, y: event.clientY };
    const canMove = camera.isZoomed() || pointers.size > 1;
    if (!last || !canMove || (!isDragging && distance(last, now) < SLOP)) {
      return;
    }
    isDragging = true;
    element.setPointerCapture(event.pointerId);
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    if (other) {
      camera.zoomBy(
        distance(now, other) / Math.max(1, distance(last, other)),
        pointUnder(element, camera.view(), between(last, other, 0.5)),
      );
    }
    const { width, height } = camera.view();
    const unitsPerPixel = Math.max(width / element.clientWidth, height / element.clientHeight);
    const share = unitsPerPixel / pointers.size;
    camera.panBy({ x: (last.x - now.x) * share, y: (last.y - now.y) * share });
    pointers.set(event.pointerId, now);
  }

  element.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) {
      pointers.clear();
      isDragging = false;
    }
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  element.addEventListener('pointermove', move);
  for (const ending of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(ending, (event) => pointers.delete(event.pointerId));
  }
  element.addEventListener('click', (event) => isDragging && event.stopPropagation(), true);
  element.addEventListener('wheel', (event) => {
    // A pinch on a touchpad arrives as a wheel with Ctrl held.
    if (event.ctrlKey) {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / 200), pointUnder(element, camera.view(), event));
    }
  });
}
