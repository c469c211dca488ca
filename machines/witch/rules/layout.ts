import type { Random } from '../../kit';
import type { Level } from '../content/theme';
import type { Special, Tile } from './setup';
import { areTouching, spacedSquares, squaresOf } from './squares';

const MAX_TRIES = 100;

function firstSuccess<Result>(attempt: () => Result | undefined): Result | undefined {
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    const result = attempt();
    if (result !== undefined) {
      return result;
    }
  }
  return undefined;
}

/** Bombs take turns to be a swap and a redo. */
function specialsOf({ bombs, bonuses }: Level): Special[] {
  return [
    ...Array.from({ length: bombs }, (_, bomb): Special => (bomb % 2 === 0 ? 'swap' : 'redo')),
    ...Array.from({ length: bonuses }, (): Special => 'bonus'),
  ];
}

function trySquaresApart(
  count: number,
  squares: readonly number[],
  gridSize: number,
  random: Random,
): number[] | undefined {
  const chosen: number[] = [];
  for (const square of random.shuffle(squares)) {
    if (!chosen.some((other) => areTouching(square, other, gridSize))) {
      chosen.push(square);
    }
  }
  return chosen.length >= count ? chosen.slice(0, count) : undefined;
}

/** Orders the free squares so that the first two are for one pair, the next two for another. */
function tryTwinsApart(
  free: readonly number[],
  gridSize: number,
  random: Random,
): number[] | undefined {
  const ordered: number[] = [];
  const shuffled = random.shuffle(free);
  for (const square of shuffled) {
    if (ordered.includes(square)) {
      continue;
    }
    ordered.push(square);
    const twin = shuffled.find(
      (other) => !ordered.includes(other) && !areTouching(square, other, gridSize),
    );
    if (twin === undefined) {
      return undefined;
    }
    ordered.push(twin);
  }
  return ordered;
}

/** The squares that a level's tiles leave over: the middle one if it is alone, or else the last ones. */
function gapsOf({ grid: { gridSize }, pairs, bombs, bonuses }: Level): number[] {
  const gaps = squaresOf(gridSize).slice(pairs * 2 + bombs + bonuses);
  return gaps.length === 1 && gridSize % 2 === 1 ? [(gridSize ** 2 - 1) / 2] : gaps;
}

/** The tile on each square. Special tiles never touch; twins touch only when they must. */
export function layTiles(level: Level, random: Random): Tile[] {
  const { gridSize } = level.grid;
  const gaps = gapsOf(level);
  const squares = squaresOf(gridSize).filter((square) => !gaps.includes(square));
  const specials = specialsOf(level);
  const specialSquares =
    firstSuccess(() => trySquaresApart(specials.length, squares, gridSize, random)) ??
    random.shuffle(spacedSquares(gridSize)).slice(0, specials.length);

  const free = squares.filter((square) => !specialSquares.includes(square));
  const pictureSquares =
    firstSuccess(() => tryTwinsApart(free, gridSize, random)) ?? random.shuffle(free);

  return squaresOf(gridSize).map((square) =>
    gaps.includes(square)
      ? 'gap'
      : (specials[specialSquares.indexOf(square)] ??
        Math.floor(pictureSquares.indexOf(square) / 2)),
  );
}

/** For each pair, one of its two squares, so that where a tile lies says nothing of which side it shows. */
export function drawTwinSquares(
  tiles: readonly Tile[],
  pairCount: number,
  random: Random,
): number[] {
  return Array.from({ length: pairCount }, (_, pair) =>
    random.pick([tiles.indexOf(pair), tiles.lastIndexOf(pair)]),
  );
}
