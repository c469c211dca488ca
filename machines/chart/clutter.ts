import type { Point, Size } from './layout';
import { lengthOf, segmentsOf } from './polyline';
import type { Segment } from './polyline';

/** What each fault costs, in pixels of line. */
const CROSSING = 120;
const BEND = 12;
const SIDE_OF_CANVAS = 10;

const isBetween = (value: number, one: number, other: number): boolean =>
  Math.min(one, other) < value && value < Math.max(one, other);

/** Arrows that share a line cross another in one place, which counts once. */
function countCrossings(segments: readonly Segment[]): number {
  const level = segments.filter(([from, to]) => from.y === to.y);
  const upright = segments.filter(([from, to]) => from.x === to.x);
  const places = level.flatMap(([left, right]) =>
    upright
      .filter(([top, end]) => isBetween(top.x, left.x, right.x) && isBetween(left.y, top.y, end.y))
      .map(([top]) => `${top.x} ${left.y}`),
  );
  return new Set(places).size;
}

/** How hard a drawing is to read. It only serves to compare drawings of the same thing. */
export function clutterOf(
  drawing: Size & { lines: ReadonlyMap<string, readonly Point[]> },
): number {
  const segments = [...drawing.lines.values()].flatMap(segmentsOf);
  return (
    segments.reduce((sum, segment) => sum + lengthOf(segment) + BEND, 0) +
    CROSSING * countCrossings(segments) +
    SIDE_OF_CANVAS * Math.sqrt(drawing.width * drawing.height)
  );
}
