import { decodeText } from '../../kit';
import type { ThemeFolder } from './read-theme';

/** A theme's folder, held in memory. Its paths are tidy, and composed (NFC). */
export interface Bundle {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** macOS spells accents apart, and Windows ignores case, so folders made there rely on both. */
export function fileIn({ files }: Bundle, path: string): Uint8Array | undefined {
  const wanted = path.normalize();
  const lowered = wanted.toLowerCase();
  return files.get(wanted) ?? [...files].find(([each]) => each.toLowerCase() === lowered)?.[1];
}

export function folderOf(bundle: Bundle, id = bundle.name): ThemeFolder {
  const nameOf = (path: string): string => `${bundle.name}/${path}`;
  return {
    id,
    nameOf,
    hasPicture: async (path) => fileIn(bundle, path) !== undefined,
    async readText(path) {
      // An image list that the config does not name is called after the folder, whatever its id.
      const bytes = fileIn(bundle, path === `json/${id}.json` ? `json/${bundle.name}.json` : path);
      return bytes && decodeText(bytes, nameOf(path));
    },
  };
}
