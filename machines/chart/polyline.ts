import type { Box, Point } from './layout';

export type Segment = readonly [Point, Point];

const BEND_RADIUS = 7;
const LONG_RUN = 220;

export const lengthOf = ([from, to]: Segment): number => Math.hypot(to.x - from.x, to.y - from.y);

export function segmentsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, place) => [points[place] ?? to, to]);
}

/** The same line, with only its ends and its bends. */
export function straightened(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const [before, last] = [kept.at(-2), kept.at(-1)];
    const isInLine = (axis: 'x' | 'y'): boolean =>
      before?.[axis] === point[axis] && last?.[axis] === point[axis];
    if (isInLine('x') || isInLine('y') || (last && lengthOf([last, point]) === 0)) {
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** The point `distance` along a segment, as SVG writes it, and `aside` to the right of it. */
function along(segment: Segment, distance: number, aside = 0): string {
  const [from, to] = segment;
  const length = lengthOf(segment);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const x = from.x + across * distance - down * aside;
  const y = from.y + down * distance + across * aside;
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/** SVG path data for a line with rounded bends. */
export function roundedPath(points: readonly Point[]): string {
  const steps = points.map((point, place) => {
    const [before, after] = [points[place - 1], points[place + 1]];
    if (!before || !after) {
      return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
    }
    const back: Segment = [point, before];
    const on: Segment = [point, after];
    const radius = Math.min(BEND_RADIUS, lengthOf(back) / 2, lengthOf(on) / 2);
    return `L${along(back, radius)}Q${point.x} ${point.y} ${along(on, radius)}`;
  });
  return steps.join('');
}

/** SVG path data for the arrowhead. A marker would not take the colour of a lit arrow. */
export function headPath(points: readonly Point[]): string {
  const [last] = segmentsOf(points.toReversed());
  return last ? `M${along(last, 0)}L${along(last, 7, 4)}L${along(last, 7, -4)}Z` : '';
}

/** SVG path data for small signs of direction: on long runs, and where a line goes back into its label. */
export function chevronPath(points: readonly Point[], label: Box): string {
  const middle = { x: label.x + label.width / 2, y: label.y + label.height / 2 };
  const holdsLabel = ([from, to]: Segment): boolean =>
    lengthOf([from, middle]) + lengthOf([middle, to]) - lengthOf([from, to]) < 0.5;
  const chevrons = segmentsOf(points).map((segment) => {
    const [from, to] = segment;
    const chevronAt = (tip: number): string =>
      `M${along(segment, tip - 4, 3.5)}L${along(segment, tip)}L${along(segment, tip - 4, -3.5)}`;
    if (!holdsLabel(segment)) {
      return lengthOf(segment) > LONG_RUN ? chevronAt(lengthOf(segment) - LONG_RUN / 2) : '';
    }
    const depth = from.x === to.x ? label.height : label.width;
    const isBackward = to.x < from.x || to.y < from.y;
    return isBackward ? chevronAt(lengthOf([from, middle]) - depth / 2 - 1) : '';
  });
  return chevrons.join('');
}
