import { ContentError } from '../../kit';
import { MAX_GRID_SIZE } from '../rules/setup';
import { spacedSquares } from '../rules/squares';
import type { Config, Difficulty, GridFile } from './config';
import { BOARD_SIZE, LINE_SIZE, USUAL_LEVELS, WHOLE_LIST } from './defaults';
import type { Level } from './theme';

/** The side of the square that a level's tiles fill, if it gives all its counts and they fill one. */
function impliedGridSize({ imageTiles, bombTiles, bonusTiles }: Difficulty): number | undefined {
  const side = Math.sqrt((imageTiles ?? NaN) + (bombTiles ?? NaN) + (bonusTiles ?? NaN));
  return Number.isInteger(side) && side <= MAX_GRID_SIZE ? side : undefined;
}

function fillIn(difficulty: Difficulty, place: number, config: Config, grids: GridFile): Level {
  const { id, label, imageTiles, bombTiles, bonusTiles } = difficulty;
  const named = USUAL_LEVELS.find((level) => level.id === id);
  const given = grids.squareParameters?.[id] ?? {};
  const gridSize =
    given.gridSize ??
    impliedGridSize(difficulty) ??
    (named ?? USUAL_LEVELS[place] ?? USUAL_LEVELS[2]).gridSize;
  const { width = BOARD_SIZE, height = width } = config.boardDimensions ?? {};
  const boardSize = Math.min(width, height);
  const lineSize = given.lineSize ?? LINE_SIZE;
  const tileSize = given.tileSize ?? Math.ceil((boardSize - lineSize * (gridSize - 1)) / gridSize);

  const squares = gridSize ** 2;
  const bonuses = bonusTiles ?? 1;
  const usualBombs = USUAL_LEVELS.find((level) => level.gridSize === gridSize)?.bombs;
  const bombs =
    bombTiles ??
    (imageTiles === undefined
      ? (usualBombs ?? Math.abs(squares - bonuses) % 2)
      : Math.max(0, squares - imageTiles - bonuses));
  return {
    id,
    label: label ?? named?.label ?? id,
    grid: { gridSize, tileSize, lineSize, boardSize },
    pairs: (imageTiles ?? squares - bombs - bonuses) / 2,
    bombs,
    bonuses,
  };
}

function whyUnfit({ grid, pairs, bombs, bonuses }: Level): string | undefined {
  const { gridSize, tileSize, lineSize, boardSize } = grid;
  const shape = `a ${gridSize}×${gridSize} grid`;
  const room = spacedSquares(gridSize).length;
  if (!Number.isInteger(pairs) || pairs < 1) {
    return `it has ${pairs * 2} image tiles, and pairs need an even number, 2 or more`;
  }
  if (pairs * 2 + bombs + bonuses !== gridSize ** 2) {
    return `${pairs * 2} image, ${bombs} bomb and ${bonuses} bonus tiles are not the ${gridSize ** 2} of ${shape}`;
  }
  if (bombs + bonuses > room) {
    return `${shape} can keep only ${room} bomb and bonus tiles apart, and it has ${bombs + bonuses}`;
  }
  // Tile sizes are rounded up, so each may run over by less than a pixel.
  if (tileSize < 1 || gridSize * (tileSize - 1) + (gridSize - 1) * lineSize >= boardSize) {
    return `${shape} of ${tileSize} px tiles does not fit a board of ${boardSize} px`;
  }
  return undefined;
}

/** The smallest board that holds so many pairs, with no special tile. */
export function levelOf(pairs: number): Level {
  const gridSize = Math.ceil(Math.sqrt(pairs * 2));
  const tileSize = Math.ceil((BOARD_SIZE - LINE_SIZE * (gridSize - 1)) / gridSize);
  const grid = { gridSize, tileSize, lineSize: LINE_SIZE, boardSize: BOARD_SIZE };
  return { id: WHOLE_LIST, label: 'ALL', grid, pairs, bombs: 0, bonuses: 0 };
}

export function difficultiesOf(config: Config): readonly Difficulty[] {
  return config.difficulties ?? USUAL_LEVELS;
}

/** The theme's levels, with what it left out filled in. `file` names the config in an error. */
export function resolveLevels(config: Config, grids: GridFile, file: string): Level[] {
  const levels = difficultiesOf(config).map((difficulty, place) =>
    fillIn(difficulty, place, config, grids),
  );
  const problems = levels.flatMap((level, place) => {
    const isRepeat = levels.findIndex(({ id }) => id === level.id) < place;
    const cause = isRepeat ? 'an earlier level has the same id' : whyUnfit(level);
    return cause === undefined ? [] : [`difficulties[${place}] (${level.id}): ${cause}`];
  });
  if (problems.length > 0) {
    throw new ContentError(file, problems);
  }
  // Bonuses take the bombs' places, so that a level needs as many pairs either way.
  return config.bombs === false
    ? levels.map((level) => ({ ...level, bombs: 0, bonuses: level.bonuses + level.bombs }))
    : levels;
}
