import { arrange } from './arrange';
import type { Arrangement, LayoutEngine, Piece } from './arrange';
import { stateCaption } from './captions';
import { fingerprintOf } from './chart';
import type { Chart, ChartState } from './chart';
import { frameAround, PADDING, portsOn } from './frame';
import type { Frame } from './frame';
import { moved } from './layout';
import type { Caption, ChartDirection, ChartLayout, PlacedState, Point } from './layout';
import { planRoutes } from './plan-routes';
import type { Route, Waypoint } from './plan-routes';
import { straightened } from './polyline';

export interface LayoutOptions {
  /** An ELK instance: a worker's in the browser, and the bundled one in Node. */
  readonly elk: LayoutEngine;
  /** The ids of the states to draw closed. */
  readonly folded?: ReadonlySet<string>;
  readonly direction?: ChartDirection;
}

type Job = Required<LayoutOptions> & { readonly chart: Chart; readonly routes: readonly Route[] };

/** A state whose size is settled, and whose place is not. */
interface Block extends Piece {
  readonly state: ChartState;
  readonly caption: Caption;
  readonly open?: { frame: Frame; inside: Arrangement; blocks: readonly Block[] };
}

const CAPTION_WIDTH = 160;
const START_DOT = 8;
const TURN_WIDTH = 42;
const CANVAS_MARGIN = 2;
const ORIGIN: Point = { x: 0, y: 0 };

const onceEach = <Item extends { id: string }>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

function pieceOf(waypoint: Waypoint): Piece {
  const { id } = waypoint;
  switch (waypoint.kind) {
    case 'label':
      return { id, width: waypoint.caption.width, height: waypoint.caption.height, role: 'label' };
    case 'start':
      return { id, width: START_DOT, height: START_DOT, edge: 'before' };
    case 'turn':
      return { id, width: TURN_WIDTH, height: 0, role: 'turn' };
    case 'gate':
      return { id, width: 0, height: 0, role: 'gate', edge: waypoint.side };
  }
}

/** Works from the inside out. ELK can take a whole hierarchy at once, but leaves it far sparser. */
async function sizeUp(job: Job, state: ChartState): Promise<Block> {
  const { chart, routes, direction } = job;
  const { id } = state;
  const allLegs = onceEach(routes.flatMap((route) => route.legs));
  const legs = allLegs.filter(({ level }) => level === id);
  if (job.folded.has(id) || state.children.length + legs.length === 0) {
    const caption = stateCaption(chart, state, CAPTION_WIDTH);
    const [width, height] = [caption.width + 2 * PADDING.x, caption.height + 2 * PADDING.y];
    return { id, state, caption, width, height };
  }
  const blocks = await Promise.all(state.children.map((child) => sizeUp(job, child)));
  const waypoints = onceEach(routes.flatMap((route) => route.waypoints)).filter(
    ({ level }) => level === id,
  );
  const inside = await arrange(job.elk, [...blocks, ...waypoints.map(pieceOf)], legs, direction);
  const gates = waypoints
    .filter((waypoint) => waypoint.kind === 'gate')
    .map((gate) => ({ ...gate, ...(inside.boxes.get(gate.id) ?? ORIGIN) }));
  const frame = frameAround(inside, gates, (width) => stateCaption(chart, state, width), direction);
  const ends = allLegs.flatMap(({ from, to }) => [from, to]).filter(({ node }) => node === id);
  const { width, height, caption } = frame;
  const ports = portsOn(frame, ends, direction);
  return { id, state, caption, width, height, ports, open: { frame, inside, blocks } };
}

interface Canvas {
  readonly states: PlacedState[];
  readonly corners: Map<string, Point>;
  /** Legs, and the leads from gates to borders. */
  readonly lines: Map<string, readonly Point[]>;
}

function place(canvas: Canvas, block: Block, corner: Point, isRegion: boolean): void {
  const { state, width, height, open } = block;
  const { id, parent, kind } = state;
  const canFold = parent !== null && state.children.length > 0;
  const fold = canFold ? (open ? 'open' : 'folded') : null;
  const caption = { ...block.caption, ...moved(corner, PADDING) };
  canvas.states.push({ id, parent, kind, isRegion, fold, caption, ...corner, width, height });
  if (!open) {
    return;
  }
  const origin = moved(corner, open.frame.inset);
  const shift = (points: readonly Point[], by: Point): Point[] =>
    points.map((point) => moved(point, by));
  open.inside.boxes.forEach((box, piece) => canvas.corners.set(piece, moved(origin, box)));
  open.inside.lines.forEach((line, leg) => canvas.lines.set(leg, shift(line, origin)));
  open.frame.leads.forEach((lead, gate) => canvas.lines.set(gate, shift(lead, corner)));
  for (const child of open.blocks) {
    place(canvas, child, canvas.corners.get(child.id) ?? origin, kind === 'parallel');
  }
}

function pointsOf({ lines }: Canvas, { legs }: Route): Point[] {
  const lineOf = (id: string): readonly Point[] => lines.get(id) ?? [];
  return straightened(
    legs.flatMap(({ id, from, to }) => [
      ...lineOf(from.node).toReversed(),
      ...lineOf(id),
      ...lineOf(to.node),
    ]),
  );
}

/** Gives every state, label and arrow a place. The same chart and options give the same layout. */
export async function layOutChart(chart: Chart, options: LayoutOptions): Promise<ChartLayout> {
  const { elk, direction = 'down' } = options;
  const folded = new Set([...(options.folded ?? [])].filter((id) => id !== chart.root.id));
  const routes = planRoutes(chart, folded);
  const root = await sizeUp({ chart, routes, elk, folded, direction }, chart.root);
  const canvas: Canvas = { states: [], corners: new Map(), lines: new Map() };
  place(canvas, root, { x: CANVAS_MARGIN, y: CANVAS_MARGIN }, false);

  const arrows = routes.flatMap((route) => {
    const { transition, source, target } = route;
    const stop = route.waypoints.find((waypoint) => waypoint.kind === 'label');
    if (!transition || !stop) {
      return [];
    }
    const label = { ...stop.caption, ...(canvas.corners.get(stop.id) ?? ORIGIN) };
    const { id, kind } = transition;
    return [{ id, kind, source, target, label, points: pointsOf(canvas, route) }];
  });
  return {
    id: chart.id,
    fingerprint: fingerprintOf(chart),
    description: chart.root.description,
    width: root.width + 2 * CANVAS_MARGIN,
    height: root.height + 2 * CANVAS_MARGIN,
    states: canvas.states,
    arrows,
    starts: routes
      .filter(({ transition }) => !transition)
      .map((route) => ({ target: route.target, points: pointsOf(canvas, route) })),
  };
}
