import * as z from 'zod/mini';

export interface Patterns {
  readonly assetFolder: string;
  readonly folderPattern: string;
  readonly filePattern: string;
}

function partsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
}

/** One spelling for `json/a.json`, `./json/a.json` and `json\a.json`. */
export function tidyPath(path: string): string {
  return partsOf(path).join('/');
}

export const pathSchema = z
  .string()
  .check(
    z.refine(
      (path) => !partsOf(path).includes('..') && !/^[a-z]+:[\\/]/i.test(path),
      "a path must stay inside the theme's folder",
    ),
  );

/** Where a picture is within its theme's folder. This is a file's path, and not yet a URL. */
export function picturePath(patterns: Patterns, basename: string, size: number): string {
  const pattern = [patterns.assetFolder, patterns.folderPattern, patterns.filePattern].join('/');
  return tidyPath(
    pattern.replace(/\{(size|basename)\}/g, (_, key) => (key === 'size' ? `${size}` : basename)),
  );
}
