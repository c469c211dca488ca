import { byId, geometryOf } from '../../../machines/islands';
import type { Harbour, Point } from '../../../machines/islands';
import { HEX_RADIUS } from '../art';
import type { Place, Scene } from './scene';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** How far a harbour's badge lies beyond its edge, as a share of the way from the hex's centre. */
const HARBOUR_OFFING = 0.78;
const GIFT_OFFING = 0.44;
const HARBOUR_MARGIN = 46;
const RIM_MARGIN = 26;
const PIECE_MARGIN = 38;

/** The point that lies `share` of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const translate = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** The middle of a place, in the units of the art. */
export function pointOf(grid: string, { site, id }: Place): Point {
  const { hexes, corners, edges } = geometryOf(grid);
  const { x, y } = byId<Point>({ hex: hexes, corner: corners, edge: edges }[site], id);
  return { x: x * HEX_RADIUS, y: y * HEX_RADIUS };
}

export function endsOf(grid: string, edge: number): [Point, Point] {
  const [from, to] = byId(geometryOf(grid).edges, edge).corners;
  return [pointOf(grid, { site: 'corner', id: from }), pointOf(grid, { site: 'corner', id: to })];
}

/** The direction of an edge in degrees. Other places have none. */
export function angleOf(grid: string, { site, id }: Place): number {
  if (site !== 'edge') {
    return 0;
  }
  const [from, to] = endsOf(grid, id);
  return Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
}

export function badgePoint(grid: string, { hex, edge }: Pick<Harbour, 'hex' | 'edge'>): Point {
  const land = pointOf(grid, { site: 'hex', id: hex });
  return between(land, pointOf(grid, { site: 'edge', id: edge }), 1 + HARBOUR_OFFING);
}

/** A gift floats just off its edge, which is left clear for the ship. */
export function giftPoint(grid: string, { hex, edge }: Pick<Harbour, 'hex' | 'edge'>): Point {
  const land = pointOf(grid, { site: 'hex', id: hex });
  return between(land, pointOf(grid, { site: 'edge', id: edge }), 1 + GIFT_OFFING);
}

/** The robber stands beside a number, so that it can still be read. */
export function robberPoint({ grid, tiles }: Scene, hex: number): Point {
  const { x, y } = pointOf(grid, { site: 'hex', id: hex });
  return tiles[hex]?.number ? { x: x - 56, y: y - 4 } : { x, y };
}

/** The pirate gives way to a harbour's badge in the same hex. */
export function piratePoint({ grid, harbours }: Scene, hex: number): Point {
  const centre = pointOf(grid, { site: 'hex', id: hex });
  const { edges } = byId(geometryOf(grid).hexes, hex);
  const harbour = harbours.find(({ edge }) => edges.includes(edge));
  return harbour
    ? between(centre, pointOf(grid, { site: 'edge', id: harbour.edge }), -0.5)
    : centre;
}

interface Extreme extends Point {
  readonly margin: number;
}

function boxRound(extremes: readonly Extreme[]): Box {
  const least = (axis: 'x' | 'y'): number =>
    Math.min(...extremes.map((at) => at[axis] - at.margin));
  const most = (axis: 'x' | 'y'): number => Math.max(...extremes.map((at) => at[axis] + at.margin));
  const [x, y] = [least('x'), least('y')];
  return { x, y, width: most('x') - x, height: most('y') - y };
}

function badgesOf({ grid, harbours, ruleMarks }: Scene): Extreme[] {
  return [
    ...harbours.map((harbour) => badgePoint(grid, harbour)),
    ...ruleMarks.flatMap((mark) => (mark.kind === 'gift' ? giftPoint(grid, mark) : [])),
  ].map((point) => ({ ...point, margin: HARBOUR_MARGIN }));
}

/** The least box that holds the grid and the harbours and gifts that lie off it. */
export function boundsOf(scene: Scene): Box {
  const corners = geometryOf(scene.grid).corners.map(({ id }) => ({
    ...pointOf(scene.grid, { site: 'corner', id }),
    margin: RIM_MARGIN,
  }));
  return boxRound([...corners, ...badgesOf(scene)]);
}

/**
 * The same without the open sea at the rim, so that the land is drawn larger. It holds the middle
 * of each hex where the pirate may go, and widens as ships sail out to the rim.
 */
export function closeBoundsOf(scene: Scene, hasShips: boolean): Box {
  const { grid, tiles, links } = scene;
  const { hexes, corners, edges } = geometryOf(grid);
  const isShipEnd = (corner: number): boolean =>
    byId(corners, corner).edges.some((edge) => links[edge]?.kind === 'ship');
  const around = (site: Place['site'], ids: readonly { id: number }[], margin: number): Extreme[] =>
    ids.map(({ id }) => ({ ...pointOf(grid, { site, id }), margin }));
  const shores = corners.filter((corner) =>
    corner.hexes.some((hex) => tiles[hex]?.terrain !== 'sea'),
  );
  const lanes = edges.filter((edge) => edge.corners.some(isShipEnd));
  return boxRound([
    ...around('corner', shores, PIECE_MARGIN),
    ...around('hex', hasShips ? hexes : [], PIECE_MARGIN),
    ...around('edge', lanes, PIECE_MARGIN),
    ...badgesOf(scene),
  ]);
}
