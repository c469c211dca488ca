import { ContentError, parseLargeJson } from '../../../kit';
import { chanceOf, WORD_DATA_VERSION } from './data';
import type { WordData } from './data';

/** The word data, indexed for search. */
export interface WordModel extends WordData {
  /** Word ids, commonest first. */
  readonly byLength: ReadonlyMap<number, readonly number[]>;
  /** Set phrases, by the lengths of their words, such as `4,2,3`. */
  readonly byShape: ReadonlyMap<string, readonly (readonly number[])[]>;
  readonly blocked: ReadonlySet<number>;
}

/** The id of a word that the model does not hold. */
export const UNKNOWN = -1;

// prettier-ignore
const LISTS = [
  'words', 'costs', 'topics', 'opening', 'closing', 'followers', 'followerCosts', 'phrases', 'trigrams', 'unspeakable',
] as const;

/** Only the outline is checked: a schema over a million numbers would hold up the first move. */
function isWordData(value: unknown): value is WordData {
  const fields = new Map(Object.entries(value ?? {}));
  return (
    fields.get('version') === WORD_DATA_VERSION &&
    LISTS.every((name) => Array.isArray(fields.get(name)))
  );
}

function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

export function readWordModel(text: string, source: string): WordModel {
  const data = parseLargeJson(text, source);
  if (!isWordData(data)) {
    throw new ContentError(source, [`it is not word data of version ${WORD_DATA_VERSION}`]);
  }
  const lengthOf = (id: number): number => data.words[id]?.length ?? 0;
  return {
    ...data,
    byLength: groupBy(data.words.keys(), lengthOf),
    byShape: groupBy(data.phrases, (phrase) => phrase.map(lengthOf).join()),
    blocked: new Set(data.unspeakable),
  };
}

const CHANCES = Array.from({ length: 80 }, (_, cost) => chanceOf(cost));

/** A word's chance, out of context. An unknown word's is in the weight of its spelling. */
export function chanceOfWord(model: WordModel, id: number): number {
  return id === UNKNOWN ? 1 : (CHANCES[model.costs[id] ?? 0] ?? 0);
}

/**
 * Visits each word that often follows `id`, with its share of what comes next. Gives the share that
 * is left, which all words divide by their chances.
 */
export function visitFollowers(
  model: WordModel,
  id: number,
  visit: (follower: number, share: number) => void,
): number {
  const gaps = model.followers[id] ?? [];
  const costs = model.followerCosts[id] ?? [];
  let follower = 0;
  let left = 1;
  for (let index = 0; index < gaps.length; index += 1) {
    const share = CHANCES[costs[index] ?? 0] ?? 0;
    follower += gaps[index] ?? 0;
    left -= share;
    visit(follower, share);
  }
  return Math.max(left, 0.1);
}
