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
  /** Gives the new scale. */
  zoomBy(factor: number): number;
  panBy(right: number, down: number): void;
  /** Shows the whole canvas. */
  fit(): void;
  /** Moves as little as it can to show these, the first of which matter most. Without a scale, they are large enough to read. */
  show(parts: readonly Element[], scale?: number): void;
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

/** Pans and zooms a canvas inside a frame. The listeners hear of a drag, and of the end of a pinch or a scroll. */
export function createCamera(
  frame: HTMLElement,
  canvas: HTMLElement,
  { onPan, onZoom }: { onPan(): void; onZoom(scale: number): void },
): Camera {
  const surface = select(frame);
  let last = zoomIdentity;
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([0.05, 3])
    .clickDistance(DRAG_THRESHOLD)
    .tapDistance(DRAG_THRESHOLD)
    .on('start', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (last = transform))
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      const { x, y, k } = transform;
      canvas.toggleAttribute('data-gliding', !sourceEvent && canvas.style.transform !== '');
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      if (sourceEvent && k === last.k && Math.hypot(x - last.x, y - last.y) > DRAG_THRESHOLD) {
        onPan();
      }
    })
    .on('end', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent && transform.k !== last.k) {
        onZoom(transform.k);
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
      behaviour.scaleBy(surface, factor);
      return zoomTransform(frame).k;
    },
    panBy(right, down) {
      const { x, y, k } = zoomTransform(frame);
      moveTo(x - right, y - down, k);
    },
    fit() {
      if (isLaidOut()) {
        const scale = fittingScale();
        moveTo(
          (frame.clientWidth - canvas.offsetWidth * scale) / 2,
          (frame.clientHeight - canvas.offsetHeight * scale) / 2,
          scale,
        );
      }
    },
    show(parts, chosen) {
      if (!isLaidOut() || parts.length === 0) {
        return;
      }
      const { x, y } = zoomTransform(frame);
      const fitting = fittingScale();
      const fullWidth = Math.min(1, (frame.clientWidth - MARGIN) / canvas.offsetWidth);
      const readable = fitting >= READABLE ? fitting : Math.max(READABLE, fullWidth);
      const scale = chosen ?? readable;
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
