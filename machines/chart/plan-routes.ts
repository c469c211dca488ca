import { arrowCaption } from './captions';
import { lineageOf, shownAs } from './chart';
import type { Chart, ChartState, ChartTransition } from './chart';
import type { Caption } from './layout';

/** The side of a box that the flow comes from, or goes to: its top or bottom, when drawn down. */
export type Side = 'before' | 'after';

export interface Port {
  readonly id: string;
  /** A state, a label, a start dot or a gate. */
  readonly node: string;
  readonly side: Side;
}

/** The part of an arrow that lies directly in one parent state. Arrows may share a leg. */
export interface Leg {
  readonly id: string;
  readonly level: string;
  readonly from: Port;
  readonly to: Port;
}

/**
 * What a parent holds besides states. A gate is where an arrow meets the parent's border, and a
 * turn is where arrows gather to go back against the flow as one line.
 */
export type Waypoint = { readonly id: string; readonly level: string } & (
  | { readonly kind: 'label'; readonly caption: Caption }
  | { readonly kind: 'start' }
  | { readonly kind: 'turn' }
  | { readonly kind: 'gate'; readonly side: Side }
);

export interface Route {
  /** `null` for the arrow from a start dot. */
  readonly transition: ChartTransition | null;
  readonly source: string;
  readonly target: string;
  readonly legs: readonly Leg[];
  readonly waypoints: readonly Waypoint[];
}

const opposite = (side: Side): Side => (side === 'before' ? 'after' : 'before');

const portOf = (node: string, role: 'in' | 'out', side: Side): Port => ({
  id: `${node} ${role} ${side}`,
  node,
  side,
});

/** A state's children in the order that play reaches them, so that few arrows point backwards. */
function inFlowOrder(chart: Chart, parent: ChartState): ChartState[] {
  const holds = (state: ChartState, id: string): boolean => lineageOf(chart, id).includes(state);
  const leadsTo = (from: ChartState, to: ChartState): boolean =>
    chart.transitions.some(
      ({ source, targets }) => holds(from, source) && targets.some((id) => holds(to, id)),
    );
  const seen = new Set<ChartState>();
  const walk = (state: ChartState): ChartState[] => {
    if (seen.has(state)) {
      return [];
    }
    seen.add(state);
    const branches = parent.children.filter((next) => leadsTo(state, next)).map(walk);
    return [state, ...branches.reverse().flat()];
  };
  return [...parent.children.filter(({ isInitial }) => isInitial), ...parent.children].flatMap(
    walk,
  );
}

/** Gathers one arrow's legs, from its tail to its head. */
interface Trace {
  readonly legs: Leg[];
  readonly waypoints: Waypoint[];
  reach(level: string, to: Port, next?: Port): void;
  gate(level: string, side: Side, owner: string): { inner: Port; outer: Port };
}

function trace(tail: Port | null): Trace {
  const legs: Leg[] = [];
  const waypoints: Waypoint[] = [];
  let from = tail;
  const reach = (level: string, to: Port, next: Port | null = null): void => {
    if (from) {
      legs.push({ id: `${from.id} > ${to.id}`, level, from, to });
    }
    from = next;
  };
  /** Arrows to the same state share a gate, and run on as one line. */
  const gate = (level: string, side: Side, owner: string): { inner: Port; outer: Port } => {
    const id = `${level} gate ${side} ${owner}`;
    waypoints.push({ id, level, kind: 'gate', side });
    return {
      inner: { id: `${id} inner`, node: id, side: opposite(side) },
      outer: { id, node: level, side },
    };
  };
  return { legs, waypoints, reach, gate };
}

function planRoute(
  chart: Chart,
  transition: ChartTransition,
  [source, target]: readonly [string, string],
  labelId: string,
  placeOf: (id: string) => number,
): Route {
  const around = (id: string): string[] => lineageOf(chart, id).map((state) => state.id);
  const [outward, inward] = [around(source), around(target)];
  const isLoop = source === target && outward.length > 1;
  const level = outward.slice(isLoop ? 1 : 0).find((id) => inward.includes(id)) ?? chart.root.id;
  // The states that the arrow leaves, from the inside out, and those it enters, from the outside in.
  const left = outward.slice(0, outward.indexOf(level));
  const entered = inward.slice(0, inward.indexOf(level)).reverse();
  const [lastLeft, firstEntered] = [left.at(-1), entered[0]];
  const isBackward = lastLeft && firstEntered && placeOf(firstEntered) < placeOf(lastLeft);
  // An arrow from deep inside leaves with the flow even so, and turns back once it is outside.
  const exit: Side = isBackward && left.length === 1 ? 'before' : 'after';
  const entry: Side = isBackward || isLoop ? 'after' : 'before';

  const path = trace(left.length > 0 ? portOf(source, 'out', exit) : null);
  if (left.length === 0) {
    const { inner } = path.gate(level, entry, 'itself');
    path.reach(level, inner, inner);
  }
  // The label stands next to the source, where a reader chooses which way to go.
  const labelLevel = left[1] ?? level;
  const caption = arrowCaption(chart, transition);
  path.waypoints.push({ id: labelId, level: labelLevel, kind: 'label', caption });
  path.reach(
    labelLevel,
    portOf(labelId, 'in', opposite(exit)),
    portOf(labelId, 'out', isLoop ? 'before' : exit),
  );
  for (const parent of left.slice(1)) {
    const { inner, outer } = path.gate(parent, exit, target);
    path.reach(parent, inner, outer);
  }
  if (isBackward && exit === 'after') {
    const id = `${level} turn ${target}`;
    const turn = portOf(id, 'in', 'before');
    path.waypoints.push({ id, level, kind: 'turn' });
    path.reach(level, turn, portOf(id, 'out', 'before'));
  }
  let outside = level;
  for (const parent of entered.slice(0, -1)) {
    const { inner, outer } = path.gate(parent, entry, target);
    path.reach(outside, outer, inner);
    outside = parent;
  }
  const head =
    entered.length > 0 ? portOf(target, 'in', entry) : path.gate(level, exit, target).inner;
  path.reach(outside, head);
  return { transition, source, target, legs: path.legs, waypoints: path.waypoints };
}

function planStart(level: string, target: string): Route {
  const id = `${level} start`;
  const [from, to] = [portOf(id, 'out', 'after'), portOf(target, 'in', 'before')];
  return {
    transition: null,
    source: level,
    target,
    legs: [{ id: from.id, level, from, to }],
    waypoints: [{ id, level, kind: 'start' }],
  };
}

/** Cuts every arrow at the borders that it crosses, so that each parent can be laid out alone. */
export function planRoutes(chart: Chart, folded: ReadonlySet<string>): Route[] {
  const order = Object.values(chart.states).flatMap((state) => inFlowOrder(chart, state));
  const placeOf = (id: string): number => order.findIndex((state) => state.id === id);

  const starts = order.flatMap(({ id, parent, isInitial }) =>
    isInitial && parent !== null && shownAs(chart, folded, id) === id
      ? [planStart(parent, id)]
      : [],
  );
  const arrows = chart.transitions.flatMap((transition) =>
    transition.targets.flatMap((target) => {
      const ends = [
        shownAs(chart, folded, transition.source),
        shownAs(chart, folded, target),
      ] as const;
      const isFoldedAway =
        ends[0] === ends[1] && (ends[0] !== transition.source || ends[1] !== target);
      const labelId = `${transition.id} label ${target}`;
      return isFoldedAway ? [] : [planRoute(chart, transition, ends, labelId, placeOf)];
    }),
  );
  return [...starts, ...arrows];
}
