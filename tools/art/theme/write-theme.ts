import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { DEFAULT_POINTS, type Lettering } from '../../../machines/witch';
import type { Drawing } from '../drawing/shapes';
import { tileSvg } from '../drawing/tile';
import type { Character } from './character';

export interface Theme {
  id: string;
  title: string;
  question: string;
  colours: Record<'background' | 'board' | 'border' | 'button' | 'buttonHover', string>;
  lettering?: Lettering;
  groupRule?: 'apart' | 'together';
  art: Record<'back' | 'swap' | 'redo' | 'bonus', Drawing>;
  /** Whole SVG files, for the top of the game and for the room around it. */
  scenery: Record<'banner' | 'backdrop', string>;
  /** The image list's one top-level key. */
  listKey: string;
  cast: readonly Character[];
}

const DIFFICULTIES = [
  {
    id: 'easyTiles',
    label: 'EASY',
    buttonId: 'btn-easy',
    imageTiles: 8,
    bombTiles: 0,
    bonusTiles: 1,
  },
  {
    id: 'mediumTiles',
    label: 'MEDIUM',
    buttonId: 'btn-medium',
    imageTiles: 14,
    bombTiles: 1,
    bonusTiles: 1,
  },
  {
    id: 'hardTiles',
    label: 'HARD',
    buttonId: 'btn-hard',
    imageTiles: 22,
    bombTiles: 2,
    bonusTiles: 1,
  },
];

const GRIDS = {
  easyTiles: { gridSize: 3, tileSize: 166, lineSize: 2 },
  mediumTiles: { gridSize: 4, tileSize: 124, lineSize: 2 },
  hardTiles: { gridSize: 5, tileSize: 99, lineSize: 2 },
};

/** A name such as `w07a`. A picture's address is in the page, so it must not say who is shown. */
function pictureName(theme: Theme, character: number, picture: number): string {
  const number = String(character + 1).padStart(2, '0');
  return theme.id.charAt(0) + number + String.fromCharCode('a'.charCodeAt(0) + picture);
}

async function writeText(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

async function writeJson(path: string, value: unknown): Promise<void> {
  const options = await resolveConfig(path);
  await writeText(
    path,
    await format(JSON.stringify(value, null, 2), { ...options, parser: 'json' }),
  );
}

function gameConfig(theme: Theme): Record<string, unknown> {
  return {
    theme: theme.id,
    title: theme.title,
    question: theme.question,
    assetFolder: 'assets',
    folderPattern: '',
    filePattern: '{basename}.svg',
    imageListFile: `json/${theme.id}.json`,
    gridConfigFile: 'json/tileSizes.json',
    boardDimensions: { width: 502, height: 502 },
    difficulties: DIFFICULTIES,
    defaultDifficulty: 'mediumTiles',
    groupRule: theme.groupRule,
    colours: theme.colours,
    lettering: theme.lettering,
    art: Object.fromEntries(
      Object.keys({ ...theme.art, ...theme.scenery }).map((name) => [name, `art/${name}.svg`]),
    ),
    points: DEFAULT_POINTS,
  };
}

function imageList(theme: Theme): Record<string, unknown> {
  const entries = theme.cast.map((character, characterIndex) => [
    character.name,
    character.pictures.map((picture, pictureIndex) => ({
      filename: pictureName(theme, characterIndex, pictureIndex),
      group: character.group,
      name_text: character.name,
      description_text: character.description,
      alt_text: `${character.appearance} ${picture.scene}.`,
    })),
  ]);
  return { [theme.listKey]: Object.fromEntries(entries) };
}

/** Writes a whole theme folder, replacing its `assets` so that no stale picture ships. */
export async function writeTheme(theme: Theme, folder: string): Promise<void> {
  await rm(join(folder, 'assets'), { recursive: true, force: true });
  for (const [characterIndex, character] of theme.cast.entries()) {
    for (const [pictureIndex, picture] of character.pictures.entries()) {
      const name = pictureName(theme, characterIndex, pictureIndex);
      await writeText(join(folder, 'assets', `${name}.svg`), tileSvg(picture.drawing));
    }
  }
  for (const [name, drawing] of Object.entries(theme.art)) {
    await writeText(join(folder, 'art', `${name}.svg`), tileSvg(drawing));
  }
  for (const [name, svg] of Object.entries(theme.scenery)) {
    await writeText(join(folder, 'art', `${name}.svg`), svg);
  }
  await writeJson(join(folder, 'gameConfig.json'), gameConfig(theme));
  await writeJson(join(folder, 'json', `${theme.id}.json`), imageList(theme));
  await writeJson(join(folder, 'json', 'tileSizes.json'), { squareParameters: GRIDS });
}
