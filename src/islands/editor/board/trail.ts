import type { Point } from '../../../../machines/islands';
import { HEX_RADIUS } from '../../art';
import { between } from '../../board/board-layout';

/** A quick drag reports few points, and would otherwise jump over hexes. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (HEX_RADIUS / 2));
  return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
}
