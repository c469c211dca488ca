import { MEGABYTE } from '../../kit';

export const MAX_PICTURES = 500;
export const MAX_FILE_SIZE = 25 * MEGABYTE;
export const MAX_UNPACKED_SIZE = 200 * MEGABYTE;
/** Room for every picture in several sizes. */
export const MAX_FILES = MAX_PICTURES * 10;

export const FEWEST_PAIRS = 2;
export const MAX_PAIRS = 2000;
/** More characters than this cannot be read on a tile. */
export const MAX_SIDE_LENGTH = 160;
