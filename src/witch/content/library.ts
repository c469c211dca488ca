import * as z from 'zod/mini';
import { checkSize, messageOf, parseJson, parseWith, problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import {
  bundleOf,
  checkPictures,
  fileIn,
  folderOf,
  MAX_UNPACKED_SIZE,
  NEW_DRAFT,
  NEW_THEME,
  readTheme,
  readZip,
  tilesOf,
  WHOLE,
  writeZip,
} from '../../../machines/witch';
import type {
  Bundle,
  Draft,
  ImportedTheme,
  Listing,
  OpenedDraft,
  ThemeSummary,
} from '../../../machines/witch';
import { contentAddress, fetchText } from '../../app/storage/content-files';
import { freshId, UnknownFormatError } from '../../app/storage/database-store';
import { download } from '../../ui/download';
import { OWN_PREFIX, themeFileUrl, themeFolder } from './theme-files';
import { readOwnTheme, reopenOwnTheme } from './own-theme';
import { drawTile } from './photos';
import { pictureBlob } from './picture-url';
import { drafts, ownThemes } from './store';

const FACES_SHOWN = 4;
const INDEX = 'themes/index.json';

async function shippedIds(): Promise<string[]> {
  const text = await fetchText(contentAddress(INDEX), INDEX);
  return parseWith(z.array(z.string()), parseJson(text, INDEX), INDEX);
}

async function summaryOf(id: string): Promise<ThemeSummary> {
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

export async function listThemes(): Promise<Listing> {
  const problems: Problem[] = [];
  function report(error: unknown): [] {
    problems.push(problemOf(error));
    return [];
  }
  const ids = await Promise.all([shippedIds().catch(report), ownThemes.ids().catch(report)]);
  return { themes: await Promise.all(ids.flat().map(summaryOf)), problems };
}

export async function importZip(file: File): Promise<ImportedTheme> {
  checkSize(file.size, MAX_UNPACKED_SIZE, file.name);
  const { bundle, theme } = await readZip(new Uint8Array(await file.arrayBuffer()), file.name);
  await ownThemes.write(OWN_PREFIX + freshId(), bundle);
  return { title: theme.title, warnings: theme.warnings };
}

function downloadZip(bundle: Bundle): void {
  download(`${bundle.name}.zip`, writeZip(bundle), 'application/zip');
}

export async function exportTheme(id: string): Promise<void> {
  downloadZip(await readOwnTheme(id));
}

export async function deleteTheme(id: string): Promise<void> {
  await ownThemes.remove(id);
  await drafts.remove(id);
  await reopenOwnTheme(id);
}

async function draftOf(id: string): Promise<OpenedDraft> {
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
  return { id, draft: { title, question, levels, pictures: apart }, isResumed: false, warnings };
}

/** What the maker starts from: unsaved work, the stored theme, or nothing. */
export async function openDraft(id: string): Promise<OpenedDraft> {
  const unsaved = await drafts.read(id).catch((error: unknown) => {
    // With storage blocked the maker still works, and offers a zip. A newer draft must not be overwritten.
    if (error instanceof UnknownFormatError) {
      throw error;
    }
  });
  if (unsaved) {
    return { id, draft: unsaved, isResumed: true, warnings: [] };
  }
  return id === NEW_THEME ? NEW_DRAFT : draftOf(id);
}

async function buildTheme(id: string, draft: Draft): Promise<Bundle> {
  return bundleOf(draft, drawTile, id === NEW_THEME ? undefined : await readOwnTheme(id));
}

export async function exportDraft(id: string, draft: Draft): Promise<void> {
  downloadZip(await buildTheme(id, draft));
}

/** Gives the id under which the theme is now stored. */
export async function saveTheme(id: string, draft: Draft): Promise<string> {
  const keptId = id === NEW_THEME ? OWN_PREFIX + freshId() : id;
  await ownThemes.write(keptId, await buildTheme(id, draft));
  await drafts.remove(id);
  await reopenOwnTheme(keptId);
  return keptId;
}
