import type { Random } from '../../kit';
import { takesToken } from '../rules/board/board';
import { cellBeside, DIRECTIONS } from '../rules/board/geometry';
import type { Cell } from '../rules/board/geometry';
import { RESOURCES } from '../rules/vocabulary';
import type { Resource, Terrain } from '../rules/vocabulary';
import { hexesIn } from './areas';
import { cellsOf, changed, isAmong, isAt, landAt, without, withoutBlanks } from './drawing';
import type { Drawing, LandTile } from './drawing';
import { countOf, leastBy } from './mixes';
import type { Token } from './mixes';

/** `land` is whichever resource the map is shortest of. */
export type Paint = Terrain | 'fog' | 'land';

const byHex = ({ hex: one }: LandTile, { hex: other }: LandTile): number =>
  one[0] - other[0] || one[1] - other[1];

/** A neighbour of the same kind counts twice, so that no resource gathers in one place. */
function scarcestAt(drawing: Drawing, cell: Cell, random: Random): Resource {
  const terrains = [
    ...drawing.scenario.land.map(({ terrain }) => terrain),
    ...DIRECTIONS.map((way) => landAt(drawing, cellBeside(cell, way))?.terrain),
  ];
  return leastBy(random.shuffle(RESOURCES), (resource) => countOf(terrains, resource));
}

export function paintGround(drawing: Drawing, cell: Cell, paint: Paint, random: Random): Drawing {
  const { sea, fog, land } = drawing.scenario;
  const tile = landAt(drawing, cell);
  const present = tile?.terrain ?? (isAmong(fog, cell) ? 'fog' : 'sea');
  if (paint === present || (paint === 'land' && tile)) {
    return drawing;
  }
  const others = {
    sea: without(sea, cell),
    fog: without(fog, cell),
    land: land.filter((other) => other !== tile),
  };
  if (paint === 'sea' || paint === 'fog') {
    return changed(drawing, { ...others, [paint]: [...others[paint], [...cell]] });
  }
  const terrain = paint === 'land' ? scarcestAt(drawing, cell, random) : paint;
  const number = takesToken(terrain) ? tile?.number : undefined;
  const painted = withoutBlanks<LandTile>({ hex: [...cell], terrain, number });
  return changed(drawing, { ...others, land: [...others.land, painted].sort(byHex) });
}

export function wantsNumber(drawing: Drawing, { hex, terrain }: LandTile): boolean {
  return takesToken(terrain) && !isAmong(hexesIn(drawing, 'closedLand'), hex);
}

export function setNumber(drawing: Drawing, cell: Cell, number: Token | undefined): Drawing {
  const land = drawing.scenario.land.map((tile) =>
    isAt(tile.hex, cell) ? withoutBlanks({ ...tile, number }) : tile,
  );
  return changed(drawing, { land });
}

/** Every hex stays where it is, and new ones are sea. */
export function setGrid(drawing: Drawing, grid: string): Drawing {
  const cells = cellsOf(grid);
  const fog = drawing.scenario.fog.filter((cell) => isAmong(cells, cell));
  const land = drawing.scenario.land.filter(({ hex }) => isAmong(cells, hex));
  const sea = cells.filter((cell) => !isAmong(fog, cell) && !landAt(drawing, cell));
  return changed(drawing, { grid, sea, fog, land });
}

/** How many hexes of land and fog lie outside another grid. */
export function hexesCutBy({ scenario: { land, fog } }: Drawing, grid: string): number {
  const cells = cellsOf(grid);
  return [...land.map(({ hex }) => hex), ...fog].filter((cell) => !isAmong(cells, cell)).length;
}
