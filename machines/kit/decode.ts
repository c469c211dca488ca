import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { ContentError } from './reading';

/** chardet needs seconds for a megabyte. */
const BYTES_SAMPLED = 32_768;

export interface Encoding {
  readonly name: string;
  /** From 1 to 100. */
  readonly confidence: number;
}

const UTF_8: Encoding = { name: 'utf-8', confidence: 100 };

/** The encodings that the bytes may be in, the likeliest first. No two give the same text. */
export async function guessEncodings(bytes: Uint8Array): Promise<[Encoding, ...Encoding[]]> {
  // chardet takes UTF-8 with few accents for Latin-1, and is too heavy for a game's first screen.
  if (isUtf8(bytes)) {
    return [UTF_8];
  }
  // Plain letters say nothing of an encoding.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - BYTES_SAMPLED / 32);
  const sample = bytes.subarray(start, start + BYTES_SAMPLED);
  const byText = new Map<string, Encoding>();
  for (const { name: label, confidence } of (await import('chardet')).analyse(sample)) {
    const name = normalizeEncoding(label);
    const text = name && name !== 'replacement' && new TextDecoder(name).decode(sample);
    if (text && confidence > 0 && !byText.has(text)) {
      byText.set(text, { name, confidence });
    }
  }
  const [best = UTF_8, ...others] = byText.values();
  return [best, ...others];
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function decodeAs(encoding: string, bytes: Uint8Array, file: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  // Text may hold a stray control code, but about one byte in ten of other data is one.
  const start = text.slice(0, 4096);
  const codes = start.match(/[^\P{Control}\s\x80-\x9f]/gu)?.length ?? 0;
  if (codes > 2 && codes > start.length / 50) {
    throw new ContentError(file, [
      'it is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8',
    ]);
  }
  return text;
}

export async function decodeText(bytes: Uint8Array, file: string): Promise<string> {
  const [{ name }] = await guessEncodings(bytes);
  return decodeAs(name, bytes, file);
}
