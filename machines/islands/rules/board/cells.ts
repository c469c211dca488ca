/* Places as a scenario names them, and the ids that they have on a board. */
import * as z from 'zod/mini';
import { byId, DIRECTIONS, geometryOf } from './geometry';
import type { Cell, Direction, Hex } from './geometry';

export const cellSchema = z.tuple([z.int(), z.int()], 'expected a hex as [q, r]');

export const hexName = ([q, r]: Cell): string => `hex (${q},${r})`;

export function hexOf(grid: string, cell: Cell): Hex {
  const hex = geometryOf(grid).hexAt(cell);
  if (!hex) {
    throw new RangeError(`${hexName(cell)} is not on the board`);
  }
  return hex;
}

export function edgeOf(grid: string, cell: Cell, side: Direction): number {
  return byId(hexOf(grid, cell).edges, DIRECTIONS.indexOf(side));
}

/** Some hexes, and every corner of them. */
export interface Area {
  readonly hexes: readonly number[];
  readonly corners: readonly number[];
}

export function areaOf(hexes: readonly Hex[]): Area {
  return {
    hexes: hexes.map(({ id }) => id),
    corners: [...new Set(hexes.flatMap(({ corners }) => corners))],
  };
}

export const areaAt = (grid: string, cells: readonly Cell[]): Area =>
  areaOf(cells.map((cell) => hexOf(grid, cell)));

/** The groups in which some hexes touch one another. */
export function groupsOf(hexes: readonly Hex[]): Hex[][] {
  const left = new Map(hexes.map((hex) => [hex.id, hex]));
  function gather(id: number): Hex[] {
    const hex = left.get(id);
    return hex && left.delete(id) ? [hex, ...hex.neighbours.flatMap(gather)] : [];
  }
  return hexes.map(({ id }) => gather(id)).filter((group) => group.length > 0);
}
