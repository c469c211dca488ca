import type { Colours, Look, Points } from '../rules/setup';
import type { Patterns } from './paths';

export const DEFAULT_THEME = 'witches';
export const DEFAULT_LEVEL = 'mediumTiles';
/** The level that a short list of words has besides, which deals all of it. */
export const WHOLE_LIST = 'wholeList';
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

export const LOOK_COLOURS: Record<Look, Colours> = {
  meadow: {
    background: '#123524',
    board: '#24603c',
    border: '#a9763c',
    button: '#ffd23f',
    buttonHover: '#ffe485',
  },
  sea: {
    background: '#06283d',
    board: '#0f5a80',
    border: '#3aa6b9',
    button: '#ffb38a',
    buttonHover: '#ffd0b5',
  },
  space: {
    background: '#0b1033',
    board: '#2b3380',
    border: '#6674d9',
    button: '#6ee7f5',
    buttonHover: '#b0f3fa',
  },
  classroom: {
    background: '#1d332d',
    board: '#2f5a4c',
    border: '#b9834a',
    button: '#ffcf5c',
    buttonHover: '#ffe29a',
  },
  witches: DEFAULT_COLOURS,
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
