import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { D3ZoomEvent } from 'd3-zoom';

/** The scale at which a chart's smallest words can still be read. */
const READABLE = 0.85;
const LARGEST_FIT = 1.25;
const MARGIN = 16;
/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 5;

export interface Camera {
  zoomBy(factor: number): void;
  /** Lets `show` choose the scale again, after a zoom by hand. */
  forgetScale(): void;
  panBy(right: number, down: number): void;
  /** Shows the whole canvas. */
  fit(): void;
  /** Moves as little as it can to show these, large enough to read. The first ones matter most. */
  show(parts: readonly Element[]): void;
}

interface Span {
  readonly from: number;
  readonly to: number;
}

/** Along one axis, the offset that shows a span with no more empty ground than there must be. */
function offsetFor(spans: Span[], room: number, canvas: number, current: number): number {
  if (canvas <= room) {
    return (room - canvas) / 2;
  }
  const from = Math.min(...spans.map((span) => span.from));
  const to = Math.max(...spans.map((span) => span.to));
  if (to - from > room - 2 * MARGIN) {
    return spans.length > 1 ? offsetFor(spans.slice(0, -1), room, canvas, current) : MARGIN - from;
  }
  const isInView = from + current >= MARGIN && to + current <= room - MARGIN;
  const wanted = isInView ? current : (room - from - to) / 2;
  return Math.max(room - canvas - MARGIN, Math.min(MARGIN, wanted));
}

/** Pans and zooms a canvas inside a frame. `onGesture` hears of a drag, a pinch or the wheel. */
export function createCamera(
  frame: HTMLElement,
  canvas: HTMLElement,
  onGesture: (kind: 'pan' | 'zoom') => void,
): Camera {
  const surface = select(frame);
  let last = zoomIdentity;
  let hasChosenScale = false;
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([0.05, 3])
    .clickDistance(DRAG_THRESHOLD)
    .tapDistance(DRAG_THRESHOLD)
    .on('start', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (last = transform))
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      const { x, y, k } = transform;
      canvas.toggleAttribute('data-gliding', !sourceEvent && canvas.style.transform !== '');
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      if (sourceEvent && k !== last.k) {
        hasChosenScale = true;
        onGesture('zoom');
      } else if (sourceEvent && Math.hypot(x - last.x, y - last.y) > DRAG_THRESHOLD) {
        onGesture('pan');
      }
    });
  surface.call(behaviour).on('dblclick.zoom', null);

  const moveTo = (x: number, y: number, scale: number): void =>
    behaviour.transform(surface, zoomIdentity.translate(x, y).scale(scale));
  const isLaidOut = (): boolean => frame.clientHeight > 2 * MARGIN && canvas.offsetHeight > 0;
  const fittingScale = (): number =>
    Math.min(
      LARGEST_FIT,
      (frame.clientWidth - MARGIN) / canvas.offsetWidth,
      (frame.clientHeight - MARGIN) / canvas.offsetHeight,
    );

  return {
    zoomBy(factor) {
      hasChosenScale = true;
      behaviour.scaleBy(surface, factor);
    },
    forgetScale() {
      hasChosenScale = false;
    },
    panBy(right, down) {
      const { x, y, k } = zoomTransform(frame);
      moveTo(x - right, y - down, k);
    },
    fit() {
      if (isLaidOut()) {
        const scale = fittingScale();
        hasChosenScale = false;
        moveTo(
          (frame.clientWidth - canvas.offsetWidth * scale) / 2,
          (frame.clientHeight - canvas.offsetHeight * scale) / 2,
          scale,
        );
      }
    },
    show(parts) {
      if (!isLaidOut() || parts.length === 0) {
        return;
      }
      const { x, y, k } = zoomTransform(frame);
      const fitting = fittingScale();
      const fullWidth = Math.min(1, (frame.clientWidth - MARGIN) / canvas.offsetWidth);
      const readable = fitting >= READABLE ? fitting : Math.max(READABLE, fullWidth);
      const scale = hasChosenScale ? k : readable;
      // Measured against the canvas itself, which may be half way through a glide.
      const origin = canvas.getBoundingClientRect();
      const ratio = (scale * canvas.offsetWidth) / origin.width;
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const spans = (start: 'left' | 'top', end: 'right' | 'bottom'): Span[] =>
        boxes.map((box) => ({
          from: (box[start] - origin[start]) * ratio,
          to: (box[end] - origin[start]) * ratio,
        }));
      moveTo(
        offsetFor(spans('left', 'right'), frame.clientWidth, canvas.offsetWidth * scale, x),
        offsetFor(spans('top', 'bottom'), frame.clientHeight, canvas.offsetHeight * scale, y),
        scale,
      );
    },
  };
}
