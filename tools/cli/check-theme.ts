import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { ContentError, MEGABYTE } from '../../machines/kit';
import { checkPictures, readTheme, whyUnplayable } from '../../machines/witch';
import type { Theme, ThemeFolder } from '../../machines/witch';
import { isFile, readText } from './files';
import { printResult } from './output';

const MAX_JSON_BYTES = 20 * MEGABYTE;

export function folderOnDisk(path: string): ThemeFolder {
  const nameOf = (file: string): string => join(path, file);
  return {
    id: basename(resolve(path)),
    nameOf,
    readText: async (file) =>
      isFile(nameOf(file)) ? readText(nameOf(file), MAX_JSON_BYTES) : undefined,
    hasPicture: async (file) => isFile(nameOf(file)) && statSync(nameOf(file)).size > 0,
  };
}

function missingArt({ art }: Theme, folder: ThemeFolder): string[] {
  return Object.entries(art).flatMap(([key, path]) =>
    path && !isFile(folder.nameOf(path))
      ? [`${folder.nameOf(path)}: the file was not found (it is art.${key})`]
      : [],
  );
}

async function checkTheme(path: string, _options: unknown, command: Command): Promise<void> {
  if (isFile(path)) {
    throw new ContentError(path, [
      "it is a file; name the theme's folder, unpacked if it is a zip",
    ]);
  }
  const folder = folderOnDisk(path);
  const theme = await checkPictures(await readTheme(folder), folder);
  const characters = theme.characters.length;
  const pictures = theme.characters.flatMap(({ portraits }) => portraits).length;
  const warnings = [...theme.warnings, ...missingArt(theme, folder)];
  const levels = theme.levels.map((level) => ({
    id: level.id,
    label: level.label,
    needs: level.pairs,
    playable: whyUnplayable(level, characters) === undefined,
  }));
  warnings.forEach((warning) => console.error(`Warning: ${warning}`));
  printResult(
    command,
    { title: theme.title, characters, pictures, levels, warnings },
    [
      `${theme.title} has ${characters} characters and ${pictures} pictures.`,
      ...levels.map(
        ({ label, needs, playable }) =>
          `${label}: ${playable ? 'ready' : `needs ${needs} characters`}.`,
      ),
    ].join('\n'),
  );
}

export function addCheckTheme(check: Command): void {
  check
    .command('theme')
    .description("check a theme for Who's That Witch?")
    .argument('<folder>', 'the folder that holds gameConfig.json, or json/gameConfig.json')
    .action(checkTheme);
}
