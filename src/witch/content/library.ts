import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { checkSize, messageOf, parseJson, parseWith, problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { MAX_UNPACKED_SIZE, readTheme, readZip, tilesOf } from '../../../machines/witch';
import type { ImportedTheme, Listing, ThemeSummary } from '../../../machines/witch';
import { contentAddress, fetchText } from '../../app/storage/content-files';
import { freshId } from '../../app/storage/database';
import { drafts, removeUnusedPictures } from './drafts';
import { findOwnTheme } from './find-theme';
import { downloadZip } from './making';
import { reopenOwnThemes } from './own-theme';
import { ownThemes } from './store';
import { isOwnTheme, OWN_PREFIX, themeFileUrl, themeFolder } from './theme-files';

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
    const pictured = theme.characters.filter(({ portraits }) => portraits.length > 0);
    const faces = pictured.slice(0, FACES_SHOWN).map(async ({ portraits }) => {
      for (const path of tilesOf(theme, portraits[0]?.basename ?? '').keys()) {
        if (await folder.hasPicture(path)) {
          return [themeFileUrl(id, path)];
        }
      }
      return [];
    });
    const faceUrls = (await Promise.all(faces)).flat();
    const words =
      theme.pairing === 'words'
        ? theme.characters
            .slice(0, FACES_SHOWN / 2)
            .flatMap(({ name, match = '' }) => [name, match])
        : undefined;
    return { id, title: theme.title, characterCount: theme.characters.length, faceUrls, words };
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
  const unsaved = (await drafts.readAll().catch(() => [])).map(({ value }) => value.theme);
  return { themes: await Promise.all(ids.flat().map(summaryOf)), problems, unsaved };
}

/** A theme keeps the id that it was exported with. If the device has another version of it, it comes in beside that. */
export async function importZip(file: File): Promise<ImportedTheme> {
  checkSize(file.size, MAX_UNPACKED_SIZE, file.name);
  const { bundle, theme, id } = await readZip(new Uint8Array(await file.arrayBuffer()), file.name);
  const ownId = id && isOwnTheme(id) ? id : OWN_PREFIX + freshId();
  if (!dequal((await ownThemes.read(ownId))?.value.files, bundle.files)) {
    await ownThemes.add(ownId, bundle);
    await reopenOwnThemes();
  }
  return { title: theme.title, warnings: theme.warnings };
}

export async function exportTheme(id: string): Promise<void> {
  await downloadZip((await findOwnTheme(id)).value, id);
}

export async function deleteTheme(id: string): Promise<void> {
  await ownThemes.remove(id);
  for (const draft of (await drafts.readAll()).filter(({ value }) => value.theme === id)) {
    await drafts.remove(draft.id);
  }
  await removeUnusedPictures();
  await reopenOwnThemes();
}
