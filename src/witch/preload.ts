import { onCleanup } from 'solid-js';

/**
 * Fetches pictures and holds them, outside the DOM, for as long as the calling scope lives. A tile
 * then has its face when it turns.
 */
export function keepLoaded(urls: readonly string[]): void {
  const images = urls.map((src) => Object.assign(new Image(), { src }));
  // They are only let go: Chromium never frees an image outside the DOM whose `src` is removed.
  onCleanup(() => images.splice(0));
}

/** Whether the browser can fetch and decode a picture. */
export function canLoad(url: string): Promise<boolean> {
  return new Promise((resolve) =>
    Object.assign(new Image(), {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: url,
    }),
  );
}
