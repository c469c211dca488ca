import { seedFromText } from '../../../kit';

export const WORD_FILE = 'words/english.json';
export const WORD_DATA_VERSION = 1;

/** What a word can stand for, which a category makes more or less likely. */
// prettier-ignore
export const TOPICS = [
  'noun', 'food', 'living', 'thing', 'person', 'place', 'event', 'name', 'placeName', 'doing', 'abstract',
] as const;
export type Topic = (typeof TOPICS)[number];

/** The file that `npm run words` writes. A word's id is its place in `words`, commonest first. */
export interface WordData {
  readonly version: number;
  readonly words: readonly string[];
  /** How rare each word is. Every chance in the file is stored as a cost. */
  readonly costs: readonly number[];
  /** A bit for each of `TOPICS`. */
  readonly topics: readonly number[];
  /** For the commonest words: how unlike them it is to open a phrase, and to close one. */
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  /** For each word, those that often follow it, as the gaps between their ids. */
  readonly followers: readonly (readonly number[])[];
  readonly followerCosts: readonly (readonly number[])[];
  /** Set phrases of three words or more. Those of two are among the followers. */
  readonly phrases: readonly (readonly number[])[];
  /** The cost of a letter after two others, by `trigramIndex`. */
  readonly trigrams: readonly number[];
  /** The `fingerprint` of each word that a bot must not say. */
  readonly unspeakable: readonly number[];
}

/** Small whole numbers compress well, and half a nat is finer than the counts can be trusted. */
const STEPS_PER_NAT = 2;

export const costOf = (chance: number): number => Math.round(-Math.log(chance) * STEPS_PER_NAT);
export const chanceOf = (cost: number): number => Math.exp(-cost / STEPS_PER_NAT);
export const bitOf = (topic: Topic): number => 1 << TOPICS.indexOf(topic);

/** Lets the file rule words out without holding them. */
export const fingerprint = seedFromText;

/** A to Z, and the edge of a word. */
export const SYMBOLS = 27;

/** Where a text's last three characters are in `trigrams`. Anything but a letter is an edge. */
export function trigramIndex(text: string): number {
  let index = 0;
  for (let at = text.length - 3; at < text.length; at += 1) {
    const symbol = text.charCodeAt(at) - 64;
    index = index * SYMBOLS + (symbol > 0 && symbol < SYMBOLS ? symbol : 0);
  }
  return index;
}
