import { checkSize, ContentError, decodeText } from '../../machines/kit';

/** Fetches a content file as text. A failure names the file as `name`, and the cause. */
export async function fetchText(address: string | URL, name = String(address)): Promise<string> {
  let response: Response;
  let bytes: ArrayBuffer;
  try {
    // Content is edited in place, so a cached copy is always checked against the server.
    response = await fetch(address, { cache: 'no-cache' });
    bytes = await response.arrayBuffer();
  } catch {
    throw new ContentError(name, ['it could not be fetched; the server or the network is down']);
  }
  if (!response.ok) {
    const cause = response.status === 404 ? 'the file was not found' : 'the server refused it';
    throw new ContentError(name, [`${cause} (HTTP ${response.status})`]);
  }
  return decodeText(new Uint8Array(bytes), name);
}

/** Reads a file that a user picked, unless it is over `limit` bytes. */
export async function readPickedText(file: File, limit: number): Promise<string> {
  checkSize(file.size, limit, file.name);
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
}
