import { createEffect, createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import { picturePath, readTheme, SPECIALS } from '../../../machines/witch';
import type { WitchView } from '../../../machines/witch';
import { notify } from '../../app/messages/notices';
import { soughtThemes } from '../content/own-urls';
import { isOwnTheme, themeFileUrl, themeFolder, artUrl } from '../content/theme-files';

/** The view does not say which pictures are dealt, so these are all that its names could have. */
async function possibleFaces({ theme, grid, names }: WitchView): Promise<string[]> {
  const { characters, patterns } = await readTheme(themeFolder(theme.id));
  const portraits = characters
    .filter((character) => names.some(({ name }) => name === character.name))
    .flatMap((character) => character.portraits)
    .map(({ basename }) => themeFileUrl(theme.id, picturePath(patterns, basename, grid.tileSize)));
  return [...portraits, ...SPECIALS.map((special) => artUrl(theme, special))];
}

/** Fetches the board's pictures and holds them, outside the DOM, so that a tile has its face when it turns. */
export function keepFacesLoaded(view: Accessor<WitchView>): void {
  const castOf = ({ theme, level, names }: WitchView): string =>
    [theme.id, level, ...names.map(({ name }) => name)].join();
  const dealt = createMemo(view, undefined, {
    equals: (one, other) => castOf(one) === castOf(other),
  });

  createEffect(() => {
    const { theme, names } = dealt();
    if (isOwnTheme(theme.id) && names.length > 0) {
      soughtThemes.set(theme.id, { title: theme.title, names: names.map(({ name }) => name) });
    }
    const images: HTMLImageElement[] = [];
    possibleFaces(dealt()).then(
      (urls) => images.push(...urls.map((src) => Object.assign(new Image(), { src }))),
      // A saved game resumes without its content, but an own theme's pictures are in storage.
      (error: unknown) =>
        isOwnTheme(theme.id) && !theme.hasOnlyWords && notify({ text: messageOf(error) }),
    );
    // They are only let go: Chromium never frees an image outside the DOM whose `src` is removed.
    onCleanup(() => images.splice(0));
  });
}
