// The one place that knows where a theme's files are. All else has a theme's id and a path.
import { DEFAULT_THEME, tidyPath } from '../../../machines/witch';
import type { Look, Setup, Special, ThemeFolder } from '../../../machines/witch';
import { isRoomPicture, roomPictureUrl } from '../../app/hosting/room-pictures';
import { contentAddress, fetchText, MissingFileError } from '../../app/storage/content-files';
import { canLoad } from './can-load';
import { ownUrls } from './own-urls';

export const OWN_PREFIX = 'own.';
const BLANK_PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";

export const isOwnTheme = (id: string): boolean => id.startsWith(OWN_PREFIX);

export async function openOwnFolder(id: string): Promise<ThemeFolder> {
  return (await import('./own-theme')).openOwnTheme(id);
}

/** File names may hold spaces, `#` and `?`, so each part of the path is encoded. */
export function themeFileUrl(theme: string, path: string): string {
  if (isRoomPicture(path)) {
    return roomPictureUrl(path) ?? BLANK_PICTURE;
  }
  if (isOwnTheme(theme)) {
    return ownUrls()[theme]?.(tidyPath(path)) ?? BLANK_PICTURE;
  }
  const parts = ['themes', theme, ...tidyPath(path).split('/')];
  return contentAddress(parts.map(encodeURIComponent).join('/'));
}

export type ThemeArt = Pick<Setup['theme'], 'id' | 'title' | 'look' | 'art'>;

/** A theme that names no look gets the witches' only if it is about them. */
export function lookOf({ title, look }: Pick<ThemeArt, 'title' | 'look'>): Look {
  return look ?? (/\bwitch/i.test(title) ? 'witches' : 'space');
}

export function lookArtUrl(look: Look, part: Special | 'back' | 'backdrop'): string {
  if (look === 'witches') {
    return themeFileUrl(DEFAULT_THEME, `art/${part}.svg`);
  }
  const isOwn = part === 'back' || part === 'backdrop';
  return contentAddress(isOwn ? `looks/${look}-${part}.svg` : `looks/${part}.svg`);
}

/** What a theme has no art of its own for comes from its look. */
export function artUrl(theme: ThemeArt, part: Special | 'back' | 'backdrop'): string {
  const path = theme.art[part];
  return path ? themeFileUrl(theme.id, path) : lookArtUrl(lookOf(theme), part);
}

export function themeFolder(id: string): ThemeFolder {
  if (isOwnTheme(id)) {
    return {
      id,
      nameOf: (path) => path,
      hasPicture: async (path) => (await openOwnFolder(id)).hasPicture(path),
      readText: async (path) => (await openOwnFolder(id)).readText(path),
    };
  }
  const nameOf = (path: string): string => `themes/${id}/${path}`;
  return {
    id,
    nameOf,
    hasPicture: (path) => canLoad(themeFileUrl(id, path)),
    async readText(path) {
      try {
        return await fetchText(themeFileUrl(id, path), nameOf(path));
      } catch (error) {
        if (error instanceof MissingFileError) {
          return undefined;
        }
        throw error;
      }
    },
  };
}
