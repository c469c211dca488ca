import { createEffect, createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { WitchView } from '../../../machines/witch';
import { notify } from '../../app/messages/notices';
import { isOwnTheme, openOwnFolder } from '../content/theme-files';
import { faceUrls } from './connect';

/** Fetches the board's pictures and holds them, outside the DOM, so that a tile has its face when it turns. */
export function keepFacesLoaded(view: Accessor<WitchView>): void {
  const themeId = createMemo(() => view().theme.id);
  createEffect(() => {
    // A saved game resumes without its content, but an own theme's pictures are in storage.
    if (isOwnTheme(themeId())) {
      openOwnFolder(themeId()).catch((error) => notify({ text: messageOf(error) }));
    }
  });

  const urls = createMemo(() => faceUrls(view()), undefined, {
    equals: (one, other) =>
      one.length === other.length && one.every((url, at) => url === other[at]),
  });
  createEffect(() => {
    const images = urls().map((src) => Object.assign(new Image(), { src }));
    // They are only let go: Chromium never frees an image outside the DOM whose `src` is removed.
    onCleanup(() => images.splice(0));
  });
}
