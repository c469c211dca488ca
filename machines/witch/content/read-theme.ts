import { ContentError, parseJson, parseWith } from '../../kit';
import { configSchema, gridFileSchema } from './config';
import type { Config } from './config';
import {
  CONFIG_PATHS,
  DEFAULT_COLOURS,
  DEFAULT_LEVEL,
  DEFAULT_PATTERNS,
  DEFAULT_POINTS,
} from './defaults';
import { parseImageList } from './image-list';
import { difficultiesOf, resolveLevels } from './levels';
import { tidyPath } from './paths';
import type { Theme } from './theme';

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

/** Reads and checks a theme. It throws a `ContentError` that names the file and the cause. */
export async function readTheme(folder: ThemeFolder): Promise<Theme> {
  const { config, file } = await readConfig(folder);
  const [list, grids] = await Promise.all([
    readJson(folder, imageListPath(config, folder.id)),
    config.gridConfigFile ? readJson(folder, config.gridConfigFile) : undefined,
  ]);
  if (list.json === undefined) {
    throw new ContentError(list.name, [
      `the file was not found (it is the imageListFile of ${file})`,
    ]);
  }
  const { characters, warnings } = parseImageList(list.json, list.name);
  if (grids && grids.json === undefined) {
    warnings.push(`${grids.name}: the file was not found, so the usual grids are used`);
  }
  const gridFile =
    grids?.json === undefined
      ? {}
      : parseWith(gridFileSchema(difficultiesOf(config)), grids.json, grids.name);
  const levels = resolveLevels(config, gridFile, file);
  const { defaultDifficulty } = config;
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
    title: config.title ?? "Who's That Witch?",
    question: config.question ?? "Who's that witch?",
    colours: { ...DEFAULT_COLOURS, ...config.colours },
    lettering: config.lettering ?? 'plain',
    art: config.art ?? {},
    points: { ...DEFAULT_POINTS, ...config.points },
    groupRule: config.groupRule ?? 'apart',
    patterns: {
      assetFolder: config.assetFolder ?? DEFAULT_PATTERNS.assetFolder,
      folderPattern: config.folderPattern ?? DEFAULT_PATTERNS.folderPattern,
      filePattern: config.filePattern ?? DEFAULT_PATTERNS.filePattern,
    },
    levels,
    defaultLevel: defaultDifficulty ?? DEFAULT_LEVEL,
    characters,
    warnings,
  };
}
