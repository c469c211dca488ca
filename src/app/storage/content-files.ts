import { checkSize, ContentError, decodeText } from '../../../machines/kit';

let contentRoot = '';

/** For a game inside another page, whose own address says nothing of where the content is. */
export function setContentRoot(address: string): void {
  contentRoot = address;
}

export function contentAddress(path: string): string {
  return contentRoot + path;
}

export class MissingFileError extends ContentError {}

/** Fetches a content file as text. A failure names the file as `name`, and the cause. */
export async function fetchText(
  address: string | URL,
  name = String(address),
  limit = Infinity,
): Promise<string> {
  let response: Response;
  let bytes: ArrayBuffer;
  try {
    // Content is edited in place, so a cached copy is always checked against the server.
    response = await fetch(address, { cache: 'no-cache' });
    bytes = await response.arrayBuffer();
  } catch {
    throw new ContentError(name, ['it could not be fetched; the server or the network is down']);
  }
  if (response.status === 404) {
    throw new MissingFileError(name, ['the file was not found (HTTP 404)']);
  }
  if (!response.ok) {
    throw new ContentError(name, [`the server refused it (HTTP ${response.status})`]);
  }
  checkSize(bytes.byteLength, limit, name);
  return decodeText(new Uint8Array(bytes), name);
}

/** Reads a file that a user picked, unless it is over `limit` bytes. */
export async function readPickedText(file: File, limit: number): Promise<string> {
  checkSize(file.size, limit, file.name);
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
}
