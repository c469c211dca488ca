import { createSignal } from 'solid-js';

/** For each own theme that has been read from the device, the URL of a path. */
export const [ownUrls, setOwnUrls] = createSignal<Record<string, (path: string) => string>>({});
