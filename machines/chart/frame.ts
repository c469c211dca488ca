import type { Arrangement } from './arrange';
import { moved } from './layout';
import type { Caption, ChartDirection, Point, Size } from './layout';
import type { Port, Side } from './plan-routes';

export const PADDING = { x: 10, y: 7 } as const;
const MARGIN = 12;
const LANE = 12;
const JOG = 7;
const NARROWEST_CAPTION = 190;

/** A parent's border and caption, put around what it holds. */
export interface Frame extends Size {
  readonly caption: Caption;
  /** Where the arrangement's corner goes. */
  readonly inset: Point;
  /** The way from each gate to the border. */
  readonly leads: ReadonlyMap<string, readonly Point[]>;
}

export interface Gate extends Point {
  readonly id: string;
  readonly side: Side;
}

/** Arrows that cross the top border step to the right, so as to pass beside the caption. */
export function frameAround(
  inside: Arrangement,
  gates: readonly Gate[],
  captionAt: (width: number) => Caption,
  direction: ChartDirection,
): Frame {
  const overhead = gates
    .filter(({ side }) => direction === 'down' && side === 'before')
    .sort((one, other) => one.x - other.x);
  const room = Math.min(inside.width, (overhead[0]?.x ?? Infinity) - LANE);
  const caption = captionAt(Math.max(NARROWEST_CAPTION, room));
  let lastLane = PADDING.x + caption.width;
  const lanes = overhead.map(({ x }) => (lastLane = Math.max(x + MARGIN, lastLane + LANE)));
  const jogs = overhead.filter(({ x }, place) => lanes[place] !== x + MARGIN).length;
  const inset = { x: MARGIN, y: PADDING.y + caption.height + JOG * (jogs + 1) };
  const width = Math.max(inside.width + MARGIN, lastLane) + MARGIN;
  const hasExit = gates.some(({ side }) => direction === 'down' && side === 'after');
  const height = inset.y + inside.height + (hasExit ? 0 : MARGIN);

  const leadOf = (gate: Gate): Point[] => {
    const { x, y } = moved(gate, inset);
    const place = overhead.indexOf(gate);
    const lane = lanes[place];
    if (direction === 'right') {
      return [{ x: gate.side === 'before' ? 0 : width, y }];
    }
    if (lane === undefined) {
      return [{ x, y: height }];
    }
    const jog = inset.y - JOG * (jogs - place);
    const bends = [x, lane].map((across) => ({ x: across, y: jog }));
    return [...(lane === x ? [] : bends), { x: lane, y: 0 }];
  };
  const leads = new Map(gates.map((gate) => [gate.id, leadOf(gate)]));
  return { width, height, caption, inset, leads };
}

/** Gates keep their places on the border, and the parent's own arrows take free ones near the middle. */
export function portsOn(
  { width, height, leads }: Frame,
  ports: readonly Port[],
  direction: ChartDirection,
): Map<string, Point> {
  const places = new Map([...leads].map(([id, lead]) => [id, lead.at(-1) ?? { x: 0, y: 0 }]));
  const isFree = ({ x, y }: Point): boolean =>
    [...places.values()].every((taken) => Math.hypot(taken.x - x, taken.y - y) >= 2 * LANE);
  for (const { id, side } of ports) {
    const placeAt = (step: number): Point => {
      const shift = Math.ceil(step / 2) * (step % 2 === 0 ? -LANE : LANE);
      const place =
        direction === 'down'
          ? { x: Math.round(width / 2) + shift, y: side === 'before' ? 0 : height }
          : { x: side === 'before' ? 0 : width, y: Math.round(height / 2) + shift };
      return isFree(place) ? place : placeAt(step + 1);
    };
    places.set(id, places.get(id) ?? placeAt(0));
  }
  return places;
}
