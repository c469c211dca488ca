/* A finger is wider than a spot, so a tap means the lit spot that is nearest to it. */
import type { Point } from '../../../machines/islands';
import { HEX_RADIUS } from '../art';
import { pointOf } from './board-layout';
import type { Box } from './board-layout';
import { nearest } from './cursor';
import type { Spot } from './scene';

/** In pixels: how far a tap reaches, and how near two spots may be before a finger cannot choose. */
const REACH = 36;
const CROWDED = 24;
/** The pixels that the side of a hex takes in a close-up. */
const CLOSE_SIDE = 56;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

function litPoints(grid: string, spots: readonly Spot[]): (Point & { spot: Spot })[] {
  return spots.flatMap((spot) => (spot.preview ? { ...pointOf(grid, spot), spot } : []));
}

/** The point of the board under a point of the window, where `view` is fitted into `element`. */
export function pointUnder(element: Element, view: Box, { x, y }: Point): Point {
  const frame = element.getBoundingClientRect();
  const unitsPerPixel = Math.max(view.width / frame.width, view.height / frame.height);
  return {
    x: view.x + view.width / 2 + (x - frame.x - frame.width / 2) * unitsPerPixel,
    y: view.y + view.height / 2 + (y - frame.y - frame.height / 2) * unitsPerPixel,
  };
}

export function spotNear(
  grid: string,
  spots: readonly Spot[],
  point: Point,
  scale: number,
): Spot | undefined {
  const found = nearest(litPoints(grid, spots), point);
  const reach = Math.max(REACH / scale, found?.spot.site === 'hex' ? HEX_RADIUS : 0);
  return found && distance(found, point) <= reach ? found.spot : undefined;
}

/** How much to zoom in for a finger to tell a spot from its lit neighbours. 1 if it can already. */
export function closeUpFor(
  grid: string,
  spots: readonly Spot[],
  spot: Spot,
  scale: number,
): number {
  const at = pointOf(grid, spot);
  const gaps = litPoints(grid, spots).map((other) => distance(other, at) * scale);
  return gaps.some((gap) => gap > 0 && gap < CROWDED) ? CLOSE_SIDE / (HEX_RADIUS * scale) : 1;
}
