import type { Random } from '../../kit';
import { isPicture } from './setup';
import type { Tile } from './setup';
import { areTouching, squaresOf } from './squares';
import { coveredSquares } from './table';
import type { Table } from './table';

const MAX_REDONE_PAIRS = 2;

/** Leaves the special tile just turned face up for good, and cancels a half-made choice. */
export function spendSpecial(table: Table): Table {
  return { ...table, spent: [...table.spent, ...table.turned.slice(-1)], turned: [] };
}

export function lastSpentTile({ tiles, spent }: Table): Tile | undefined {
  return spent.map((square) => tiles[square]).at(-1);
}

/** The covered squares around the special tile that was spent last. */
export function coveredNeighbours(table: Table): number[] {
  const centre = table.spent.at(-1);
  return coveredSquares(table).filter(
    (square) => centre !== undefined && areTouching(square, centre, table.setup.grid.gridSize),
  );
}

/** Two covered picture tiles, or four. A game that is not yet won always has two. */
export function drawSwapTargets(table: Table, random: Random): number[] {
  const pictures = coveredSquares(table).filter((square) => isPicture(table.tiles[square]));
  return random.shuffle(pictures).slice(0, 4);
}

/** The square that a swap exchanges this one with. */
export function swapPartner(targets: readonly number[], square: number): number | undefined {
  const place = targets.indexOf(square);
  return place < 0 ? undefined : targets[place % 2 === 0 ? place + 1 : place - 1];
}

export function swapTiles(table: Table, targets: readonly number[]): Table {
  const tiles = table.tiles.map(
    (tile, square) => table.tiles[swapPartner(targets, square) ?? square] ?? tile,
  );
  const moved = (squares: readonly number[]): number[] =>
    squares.map((square) => swapPartner(targets, square) ?? square);
  return {
    ...table,
    tiles,
    targets,
    twinSquares: moved(table.twinSquares),
    seen: moved(table.seen),
  };
}

export function drawRedonePairs(table: Table, random: Random): number[] {
  return random.shuffle(table.finished).slice(0, MAX_REDONE_PAIRS);
}

export function coverPairs(table: Table, pairs: readonly number[]): Table {
  return {
    ...table,
    finished: table.finished.filter((pair) => !pairs.includes(pair)),
    targets: squaresOf(table.setup.grid.gridSize).filter((square) =>
      pairs.some((pair) => table.tiles[square] === pair),
    ),
  };
}
