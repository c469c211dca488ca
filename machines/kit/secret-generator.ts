import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Four words of a key, and a count of the draws. */
export const SECRET_STATE_LENGTH = 5;

/** 128 bits that are made from a text, and do not give it away. */
export const digestOf = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);

export function secretState(secret: string): number[] {
  const key = new DataView(hexToBytes(secret).buffer);
  return [0, 4, 8, 12].map((place) => key.getInt32(place)).concat(0);
}

/** Each draw is the start of SHA-256 of the key and the count, so past draws say nothing of the next. */
export function secretGenerator(state: readonly number[]): RandomGenerator {
  const words = new DataView(new ArrayBuffer(4 * SECRET_STATE_LENGTH));
  state.forEach((word, place) => words.setInt32(4 * place, word));
  const getState = (): number[] => state.map((_, place) => words.getInt32(4 * place));
  return {
    getState,
    clone: () => secretGenerator(getState()),
    next() {
      words.setInt32(16, words.getInt32(16) + 1);
      return new DataView(sha256(new Uint8Array(words.buffer)).buffer).getInt32(0);
    },
  };
}
