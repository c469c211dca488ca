import { checkSize, messageOf, parseJson, parseWith } from '../../../machines/kit';
import * as z from 'zod/mini';
import {
  bundleOf,
  checkPictures,
  EMPTY_DRAFT,
  fileIn,
  folderOf,
  MAX_UNPACKED_SIZE,
  readTheme,
  readZip,
  tilesOf,
  WHOLE,
  writeZip,
} from '../../../machines/witch';
import type { Bundle, Draft } from '../../../machines/witch';
import { contentAddress, fetchText } from '../../app/storage/content-files';
import { freshId } from '../../app/storage/database-store';
import { download } from '../../ui/download';
import { OWN_PREFIX, themeFileUrl, themeFolder } from './theme-files';
import { readOwnTheme, reopenOwnTheme } from './own-theme';
import { drawTile } from './photos';
import { pictureBlob } from './picture-url';
import { drafts, NEW_THEME, ownThemes } from './store';

export interface ThemeSummary {
  readonly id: string;
  readonly title: string;
  readonly characterCount: number;
  readonly faceUrls: readonly string[];
  /** Why the theme cannot be read. */
  readonly fault?: string;
}

const FACES_SHOWN = 4;
const INDEX = 'themes/index.json';

export async function shippedIds(): Promise<string[]> {
  const text = await fetchText(contentAddress(INDEX), INDEX);
  return parseWith(z.array(z.string()), parseJson(text, INDEX), INDEX);
}

export async function summaryOf(id: string): Promise<ThemeSummary> {
  try {
    const folder = themeFolder(id);
    const theme = await readTheme(folder);
    const faces = theme.characters.slice(0, FACES_SHOWN).map(async ({ portraits }) => {
      for (const path of tilesOf(theme, portraits[0]?.basename ?? '').keys()) {
        if (await folder.hasPicture(path)) {
          return [themeFileUrl(id, path)];
        }
      }
      return [];
    });
    const faceUrls = (await Promise.all(faces)).flat();
    return { id, title: theme.title, characterCount: theme.characters.length, faceUrls };
  } catch (error) {
    return { id, title: id, characterCount: 0, faceUrls: [], fault: messageOf(error) };
  }
}

/** Stores a zipped theme, and gives its title and what was wrong with it. */
export async function importZip(
  file: File,
): Promise<{ title: string; warnings: readonly string[] }> {
  checkSize(file.size, MAX_UNPACKED_SIZE, file.name);
  const { bundle, theme } = await readZip(new Uint8Array(await file.arrayBuffer()), file.name);
  await ownThemes.write(OWN_PREFIX + freshId(), bundle);
  return theme;
}

export function exportZip(bundle: Bundle): void {
  download(`${bundle.name}.zip`, writeZip(bundle), 'application/zip');
}

export async function deleteTheme(id: string): Promise<void> {
  await ownThemes.remove(id);
  await drafts.remove(id);
  await reopenOwnTheme(id);
}

/** What the maker starts from: the stored theme, or nothing. */
export async function draftOf(id: string): Promise<{ draft: Draft; warnings: readonly string[] }> {
  if (id === NEW_THEME) {
    return { draft: EMPTY_DRAFT, warnings: [] };
  }
  const bundle = await readOwnTheme(id);
  const theme = await checkPictures(await readTheme(folderOf(bundle)), folderOf(bundle));
  const pictures = theme.characters.flatMap(({ name, group, portraits }) =>
    portraits.flatMap((portrait, place) => {
      const path = [...tilesOf(theme, portrait.basename).keys()].find((each) =>
        fileIn(bundle, each),
      );
      const bytes = path && fileIn(bundle, path);
      const fileName = `${name}, picture ${place + 1}`;
      return bytes
        ? [{ ...portrait, name, group, fileName, source: pictureBlob(bytes, path) }]
        : [];
    }),
  );
  // The maker tells pictures apart by their files, so one that shares a file is given its own.
  const apart = pictures.map((picture, place) =>
    pictures.findIndex(({ basename }) => basename === picture.basename) === place
      ? picture
      : { ...picture, basename: freshId(), crop: WHOLE },
  );
  const { title, question, levels, warnings } = theme;
  return { draft: { title, question, levels, pictures: apart }, warnings };
}

export async function buildTheme(id: string, draft: Draft): Promise<Bundle> {
  return bundleOf(draft, drawTile, id === NEW_THEME ? undefined : await readOwnTheme(id));
}

/** Gives the id under which the theme is now stored. */
export async function saveTheme(id: string, draft: Draft): Promise<string> {
  const keptId = id === NEW_THEME ? OWN_PREFIX + freshId() : id;
  await ownThemes.write(keptId, await buildTheme(id, draft));
  await drafts.remove(id);
  await reopenOwnTheme(keptId);
  return keptId;
}
