import type { Colours, Points } from '../rules/setup';
import type { Patterns } from './paths';

export const DEFAULT_THEME = 'witches';
export const DEFAULT_LEVEL = 'mediumTiles';
export const BOARD_SIZE = 502;
export const LINE_SIZE = 2;
export const CONFIG_PATHS = ['gameConfig.json', 'json/gameConfig.json'] as const;

/** The tile sizes of the usual levels, in pixels. */
export const USUAL_SIZES = [166, 124, 99];

export const DEFAULT_PATTERNS: Patterns = {
  assetFolder: 'assets',
  folderPattern: '{size}sized',
  filePattern: '{basename}_{size}.png',
};

export const DEFAULT_COLOURS: Colours = {
  background: '#000000',
  board: '#553963',
  border: '#7b2d8e',
  button: '#ff6600',
  buttonHover: '#ff8c42',
};

export const DEFAULT_POINTS: Points = {
  match: 20,
  firstName: 100,
  laterName: 40,
  mismatch: -5,
  wrongName: -20,
  bomb: -25,
  bonus: 25,
};

export const USUAL_LEVELS = [
  { id: 'easyTiles', label: 'EASY', gridSize: 3, bombs: 0 },
  { id: 'mediumTiles', label: 'MEDIUM', gridSize: 4, bombs: 1 },
  { id: 'hardTiles', label: 'HARD', gridSize: 5, bombs: 2 },
] as const;
