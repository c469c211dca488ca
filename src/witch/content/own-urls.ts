import { createSignal } from 'solid-js';

/** For each own theme that has been read from the device, the URL of a path. */
export const [ownUrls, setOwnUrls] = createSignal<Record<string, (path: string) => string>>({});

export interface SoughtTheme {
  readonly title: string;
  readonly names: readonly string[];
}

/** What the games that have been on the screen say of their themes, by id. */
export const soughtThemes = new Map<string, SoughtTheme>();
