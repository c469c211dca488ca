import { createMemo, createSignal } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Point } from '../../../machines/islands';
import { HEX_RADIUS } from '../art';
import { between } from './board-layout';
import type { Box } from './board-layout';

export interface Camera {
  /** The part of the board that is in view. */
  readonly view: Accessor<Box>;
  readonly canZoomIn: Accessor<boolean>;
  readonly isZoomed: Accessor<boolean>;
  /** The point `about` stays where it is on the screen. Without one, the middle does. */
  zoomBy(factor: number, about?: Point): void;
  /** Gives a way back to the view as it is now. */
  keep(): () => void;
  panBy(shift: Point): void;
  /** Moves the view, if it must, to take in a point. */
  show(point: Point): void;
}

/** At the closest, about two hexes fill the view. */
const CLOSEST_SPAN = 3.5 * HEX_RADIUS;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export function createCamera(measure: Accessor<Box>): Camera {
  const bounds = createMemo(measure);
  const [zoom, setZoom] = createSignal(1);
  const [aim, setAim] = createSignal<Point>({ x: 0, y: 0 });
  const mostZoom = (): number =>
    Math.max(1, Math.max(bounds().width, bounds().height) / CLOSEST_SPAN);

  const view = createMemo(() => {
    const all = bounds();
    const [width, height] = [all.width / zoom(), all.height / zoom()];
    return {
      x: clamp(aim().x - width / 2, all.x, all.x + all.width - width),
      y: clamp(aim().y - height / 2, all.y, all.y + all.height - height),
      width,
      height,
    };
  });

  function panBy(shift: Point): void {
    const { x, y, width, height } = view();
    setAim({ x: x + width / 2 + shift.x, y: y + height / 2 + shift.y });
  }

  return {
    view,
    panBy,
    canZoomIn: () => zoom() < mostZoom(),
    isZoomed: () => zoom() > 1.001,
    zoomBy(factor, about) {
      const { x, y, width, height } = view();
      const middle = { x: x + width / 2, y: y + height / 2 };
      const closer = clamp(zoom() * factor, 1, mostZoom());
      setAim(between(about ?? middle, middle, zoom() / closer));
      setZoom(closer);
    },
    keep() {
      const [keptZoom, keptAim] = [zoom(), aim()];
      return () => {
        setZoom(keptZoom);
        setAim(keptAim);
      };
    },
    show(point) {
      const { x, y, width, height } = view();
      panBy({
        x: point.x - clamp(point.x, x + HEX_RADIUS, x + width - HEX_RADIUS),
        y: point.y - clamp(point.y, y + HEX_RADIUS, y + height - HEX_RADIUS),
      });
    },
  };
}
