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

function trySquaresApart(count: number, gridSize: number, random: Random): number[] | undefined {
  const chosen: number[] = [];
  for (const square of random.shuffle(squaresOf(gridSize))) {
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

/** The tile on each square. Special tiles never touch; twins touch only when they must. */
export function layTiles(level: Level, random: Random): Tile[] {
  const { gridSize } = level.grid;
  const specials = specialsOf(level);
  const specialSquares =
    firstSuccess(() => trySquaresApart(specials.length, gridSize, random)) ??
    random.shuffle(spacedSquares(gridSize)).slice(0, specials.length);

  const free = squaresOf(gridSize).filter((square) => !specialSquares.includes(square));
  const pictureSquares =
    firstSuccess(() => tryTwinsApart(free, gridSize, random)) ?? random.shuffle(free);

  return squaresOf(gridSize).map(
    (square) =>
      specials[specialSquares.indexOf(square)] ?? Math.floor(pictureSquares.indexOf(square) / 2),
  );
}
