/* A caller's sea has no end, and its origin may be anywhere. The rules need a grid, and ids on it. */
import { hexName } from '../rules/board/cells';
import { byId, cellBeside, DIRECTIONS, geometryOf } from '../rules/board/geometry';
import type { Cell, Hex } from '../rules/board/geometry';
import type { Site } from '../rules/board/pieces';
import { RequestError } from './request';
import type { Request } from './request';

/** In hexes, both across and down. */
const WIDEST_BOARD = 40;

/** Translates between a caller's coordinates and the ids of `geometryOf(grid)`. */
export interface Atlas {
  readonly grid: string;
  /** Undefined in the open sea, beyond the grid. */
  hexAt(cell: Cell): number | undefined;
  /** The same. It throws, naming `key`, if the cells are no corner or no edge. */
  placeAt(site: Site, cells: readonly Cell[], key: string): number | undefined;
  cellOf(hex: number): Cell;
  cellsOf(site: Site, id: number): Cell[];
}

const withRim = (cell: Cell): Cell[] => [cell, ...DIRECTIONS.map((way) => cellBeside(cell, way))];

const heightOf = ([q, r]: Cell): number => r + q / 2;

function rangeOf(values: readonly number[]): { middle: number; span: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, span: most - least + 1 };
}

/** With a rim round the land, the fog and the ships, every hex that a move can name is on the grid. */
function cellsToHold({ hexes, fog, pieces, pirate }: Request): Cell[] {
  const ships = pieces.flatMap(({ kind, at }) => (kind === 'ship' ? at.slice(0, 2) : []));
  const named = {
    hexes: hexes.map(({ at }) => at),
    fog,
    pieces: ships,
    pirate: pirate && [pirate],
  };
  const cells: Cell[] = [];
  for (const [key, more] of Object.entries(named)) {
    cells.push(...(more ?? []));
    const spans = [cells.map(([q]) => q), cells.map(heightOf)].map((each) => rangeOf(each).span);
    if (Math.max(...spans) > WIDEST_BOARD) {
      throw new RequestError(key, `a board can be at most ${WIDEST_BOARD} hexes across`);
    }
  }
  return [...[...named.hexes, ...fog, ...ships].flatMap(withRim), ...(pirate ? [pirate] : [])];
}

/** The shortest columns that hold some cells round (0,0), given how `geometryOf` centres a column. */
function gridFor(cells: readonly Cell[]): string {
  const reach = Math.max(...cells.map(([q]) => Math.abs(q)));
  const lengths = Array<number>(2 * reach + 1).fill(1);
  for (const cell of cells) {
    const [column, height] = [cell[0] + reach, heightOf(cell)];
    const length = height < 0 ? -2 * height : 2 * height + 1;
    lengths[column] = Math.max(byId(lengths, column), length);
  }
  // A middle column of even length would move every column up by half a hex.
  lengths[reach] = 2 * Math.floor(byId(lengths, reach) / 2) + 1;
  return lengths.join('-');
}

const areNeighbours = (one: Cell, other: Cell): boolean =>
  DIRECTIONS.some((way) => String(cellBeside(one, way)) === String(other));

function checkMeeting(site: Site, cells: readonly Cell[], key: string): void {
  const [size, name] = site === 'corner' ? [3, 'a corner'] : [2, 'an edge'];
  if (cells.length !== size) {
    throw new RequestError(key, `expected ${name}, as its ${size} hexes`);
  }
  if (!cells.every((cell, index) => areNeighbours(cell, byId(cells, (index + 1) % size)))) {
    throw new RequestError(key, `${cells.map(hexName).join(', ')} do not meet at ${name}`);
  }
}

export function atlasFor(request: Request): Atlas {
  const cells = cellsToHold(request);
  const originQ = Math.round(rangeOf(cells.map(([q]) => q)).middle);
  const originR = Math.round(rangeOf(cells.map(heightOf)).middle - originQ / 2);
  const centred = ([q, r]: Cell): Cell => [q - originQ, r - originR];
  const grid = gridFor(cells.map(centred));
  const { hexes, corners, edges, hexAt } = geometryOf(grid);

  const sitesOf = (site: Site, hex: Hex | undefined): readonly number[] =>
    (site === 'corner' ? hex?.corners : hex?.edges) ?? [];

  function cellOf(hex: number): Cell {
    const [q, r] = byId(hexes, hex).cell;
    return [q + originQ, r + originR];
  }

  return {
    grid,
    hexAt: (cell) => hexAt(centred(cell))?.id,
    placeAt(site, meeting, key) {
      checkMeeting(site, meeting, key);
      const around = meeting.map((cell) => sitesOf(site, hexAt(centred(cell))));
      return byId(around, 0).find((id) => around.every((ids) => ids.includes(id)));
    },
    cellOf,
    cellsOf: (site, id) =>
      (site === 'corner' ? byId(corners, id) : byId(edges, id)).hexes.map(cellOf),
  };
}
