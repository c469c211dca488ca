const SVG = 'image/svg+xml';

export function pictureBlob(bytes: Uint8Array, path: string): Blob {
  return new Blob([new Uint8Array(bytes)], { type: /\.svg$/i.test(path) ? SVG : '' });
}

export function dataUrl(bytes: Uint8Array, type: string): string {
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** An SVG gets a data URL: opened in a tab of its own, a blob's scripts would run as this site. */
export function pictureUrl(bytes: Uint8Array, path: string): string {
  const blob = pictureBlob(bytes, path);
  return blob.type === SVG ? dataUrl(bytes, SVG) : URL.createObjectURL(blob);
}

export async function blobUrl(blob: Blob): Promise<string> {
  return blob.type === SVG
    ? dataUrl(new Uint8Array(await blob.arrayBuffer()), SVG)
    : URL.createObjectURL(blob);
}
