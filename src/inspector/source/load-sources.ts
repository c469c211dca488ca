import type { SourceFile } from '../../../machines/inspector';

/** Fetches the files of our own charts, which only the Source panel needs. */
export const loadSources = async (): Promise<readonly SourceFile[]> =>
  (await import('./shipped')).SOURCES;
