import { MEGABYTE } from '../../kit';

export const MAX_PICTURES = 500;
export const MAX_FILE_SIZE = 25 * MEGABYTE;
export const MAX_UNPACKED_SIZE = 200 * MEGABYTE;
/** Room for every picture in several sizes. */
export const MAX_FILES = MAX_PICTURES * 10;
