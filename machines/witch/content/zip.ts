import { checkSize, ContentError, MEGABYTE, problemOf } from '../../kit';
import { folderOf } from './bundle';
import type { Bundle } from './bundle';
import { CONFIG_PATHS } from './defaults';
import { MAX_FILE_SIZE, MAX_FILES, MAX_PICTURES, MAX_UNPACKED_SIZE } from './limits';
import { pathSchema, tidyPath } from './paths';
import { checkPictures } from './pictures';
import { readTheme } from './read-theme';
import type { Theme } from './theme';
import { listZip, packZip } from './zip-files';
import type { ZipEntry } from './zip-files';

export interface Imported {
  readonly bundle: Bundle;
  readonly theme: Theme;
  /** The id that it had on the device that exported it. */
  readonly id?: string;
}

const JUNK = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;

const ID_FILE = 'theme-id.txt';

/** A zip does not say which code page its names are in. After 437, these are the ones that browsers know. */
const CODE_PAGES = ['gbk', 'big5', 'shift_jis', 'euc-kr', 'ibm866'];
const UNKNOWN_CODE_PAGE =
  'the names of the zip’s files are in an old encoding that could not be read, so some pictures were not found; zip the folder again with UTF-8 names';

export function writeZip({ name, files }: Bundle, id?: string): Promise<Uint8Array<ArrayBuffer>> {
  const all = id === undefined ? files : new Map(files).set(ID_FILE, new TextEncoder().encode(id));
  return packZip([...all].map(([path, bytes]) => [`${name}/${path}`, bytes]));
}

/** All that can be refused before anything is inflated. */
function checkEntries(entries: readonly ZipEntry[], file: string): void {
  if (entries.length > MAX_FILES) {
    throw new ContentError(file, [`it has ${entries.length} files, and the limit is ${MAX_FILES}`]);
  }
  for (const { path, size } of entries) {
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
  named: readonly (readonly [path: string, bytes: Uint8Array])[],
  file: string,
): Promise<Imported> {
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
  const id = /^[\w.-]{1,80}$/.exec(new TextDecoder().decode(files.get(ID_FILE)).trim())?.[0];
  files.delete(ID_FILE);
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
  return { bundle, id, theme: { ...theme, warnings: [...repeats, ...theme.warnings] } };
}

function withCause(problems: readonly string[]): readonly string[] {
  return problems.some((problem) => problem.includes('no picture was found'))
    ? [UNKNOWN_CODE_PAGE, ...problems]
    : problems;
}

/** Reads a zipped theme folder. It throws a `ContentError` that names the file and the cause. */
export async function readZip(zip: Uint8Array, file: string): Promise<Imported> {
  const isWanted = ({ path }: ZipEntry): boolean => !JUNK.test(path);
  const entries = (await listZip(zip, file)).filter(isWanted);
  checkEntries(entries, file);
  const contents: Uint8Array[] = [];
  for (const entry of entries) {
    contents.push(await entry.unpack());
  }
  const readAs = (named: readonly ZipEntry[]): Promise<Imported> =>
    readFiles(
      contents.map((bytes, place) => [tidyPath(named[place]?.path ?? ''), bytes]),
      file,
    );
  if (!entries.some(({ path, isNameUnsure }) => isNameUnsure && /\P{ASCII}/u.test(path))) {
    return readAs(entries);
  }

  // The right code page is the one under which the image list finds most of its pictures.
  const others = await Promise.all(CODE_PAGES.map((page) => listZip(zip, file, page)));
  const readings = await Promise.allSettled(
    [entries, ...others].map((named) => readAs(named.filter(isWanted))),
  );
  const [best] = readings
    .flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))
    .sort((one, other) => one.theme.warnings.length - other.theme.warnings.length);
  const { theme, ...rest } =
    best ??
    (await readAs(entries).catch((error: unknown) => {
      throw new ContentError(file, withCause(problemOf(error).causes));
    }));
  return { ...rest, theme: { ...theme, warnings: withCause(theme.warnings) } };
}
