/* Zip files, through zip.js, which loads when it is first needed. */
import type * as ZipJs from '@zip.js/zip.js/lib/zip-core-native.js';
import { ContentError } from '../../kit';

export interface ZipEntry {
  readonly path: string;
  /** As the zip declares it. Unpacking stops as soon as it is passed. */
  readonly size: number;
  /** Whether the zip leaves it open how the name is encoded. */
  readonly isNameUnsure: boolean;
  unpack(): Promise<Uint8Array>;
}

const loadLibrary = (): Promise<typeof ZipJs> => import('@zip.js/zip.js/lib/zip-core-native.js');

/** A name that the zip does not mark as UTF-8 is read as `encoding`, or else as UTF-8 or code page 437. */
export async function listZip(
  bytes: Uint8Array,
  file: string,
  encoding?: string,
): Promise<ZipEntry[]> {
  const zip = await loadLibrary();
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), {
    filenameEncoding: encoding,
    filenameValidation: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
  });
  const entries = await reader.getEntries().catch(() => {
    throw new ContentError(file, ['it is not a zip, or it is damaged or cut short']);
  });
  const causes: Partial<Record<string, string>> = {
    [zip.ERR_ENCRYPTED]: 'it is locked with a password; zip the folder again without',
    [zip.ERR_UNSUPPORTED_COMPRESSION]: 'it is packed in an unusual way; zip it again with Deflate',
  };
  return entries.flatMap((entry) => {
    const path = entry.filename.normalize().replaceAll('\\', '/');
    return entry.directory
      ? []
      : {
          path,
          size: entry.uncompressedSize,
          isNameUnsure:
            !entry.filenameUTF8 && new TextDecoder().decode(entry.rawFilename) !== entry.filename,
          unpack: () =>
            entry.getData(new zip.Uint8ArrayWriter()).catch((error: Error) => {
              const cause = causes[error.message] ?? 'it is damaged, or larger than the zip says';
              throw new ContentError(`${file}: ${path}`, [cause]);
            }),
        };
  });
}

export async function packZip(
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
): Promise<Uint8Array<ArrayBuffer>> {
  const zip = await loadLibrary();
  // Pictures are packed already.
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const [path, bytes] of files) {
    await writer.add(path, new zip.Uint8ArrayReader(bytes));
  }
  return new Uint8Array(await writer.close());
}
