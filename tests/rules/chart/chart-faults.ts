import { lineageOf } from '../../../machines/chart';
import type { Box, Chart, ChartLayout } from '../../../machines/chart';
import type { Point } from '../../../machines/chart/layout';
import { segmentsOf } from '../../../machines/chart/polyline';

/** Boxes that only touch do not overlap. */
const overlaps = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const holds = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

function isOnBorder(box: Box | undefined, point: Point | undefined): boolean {
  const spot = point && { ...point, width: 0, height: 0 };
  return !!box && !!spot && holds(box, spot) && !overlaps(box, spot);
}

const runsOf = (points: readonly Point[]): Box[] =>
  segmentsOf(points).map(([from, to]) => ({
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(from.x - to.x),
    height: Math.abs(from.y - to.y),
  }));

/** Everything in a layout that would mislead a reader or hide something, in words. */
export function faultsIn(chart: Chart, { states, arrows, starts }: ChartLayout): string[] {
  const faults: string[] = [];
  const check = (isFine: boolean, fault: string): void => {
    faults.push(...(isFine ? [] : [fault]));
  };
  const boxOf = (id: string | null): Box | undefined => states.find((state) => state.id === id);
  const isWithin = (id: string, outer: string): boolean =>
    lineageOf(chart, id).some((state) => state.id === outer);
  const texts = [
    ...states.map(({ id, caption }) => ({ id, box: caption })),
    ...arrows.map(({ id, label }) => ({ id, box: label })),
  ];

  for (const state of states) {
    check(holds(boxOf(state.parent) ?? state, state), `${state.id} sticks out of its parent`);
    check(holds(state, state.caption), `the text of ${state.id} sticks out`);
    for (const other of states.filter(({ parent }) => parent === state.parent)) {
      check(other === state || !overlaps(state, other), `${state.id} overlaps ${other.id}`);
    }
  }
  for (const text of texts) {
    for (const other of texts) {
      check(other === text || !overlaps(text.box, other.box), `${text.id} covers ${other.id}`);
    }
  }
  for (const { id, source, target, points, label } of arrows) {
    const runs = runsOf(points);
    const meets = (box: Box): boolean => runs.some((run) => overlaps(run, box));
    check(isOnBorder(boxOf(source), points[0]), `${id} does not start at its source`);
    check(isOnBorder(boxOf(target), points.at(-1)), `${id} does not end at its target`);
    check(
      runs.every(({ width, height }) => width * height === 0),
      `${id} slants`,
    );
    check(
      runs.some((run) => overlaps({ ...run, height: run.height + 1, width: run.width + 1 }, label)),
      `${id} misses its label`,
    );
    for (const state of states) {
      const isAround = [source, target].some((end) => isWithin(end, state.id));
      const mayEnter = isAround && (state.fold === 'open' || state.parent === null);
      check(mayEnter || !meets(state), `${id} runs through ${state.id}`);
      check(
        !overlaps(state, label) || (mayEnter && holds(state, label)),
        `${id} is on ${state.id}`,
      );
    }
    for (const text of texts) {
      check(text.box === label || !meets(text.box), `${id} runs through the text of ${text.id}`);
    }
  }
  for (const { target, points } of starts) {
    check(points.length > 1 && isOnBorder(boxOf(target), points.at(-1)), `no start for ${target}`);
  }
  return faults;
}
