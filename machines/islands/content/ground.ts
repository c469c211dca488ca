import { geometryOf } from '../rules/board/geometry';
import type { Cell, Hex } from '../rules/board/geometry';

export type Ground = 'land' | 'sea' | 'fog';

export interface Shape {
  readonly grid: string;
  readonly sea: readonly (Cell | null)[];
  readonly fog: readonly (Cell | null)[];
}

/** What a scenario makes of each hex, by id. Land is whatever it does not list. */
export function groundOf({ grid, sea, fog }: Shape): Ground[] {
  const seaCells = new Set(sea.map(String));
  const fogCells = new Set(fog.map(String));
  return geometryOf(grid).hexes.map(({ cell }) => {
    if (seaCells.has(String(cell))) {
      return 'sea';
    }
    return fogCells.has(String(cell)) ? 'fog' : 'land';
  });
}

export function hexesOf(shape: Shape, wanted: Ground): Hex[] {
  const ground = groundOf(shape);
  return geometryOf(shape.grid).hexes.filter((hex) => ground[hex.id] === wanted);
}
