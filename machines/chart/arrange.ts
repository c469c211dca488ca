import type { ELK, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api';
import { clutterOf } from './clutter';
import type { Box, ChartDirection, Point, Size } from './layout';
import type { Leg, Side } from './plan-routes';

export type LayoutEngine = Pick<ELK, 'layout'>;

/** Something to be placed in a parent. */
export interface Piece extends Size {
  readonly id: string;
  /** Where its ports are, if what it holds has settled that already. */
  readonly ports?: ReadonlyMap<string, Point>;
  /** A gate or a start dot stands before or after everything else. */
  readonly edge?: Side;
  /** A label keeps close to its source, and a turn draws nothing towards it. */
  readonly role?: 'label' | 'turn' | 'gate';
}

export interface Arrangement extends Size {
  readonly boxes: ReadonlyMap<string, Box>;
  /** Each leg, from its tail to its head. */
  readonly lines: ReadonlyMap<string, readonly Point[]>;
}

const SIDES = {
  down: { before: 'NORTH', after: 'SOUTH' },
  right: { before: 'WEST', after: 'EAST' },
} as const;

const OPTIONS: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.aspectRatio': '1.6',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.componentComponent': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
};

const QUICKEST: LayoutOptions = {
  'elk.randomSeed': '2',
  'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF',
};

/** No one setting suits every chart. A parent with more arrows gets more of these. */
const ATTEMPTS: readonly LayoutOptions[] = [
  { 'elk.randomSeed': '1' },
  QUICKEST,
  { 'elk.randomSeed': '3' },
  { 'elk.randomSeed': '4', 'elk.layered.nodePlacement.strategy': 'LINEAR_SEGMENTS' },
  { 'elk.randomSeed': '5' },
];
const PULL = { label: '16', state: '4', gate: '4', turn: '1' } as const;
const LEGS_AN_ATTEMPT = 4;
/** Past this the tidiest placement takes many seconds, so only the quickest is tried. */
const MOST_LEGS_TO_POLISH = 60;

/** A leg that runs against the flow is given to ELK reversed, so that it never meets a cycle. */
const isReversed = ({ to }: Leg): boolean => to.side === 'after';

function toGraph(pieces: readonly Piece[], legs: readonly Leg[], flow: ChartDirection): ElkNode {
  const ends = legs.flatMap(({ from, to }) => [from, to]);
  const ports = [...new Map(ends.map((port) => [port.id, port])).values()];
  const roles = new Map(pieces.map(({ id, role }) => [id, role]));
  return {
    id: 'level',
    children: pieces.map(({ id, width, height, edge, ports: fixed }) => ({
      id,
      width,
      height,
      layoutOptions: {
        'elk.portConstraints': fixed ? 'FIXED_POS' : 'FIXED_SIDE',
        ...(edge && {
          'elk.layered.layering.layerConstraint':
            edge === 'before' ? 'FIRST_SEPARATE' : 'LAST_SEPARATE',
        }),
      },
      ports: ports
        .filter(({ node }) => node === id)
        .map((port) => ({
          id: `port ${port.id}`,
          width: 0,
          height: 0,
          ...fixed?.get(port.id),
          layoutOptions: { 'elk.port.side': SIDES[flow][port.side] },
        })),
    })),
    edges: legs.flatMap((leg) => {
      const [tail, head] = isReversed(leg) ? [leg.to, leg.from] : [leg.from, leg.to];
      const role = roles.get(leg.to.node);
      // ELK spreads out nodes that have as many edges in as out. A double edge keeps a label home.
      return (role === 'label' ? ['leg', 'tether'] : ['leg']).map((name) => ({
        id: `${name} ${leg.id}`,
        sources: [`port ${tail.id}`],
        targets: [`port ${head.id}`],
        layoutOptions: { 'elk.layered.priority.shortness': PULL[role ?? 'state'] },
      }));
    }),
  };
}

function fromGraph(graph: ElkNode, legs: readonly Leg[]): Arrangement {
  const round = ({ x = 0, y = 0 }: Partial<Point>): Point => ({
    x: Math.round(x),
    y: Math.round(y),
  });
  const boxes = (graph.children ?? []).map(
    ({ id, x, y, width = 0, height = 0 }) => [id, { ...round({ x, y }), width, height }] as const,
  );
  const lines = legs.map((leg) => {
    const sections = graph.edges?.find((edge) => edge.id === `leg ${leg.id}`)?.sections ?? [];
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(round);
    return [leg.id, isReversed(leg) ? points.reverse() : points] as const;
  });
  return {
    width: Math.ceil(graph.width ?? 0),
    height: Math.ceil(graph.height ?? 0),
    boxes: new Map(boxes),
    lines: new Map(lines),
  };
}

/** Places what one parent holds and routes the legs between, in several ways, and keeps the tidiest. */
export async function arrange(
  elk: LayoutEngine,
  pieces: readonly Piece[],
  legs: readonly Leg[],
  direction: ChartDirection,
): Promise<Arrangement> {
  const attempts =
    legs.length > MOST_LEGS_TO_POLISH
      ? [QUICKEST]
      : ATTEMPTS.slice(0, Math.max(1, Math.ceil(legs.length / LEGS_AN_ATTEMPT)));
  const arrangements = await Promise.all(
    attempts.map(async (attempt) => {
      const layoutOptions = {
        ...OPTIONS,
        ...attempt,
        'elk.direction': direction.toUpperCase(),
        // Packing unconnected parts could put one between a gate and the border.
        'elk.separateConnectedComponents': String(!pieces.some(({ role }) => role === 'gate')),
      };
      const graph = await elk.layout({ ...toGraph(pieces, legs, direction), layoutOptions });
      return fromGraph(graph, legs);
    }),
  );
  return arrangements.reduce((best, next) => (clutterOf(next) < clutterOf(best) ? next : best));
}
