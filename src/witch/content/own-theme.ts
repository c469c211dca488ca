import type { Bundle, ThemeFolder } from '../../../machines/witch';
import { fileIn, folderOf } from '../../../machines/witch';
import { canLoad } from './can-load';
import { setOwnUrls } from './own-urls';
import { pictureUrl } from './picture-url';
import { ownThemes } from './store';

const NO_PICTURE = 'data:,';

const opened = new Map<string, { folder: Promise<ThemeFolder>; urls: Map<string, string> }>();

export async function readOwnTheme(id: string): Promise<Bundle> {
  const bundle = await ownThemes.read(id);
  if (!bundle) {
    throw new Error('This theme is no longer on this device. Pick another, or import its zip.');
  }
  return bundle;
}

async function open(id: string, urls: Map<string, string>): Promise<ThemeFolder> {
  try {
    const bundle = await readOwnTheme(id);
    const urlOf = (path: string): string => {
      const bytes = fileIn(bundle, path);
      urls.set(path, urls.get(path) ?? (bytes ? pictureUrl(bytes, path) : NO_PICTURE));
      return urls.get(path) ?? NO_PICTURE;
    };
    setOwnUrls((all) => ({ ...all, [id]: urlOf }));
    return { ...folderOf(bundle, id), hasPicture: (path) => canLoad(urlOf(path)) };
  } catch (error) {
    opened.delete(id);
    setOwnUrls((all) => ({ ...all, [id]: () => NO_PICTURE }));
    throw error;
  }
}

/** Reads an own theme from the device, once, and gives its pictures their URLs. */
export function openOwnTheme(id: string): Promise<ThemeFolder> {
  const urls = new Map<string, string>();
  const entry = opened.get(id) ?? { urls, folder: open(id, urls) };
  opened.set(id, entry);
  return entry.folder;
}

/** After an edit or a deletion, a game on this theme shows what the device now has. */
export async function reopenOwnTheme(id: string): Promise<void> {
  const stale = opened.get(id);
  opened.delete(id);
  await Promise.allSettled([openOwnTheme(id)]);
  stale?.urls.forEach((url) => URL.revokeObjectURL(url));
}
