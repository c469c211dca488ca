import * as z from 'zod/mini';
import { parseJson, parseWith } from '../../kit';
import { fileIn, folderOf } from './bundle';
import type { Bundle } from './bundle';
import { configSchema, THEME_VERSION } from './config';
import { CONFIG_PATHS, DEFAULT_PATTERNS, USUAL_SIZES } from './defaults';
import { picturesByName } from './draft';
import type { Draft, DraftPicture } from './draft';
import { picturePath, tidyPath } from './paths';
import { imageListPath, readTheme } from './read-theme';
import type { Theme } from './theme';
import { playablePairs } from './word-pairs';

export type DrawTile = (picture: DraftPicture, size: number, path: string) => Promise<Uint8Array>;

const LIST_PATH = 'json/characters.json';

const encode = (json: object): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`);

/** The size of each file of a picture, the largest first. Without `{size}` there is one file. */
export function tilesOf(theme: Theme | undefined, basename: string): Map<string, number> {
  const sizes = [...USUAL_SIZES, ...(theme?.levels.map(({ grid }) => grid.tileSize) ?? [])];
  const tiles = new Map<string, number>();
  for (const size of sizes.sort((one, other) => other - one)) {
    const path = picturePath(theme?.patterns ?? DEFAULT_PATTERNS, basename, size).normalize();
    tiles.set(path, tiles.get(path) ?? size);
  }
  return tiles;
}

function imageListOf(draft: Draft): object {
  const characters = [...picturesByName(draft)].map(([name, pictures]) => [
    name,
    pictures.map(({ basename, group, description, altText }) => ({
      filename: basename,
      group: group ?? 'z',
      name_text: name,
      description_text: description,
      alt_text: altText,
    })),
  ]);
  return { images: Object.fromEntries(characters) };
}

/** Files are found whatever their case, so they must go in the same way. */
function remove(files: Map<string, Uint8Array>, paths: readonly string[]): void {
  const unwanted = new Set(paths.map((path) => tidyPath(path).normalize().toLowerCase()));
  for (const path of files.keys()) {
    if (unwanted.has(path.toLowerCase())) {
      files.delete(path);
    }
  }
}

/** The keys of the config that the maker sets. A look that is newly chosen takes the place of the theme's own. */
function settingsOf(draft: Draft, theme: Theme | undefined): object {
  const { title, question, rows, pairing, hasNaming, hasBombs, look } = draft;
  return {
    formatVersion: THEME_VERSION,
    title,
    ...(rows ? { wordPairs: playablePairs(rows) } : { question, imageListFile: LIST_PATH }),
    ...(pairing && { pairing }),
    ...(hasNaming !== undefined && { naming: hasNaming }),
    ...((rows ?? hasBombs !== undefined) && { bombs: hasBombs ?? true }),
    ...(look &&
      look !== theme?.look && { look, art: undefined, colours: undefined, lettering: undefined }),
  };
}

/** The folder of a draft. What the maker does not edit is carried over from `base`. */
export async function bundleOf(draft: Draft, draw: DrawTile, base?: Bundle): Promise<Bundle> {
  const theme = base && (await readTheme(folderOf(base)));
  const files = new Map(base?.files);
  const configPath = CONFIG_PATHS.find((path) => base && fileIn(base, path)) ?? CONFIG_PATHS[0];
  const text = base && (await folderOf(base).readText(configPath));
  const config = text
    ? parseWith(z.record(z.string(), z.unknown()), parseJson(text, configPath), configPath)
    : !draft.rows && DEFAULT_PATTERNS;
  if (base && theme) {
    const known = parseWith(configSchema, config, configPath);
    // The old list would carry the names of removed characters into an export.
    const oldList = imageListPath(known, base.name);
    const untouched = draft.pictures.filter(({ crop }) => !crop).map(({ basename }) => basename);
    const oldTiles = theme.characters
      .flatMap(({ portraits }) => portraits)
      .filter(({ basename }) => !untouched.includes(basename))
      .flatMap(({ basename }) => [...tilesOf(theme, basename).keys()]);
    const holdsGrids = tidyPath(oldList) === tidyPath(known.gridConfigFile ?? '');
    remove(files, [configPath, LIST_PATH, ...oldTiles, ...(holdsGrids ? [] : [oldList])]);
  }
  files.set(configPath, encode({ ...config, ...settingsOf(draft, theme) }));
  if (!draft.rows) {
    files.set(LIST_PATH, encode(imageListOf(draft)));
  }
  for (const picture of draft.pictures.filter(({ crop }) => crop)) {
    for (const [path, size] of tilesOf(theme, picture.basename)) {
      files.set(path, await draw(picture, size, path));
    }
  }
  const name = draft.title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60);
  return { name: name ?? 'theme', files };
}
