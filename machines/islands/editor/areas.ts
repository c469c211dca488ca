/* The sets of hexes that a scenario names for its rules. */
import type { Cell } from '../rules/board/geometry';
import { changed, isAmong, without, withRules } from './drawing';
import type { Drawing, ListedCell } from './drawing';

export const AREAS = ['openingArea', 'closedLand', 'pinned'] as const;
export type Area = (typeof AREAS)[number];

export const USUAL_BONUS = 2;

export function hexesIn({ scenario }: Drawing, area: Area): ListedCell[] {
  return (area === 'pinned' ? scenario.pinned : scenario.rules?.[area]?.hexes) ?? [];
}

/** An area without a hex is no rule at all. */
export function withArea(drawing: Drawing, area: Area, hexes: ListedCell[]): Drawing {
  const isEmpty = hexes.length === 0;
  return area === 'pinned'
    ? changed(drawing, { pinned: isEmpty ? undefined : hexes })
    : withRules(drawing, { [area]: isEmpty ? undefined : { hexes } });
}

export function markArea(drawing: Drawing, area: Area, cell: Cell, isIn: boolean): Drawing {
  const hexes = hexesIn(drawing, area);
  if (isAmong(hexes, cell) === isIn) {
    return drawing;
  }
  return withArea(drawing, area, isIn ? [...hexes, [...cell]] : without(hexes, cell));
}

export const regionsOf = ({ scenario }: Drawing): ListedCell[][] =>
  scenario.rules?.regionBonus?.regions ?? [];

/** Empty regions are dropped, and with none left each island is one again. */
export function withRegions(drawing: Drawing, all: ListedCell[][]): Drawing {
  const regions = all.filter((region) => region.length > 0);
  const points = drawing.scenario.rules?.regionBonus?.points ?? USUAL_BONUS;
  return withRules(drawing, { regionBonus: regions.length > 0 ? { points, regions } : { points } });
}

/** A hex is in one region at most. A number beyond the last region begins a new one. */
export function markRegion(drawing: Drawing, region: number, cell: Cell, isIn: boolean): Drawing {
  const regions = [...regionsOf(drawing), []];
  const chosen = Math.min(region, regions.length - 1);
  if (isAmong(regions[chosen] ?? [], cell) === isIn) {
    return drawing;
  }
  return withRegions(
    drawing,
    regions.map((hexes, index) =>
      isIn && index === chosen ? [...hexes, [...cell]] : without(hexes, cell),
    ),
  );
}
