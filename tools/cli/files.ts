import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkSize, ContentError, decodeText, messageOf } from '../../machines/kit';

const CAUSES: Record<string, string> = {
  ENOENT: 'the file was not found',
  ENOTDIR: 'the file was not found',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you may not read it',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Reads a user's file, unless it is over `limit` bytes. A failure names file and cause. */
export function readBytes(path: string, limit: number): Uint8Array<ArrayBuffer> {
  try {
    checkSize(statSync(path).size, limit, path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof ContentError
      ? error
      : new ContentError(path, [CAUSES[errorCode(error)] ?? messageOf(error)]);
  }
}

export function readText(path: string, limit: number): Promise<string> {
  return decodeText(readBytes(path, limit), path);
}

/** A path within the package, whether this code runs from its source or from the bundle. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, ...parts);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** A shipped content file: the editable one in a checkout, and otherwise the build's copy. */
export function contentPath(path: string): string {
  return packagePath(existsSync(packagePath('public', path)) ? 'public' : 'dist', path);
}
