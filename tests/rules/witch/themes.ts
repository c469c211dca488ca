import { folderOf, readTheme } from '../../../machines/witch';
import { folderOnDisk } from '../../../tools/cli/check-theme';

export const readShippedTheme = () => readTheme(folderOnDisk('public/themes/witches'));

/** Reads a theme from files in memory. A file that is not text is written as JSON. */
export function readFiles(files: Record<string, unknown>) {
  return readTheme({
    id: 'birds',
    nameOf: (path) => `birds/${path}`,
    hasPicture: async (path) => path in files,
    readText: async (path) =>
      typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]),
  });
}

/** An image list with one bird for each group given. */
export function birds(groups: unknown[]) {
  const entries = groups.map((group, bird) => [
    `Bird ${bird}`,
    [1, 2].map((picture) => ({ filename: `bird${bird}-${picture}`, group })),
  ]);
  return { images: Object.fromEntries(entries) };
}

export const ungrouped = (count: number) => birds(Array(count).fill('z'));

export function readBirds(config: object = {}, list: unknown = ungrouped(13), more = {}) {
  return readFiles({ 'gameConfig.json': config, 'json/birds.json': list, ...more });
}

/** A theme of words, as its `gameConfig.json` alone describes it. */
export function wordTheme(count, config = {}) {
  const wordPairs = Array.from({ length: count }, (_, place) => [
    `left ${place}`,
    `right ${place}`,
  ]);
  const files = new Map([
    ['gameConfig.json', new TextEncoder().encode(JSON.stringify({ wordPairs, ...config }))],
  ]);
  return readTheme(folderOf({ name: 'words', files }));
}
