import { isRed } from '../rules/board/board';
import type { LaidRule } from '../rules/board/board';
import { geometryOf } from '../rules/board/geometry';
import type { Cell, Hex } from '../rules/board/geometry';
import { barrenCellsOf, layRules } from '../rules/special/special-rules';
import type { RulesData } from '../rules/special/special-rules';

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

/** The cells whose tiles no shuffle moves. */
export function stayingCells(pinned: readonly (Cell | null)[] = [], rules?: RulesData): string[] {
  return [...pinned, ...barrenCellsOf(rules)].map(String);
}

/** The land hexes that a shuffle deals onto. */
export function shuffledHexes(shape: Shape, staying: readonly string[]): Hex[] {
  return hexesOf(shape, 'land').filter(({ cell }) => !staying.includes(String(cell)));
}

/** Those of them that may get a 6 or an 8, since they touch none that stays. */
export function hexesForReds(
  shape: Shape,
  staying: readonly string[],
  land: readonly ({ readonly hex: Cell | null; readonly number?: unknown } | null)[] = [],
): Hex[] {
  const { hexAt } = geometryOf(shape.grid);
  const barred = land.flatMap((tile) =>
    tile?.hex && staying.includes(String(tile.hex)) && isRed(Number(tile.number))
      ? (hexAt(tile.hex)?.neighbours ?? [])
      : [],
  );
  return shuffledHexes(shape, staying).filter(({ id }) => !barred.includes(id));
}

/** A scenario's special rules, as they stand before any move. */
export function rulesOf(scenario: Shape & { readonly rules?: RulesData }): LaidRule[] {
  const land = [...hexesOf(scenario, 'land'), ...hexesOf(scenario, 'fog')];
  return layRules(scenario.rules, scenario.grid, land);
}
