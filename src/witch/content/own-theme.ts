import type { ThemeFolder } from '../../../machines/witch';
import { fileIn, folderOf } from '../../../machines/witch';
import { canLoad } from './can-load';
import { setOwnUrls, soughtThemes } from './own-urls';
import { pictureUrl } from '../../ui/picture-url';
import { findOwnTheme, otherVersionsOf } from './find-theme';
import { linkedThemes } from './store';

const NO_PICTURE = 'data:,';

const opened = new Map<string, { folder: Promise<ThemeFolder>; urls: Map<string, string> }>();

async function open(id: string, urls: Map<string, string>): Promise<ThemeFolder> {
  const linked = linkedThemes.get(id);
  if (linked) {
    return folderOf(linked, id);
  }
  try {
    const { id: storedId, value: bundle } = await findOwnTheme(id);
    const versions = [bundle, ...(await otherVersionsOf(storedId))];
    const urlOf = (path: string): string => {
      const bytes = versions
        .map((version) => fileIn(version, path) ?? version.retired?.get(path.normalize()))
        .find(Boolean);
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

/** After an import, an edit or a deletion, a game on an own theme shows what the device now has. */
export async function reopenOwnThemes(): Promise<void> {
  const stale = [...opened.values()];
  opened.clear();
  await Promise.allSettled([...soughtThemes.keys()].map(openOwnTheme));
  stale.forEach(({ urls }) => urls.forEach((url) => URL.revokeObjectURL(url)));
}
