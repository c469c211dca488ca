import { MEGABYTE } from '../../machines/kit';
import { readWordModel, WORD_FILE } from '../../machines/wheel';
import type { WordModel } from '../../machines/wheel';
import { contentPath, readBytes } from './files';

const MAX_WORD_BYTES = 20 * MEGABYTE;

export function loadWordModel(): WordModel {
  const path = contentPath(WORD_FILE);
  return readWordModel(new TextDecoder().decode(readBytes(path, MAX_WORD_BYTES)), path);
}
