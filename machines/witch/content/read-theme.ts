import { ContentError, parseJson, parseWith } from '../../kit';
import { configSchema, gridFileSchema } from './config';
import type { Config } from './config';
import {
  CONFIG_PATHS,
  DEFAULT_COLOURS,
  DEFAULT_LEVEL,
  DEFAULT_PATTERNS,
  DEFAULT_POINTS,
  LOOK_COLOURS,
  WHOLE_LIST,
} from './defaults';
import { parseImageList } from './image-list';
import { difficultiesOf, levelOf, resolveLevels } from './levels';
import { tidyPath } from './paths';
import { canBeNamed } from './theme';
import type { Character, Theme } from './theme';

/** A theme's files, wherever they are kept: on a server, on a disk, in a zip. */
export interface ThemeFolder {
  readonly id: string;
  /** What to call a file of the folder in a message. */
  nameOf(path: string): string;
  /** A file's text, or undefined if there is no such file. Any other failure throws. */
  readText(path: string): Promise<string | undefined>;
  hasPicture(path: string): Promise<boolean>;
}

interface JsonFile {
  readonly name: string;
  /** Undefined if there is no such file. */
  readonly json: unknown;
}

async function readJson(folder: ThemeFolder, path: string): Promise<JsonFile> {
  const name = folder.nameOf(tidyPath(path));
  const text = await folder.readText(tidyPath(path));
  return { name, json: text === undefined ? undefined : parseJson(text, name) };
}

async function readConfig(folder: ThemeFolder): Promise<{ config: Config; file: string }> {
  for (const path of CONFIG_PATHS) {
    const { name, json } = await readJson(folder, path);
    if (json !== undefined) {
      return { config: parseWith(configSchema, json, name), file: name };
    }
  }
  throw new ContentError(folder.nameOf(CONFIG_PATHS[0]), [
    "the file was not found, at the top of the theme's folder or in json/",
  ]);
}

export function imageListPath(config: Config, folderName: string): string {
  return config.imageListFile ?? `json/${config.theme ?? folderName}.json`;
}

/** A 6×6 board holds this many pairs, and on a larger one words cannot be read. */
const MOST_PAIRS_AT_ONCE = 18;
/** A list that fits a 5×5 board opens on all of it. */
const MOST_PAIRS_AT_FIRST = 12;

interface Cast {
  /** The file that lists it. */
  readonly name: string;
  readonly characters: Character[];
  readonly warnings: string[];
}

async function readCast(folder: ThemeFolder, config: Config, file: string): Promise<Cast> {
  if (config.wordPairs) {
    const characters = config.wordPairs.map(([name, match]) => ({
      name,
      match,
      group: null,
      portraits: [],
    }));
    return { name: file, characters, warnings: [] };
  }
  const { name, json } = await readJson(folder, imageListPath(config, folder.id));
  if (json === undefined) {
    throw new ContentError(name, [`the file was not found (it is the imageListFile of ${file})`]);
  }
  return { name, ...parseImageList(json, name) };
}

/** Reads and checks a theme. It throws a `ContentError` that names the file and the cause. */
export async function readTheme(folder: ThemeFolder): Promise<Theme> {
  const { config, file } = await readConfig(folder);
  const [list, grids] = await Promise.all([
    readCast(folder, config, file),
    config.gridConfigFile ? readJson(folder, config.gridConfigFile) : undefined,
  ]);
  const { characters, warnings } = list;
  if (grids && grids.json === undefined) {
    warnings.push(`${grids.name}: the file was not found, so the usual grids are used`);
  }
  const gridFile =
    grids?.json === undefined
      ? {}
      : parseWith(gridFileSchema(difficultiesOf(config)), grids.json, grids.name);
  const levels = resolveLevels(config, gridFile, file);
  const { defaultDifficulty, look, wordPairs } = config;
  const wordCount = wordPairs?.length ?? Infinity;
  if (wordCount <= MOST_PAIRS_AT_ONCE) {
    levels.push(levelOf(wordCount));
  }
  const pairing = wordPairs ? 'words' : (config.pairing ?? 'twins');
  if (defaultDifficulty !== undefined && !levels.some(({ id }) => id === defaultDifficulty)) {
    warnings.push(`${file}: defaultDifficulty: no level has the id "${defaultDifficulty}"`);
  }
  const fewest = Math.min(...levels.map((level) => level.pairs));
  if (characters.length < fewest) {
    throw new ContentError(list.name, [
      `the smallest level needs ${fewest} characters, and the list has ${characters.length}`,
    ]);
  }

  return {
    id: folder.id,
    title: config.title ?? (wordPairs ? 'Word pairs' : "Who's That Witch?"),
    question: config.question ?? "Who's that witch?",
    colours: { ...(look ? LOOK_COLOURS[look] : DEFAULT_COLOURS), ...config.colours },
    lettering: config.lettering ?? (look === 'witches' ? 'spooky' : 'plain'),
    look,
    pairing,
    hasNaming: canBeNamed(pairing) && config.naming !== false,
    hasBombs: config.bombs !== false,
    art: config.art ?? {},
    points: { ...DEFAULT_POINTS, ...config.points },
    groupRule: config.groupRule ?? 'apart',
    patterns: {
      assetFolder: config.assetFolder ?? DEFAULT_PATTERNS.assetFolder,
      folderPattern: config.folderPattern ?? DEFAULT_PATTERNS.folderPattern,
      filePattern: config.filePattern ?? DEFAULT_PATTERNS.filePattern,
    },
    levels,
    defaultLevel:
      defaultDifficulty ?? (wordCount <= MOST_PAIRS_AT_FIRST ? WHOLE_LIST : DEFAULT_LEVEL),
    characters,
    warnings,
  };
}
