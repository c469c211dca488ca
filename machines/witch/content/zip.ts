import { zipSync } from 'fflate';
import { checkSize, ContentError, MEGABYTE } from '../../kit';
import { folderOf } from './bundle';
import type { Bundle } from './bundle';
import { CONFIG_PATHS } from './defaults';
import { MAX_FILE_SIZE, MAX_FILES, MAX_PICTURES, MAX_UNPACKED_SIZE } from './limits';
import { pathSchema, tidyPath } from './paths';
import { checkPictures } from './pictures';
import { readTheme } from './read-theme';
import type { Theme } from './theme';
import { listEntries, unpack } from './zip-entries';
import type { ZipEntry } from './zip-entries';
import { asUtf8, CODE_PAGES, decodeName } from './zip-names';
import type { CodePage } from './zip-names';

export interface Imported {
  readonly bundle: Bundle;
  readonly theme: Theme;
}

const JUNK = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;

export function writeZip({ name, files }: Bundle): Uint8Array<ArrayBuffer> {
  const entries = [...files].map(([path, bytes]) => [`${name}/${path}`, bytes] as const);
  // Pictures are packed already.
  return new Uint8Array(zipSync(Object.fromEntries(entries), { level: 0 }));
}

/** All that can be refused before anything is inflated. */
function checkEntries(entries: readonly ZipEntry[], file: string): void {
  if (entries.length > MAX_FILES) {
    throw new ContentError(file, [`it has ${entries.length} files, and the limit is ${MAX_FILES}`]);
  }
  for (const { nameBytes, size } of entries) {
    const path = decodeName(nameBytes, 'cp437');
    if (path.startsWith('/') || !pathSchema.safeParse(path).success) {
      throw new ContentError(file, [`${path}: the path leads outside the theme's folder`]);
    }
    checkSize(size, MAX_FILE_SIZE, `${file}: ${path}`);
  }
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_UNPACKED_SIZE) {
    throw new ContentError(file, [
      `it unpacks to ${Math.ceil(total / MEGABYTE)} MB, and the limit is ${MAX_UNPACKED_SIZE / MEGABYTE} MB`,
    ]);
  }
}

/** The folder that holds the config, with its closing slash, or nothing for the zip's top. */
function findRoot(paths: readonly string[], file: string): string {
  const roots = new Set(
    paths.flatMap((path) => /^(|.*?\/)(json\/)?gameConfig\.json$/i.exec(path)?.[1] ?? []),
  );
  const [root] = [...roots].sort((one, other) => one.length - other.length);
  if (root === undefined) {
    throw new ContentError(file, [
      `it has no ${CONFIG_PATHS[0]}; to use plain pictures, unzip them and choose "Make a theme"`,
    ]);
  }
  if ([...roots].some((other) => !other.startsWith(root))) {
    throw new ContentError(file, [`it holds several themes (${[...roots].join(', ')}); zip one`]);
  }
  return root;
}

async function readFiles(
  unpacked: readonly (readonly [ZipEntry, Uint8Array])[],
  page: CodePage,
  file: string,
): Promise<Imported> {
  const named = unpacked.map(
    ([entry, bytes]) => [tidyPath(decodeName(entry.nameBytes, page)), bytes] as const,
  );
  const root = findRoot(
    named.map(([path]) => path),
    file,
  );
  const files = new Map<string, Uint8Array>();
  const repeats: string[] = [];
  for (const [path, bytes] of named.filter(([path]) => path.startsWith(root))) {
    if (files.has(path.slice(root.length))) {
      repeats.push(`${path}: two files have this name, and the first is used`);
    } else {
      files.set(path.slice(root.length), bytes);
    }
  }
  const bundle = {
    name: root.split('/').at(-2) ?? (file.replace(/\.zip$/i, '') || 'theme'),
    files,
  };
  const listed = await readTheme(folderOf(bundle));
  const count = listed.characters.flatMap(({ portraits }) => portraits).length;
  if (count > MAX_PICTURES) {
    throw new ContentError(file, [`it has ${count} pictures, and the limit is ${MAX_PICTURES}`]);
  }
  const theme = await checkPictures(listed, folderOf(bundle));
  return { bundle, theme: { ...theme, warnings: [...repeats, ...theme.warnings] } };
}

/** Reads a zipped theme folder. It throws a `ContentError` that names the file and the cause. */
export async function readZip(zip: Uint8Array, file: string): Promise<Imported> {
  const entries = listEntries(zip, file).filter(
    ({ nameBytes }) => !JUNK.test(decodeName(nameBytes, 'cp437')),
  );
  checkEntries(entries, file);
  const unpacked = entries.map(
    (entry) => [entry, unpack(entry, `${file}: ${decodeName(entry.nameBytes, 'cp437')}`)] as const,
  );
  if (entries.every(({ nameBytes }) => asUtf8(nameBytes) !== undefined)) {
    return readFiles(unpacked, 'cp437', file);
  }
  // The right code page is the one under which the image list finds most of its pictures.
  const tries = await Promise.allSettled(CODE_PAGES.map((page) => readFiles(unpacked, page, file)));
  const [best] = tries
    .flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))
    .sort((one, other) => one.theme.warnings.length - other.theme.warnings.length);
  return best ?? readFiles(unpacked, 'cp437', file);
}
