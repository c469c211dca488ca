/* Harbours and gifts lie on an edge, which a scenario gives as one side of a hex. */
import { groundOf } from '../content/ground';
import type { Scenario } from '../content/scenario';
import { edgeOf } from '../rules/board/cells';
import { byId, DIRECTIONS, geometryOf } from '../rules/board/geometry';
import type { Direction } from '../rules/board/geometry';
import type { ListedCell } from './drawing';

export interface Side {
  readonly hex: ListedCell;
  readonly edge: Direction;
}

export const isOnEdge = (grid: string, { hex, edge }: Side, id: number): boolean =>
  edgeOf(grid, hex, edge) === id;

const HEIGHTS = { sea: 0, fog: 1, land: 2 };

/** Each edge that is a coast, or may prove one when the fog lifts, as a side of its landward hex. */
export function coastOf(scenario: Scenario): Map<number, Side> {
  const ground = groundOf(scenario);
  const { hexes, edges } = geometryOf(scenario.grid);
  const heightOf = (hex: number | undefined): number => HEIGHTS[ground[hex ?? -1] ?? 'sea'];
  const coast = new Map<number, Side>();
  for (const hex of hexes) {
    for (const [way, edge] of hex.edges.entries()) {
      const beyond = byId(edges, edge).hexes.find((other) => other !== hex.id);
      if (heightOf(hex.id) > heightOf(beyond)) {
        coast.set(edge, { hex: [...hex.cell], edge: byId(DIRECTIONS, way) });
      }
    }
  }
  return coast;
}
