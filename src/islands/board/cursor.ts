import type { Point } from '../../../machines/islands';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const arrowOf = (key: string): Point | undefined => ARROWS[key];

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || measure(item) < measure(best) - 0.01 ? item : best),
    undefined,
  );
}

export function nearest<Stop extends Point>(stops: readonly Stop[], to: Point): Stop | undefined {
  return least(stops, ({ x, y }) => Math.hypot(x - to.x, y - to.y));
}

/**
 * Up and down go along a column, and left and right to the next column, as near to `level` as it
 * allows. Unlike "the nearest stop that way", this can reach every stop however they are scattered.
 */
export function nextStop<Stop extends Point>(
  stops: readonly Stop[],
  from: Point,
  arrow: Point,
  level: number,
): Stop | undefined {
  const columnAt = (x: number): Stop[] => stops.filter((stop) => Math.abs(stop.x - x) < 1);
  if (arrow.x === 0) {
    return nearest(
      columnAt(from.x).filter(({ y }) => (y - from.y) * arrow.y > 1),
      from,
    );
  }
  const ahead = stops.filter(({ x }) => (x - from.x) * arrow.x > 1);
  const first = least(ahead, ({ x }) => Math.abs(x - from.x));
  return first && nearest(columnAt(first.x), { x: first.x, y: level });
}
