import { costOf, SYMBOLS, trigramIndex } from '../../machines/wheel';
import type { Dictionary } from './dictionary';
import { americanSpellingsOf, CONTRACTIONS } from './forms';
import { Tally } from './tally';

export interface Sources {
  readonly web: Tally;
  readonly webPairs: Tally;
  readonly dictionary: Dictionary;
}

const LEAST_CHANCE = 2.5e-8;
/** A pair is kept if it makes its second word this many times likelier. */
const LEAST_LIFT = 2;

function firstWordsOf(pairs: Tally): Tally {
  const firsts = new Tally();
  pairs.forEach((count, pair) => firsts.add(pair.slice(0, pair.indexOf(' ')), count));
  return firsts;
}

/** Each word's chance. Web counts alone favour shop and computer words, so plainer English is mixed in. */
export function wordChances({ web, webPairs, dictionary }: Sources): Tally {
  const { examples, prose, headwords, setPhrases } = dictionary;
  const respelled = new Tally();
  web.forEach((count, word) => {
    // The list gives every contraction the same made-up count.
    respelled.add(word, word.includes("'") ? 0 : count);
    americanSpellingsOf(word)
      .filter((other) => !web.has(other) && (headwords.has(other) || prose.words.has(other)))
      .forEach((other) => respelled.add(other, count * 2));
  });
  const chances = new Tally();
  const mixture: [Tally, number][] = [
    [respelled, 0.4],
    [firstWordsOf(webPairs), 0.1],
    [examples.words, 0.28],
    [prose.words, 0.07],
    [headwords, 0.07],
    [setPhrases.words, 0.08],
  ];
  for (const [counts, weight] of mixture) {
    counts.forEach((_, word) => chances.add(word, weight * counts.shareOf(word)));
  }
  for (const word of CONTRACTIONS.keys()) {
    chances.add(word, 5e-5 + chances.of(word));
  }
  const isAttested = (word: string): boolean =>
    web.has(word) || examples.words.has(word) || prose.words.has(word) || CONTRACTIONS.has(word);
  for (const [word, chance] of chances) {
    const isPossessive =
      word.endsWith("'S") && !CONTRACTIONS.has(word) && !setPhrases.words.has(word);
    if (
      chance < LEAST_CHANCE ||
      isPossessive ||
      (!isAttested(word) && (chance < 5e-7 || word.length > 12))
    ) {
      chances.delete(word);
    }
  }
  return chances;
}

/** For each word, the share of what follows it that each frequent follower has. */
export function followerShares(sources: Sources, chances: Tally): Map<string, Tally> {
  const { web, webPairs, dictionary } = sources;
  const { examples, prose, setPhrases } = dictionary;
  const shares = new Map([...chances.keys()].map((word) => [word, new Tally()]));
  const mix = (pairs: Tally, shareOf: (count: number, first: string) => number): void =>
    pairs.forEach((count, pair) => {
      const [first = '', second = ''] = pair.split(' ');
      const share = shareOf(count, first);
      if (share > 0 && chances.has(second)) {
        shares.get(first)?.add(second, share);
      }
    });
  // The pair list stops at a least count, so a word's pairs are only a part of its uses.
  const listed = firstWordsOf(webPairs);
  const usesOf = (word: string): number =>
    Math.max(listed.of(word), web.shareOf(word) * webPairs.total * 0.7) + 2e7;
  mix(webPairs, (count, first) => (0.45 * count) / usesOf(first));
  mix(examples.pairs, (count, first) => (0.25 * (count - 0.6)) / (examples.words.of(first) + 6));
  mix(prose.pairs, (count, first) => (0.1 * (count - 1)) / (prose.words.of(first) + 6));
  mix(
    setPhrases.pairs,
    (count, first) =>
      (0.25 * (count - 0.2)) / (setPhrases.words.of(first) + 2 + chances.of(first) * 1e5),
  );
  for (const [contraction, like] of CONTRACTIONS) {
    shares.get(like)?.forEach((share, word) => shares.get(contraction)?.add(word, share * 0.6));
  }
  for (const [first, followers] of shares) {
    for (const [word, share] of followers) {
      if (
        share < chances.of(word) * LEAST_LIFT * (chances.of(first) > 1e-3 ? 0.1 : 1) ||
        share * chances.of(first) < 2e-8 * (setPhrases.pairs.has(`${first} ${word}`) ? 0.1 : 1)
      ) {
        followers.delete(word);
      }
    }
  }
  return shares;
}

/** How unlike a word it is to stand at an edge of a passage, as a cost. */
export function edgeCost(word: string, uses: Tally, atEdge: Tally): number {
  const usual = atEdge.total / uses.total;
  return costOf((atEdge.of(word) + 3) / (uses.of(word) * usual + 3));
}

export function trigramCosts(words: readonly string[]): number[] {
  const triples = new Tally<number>();
  const contexts = new Tally<number>();
  for (const word of words) {
    for (let end = 1; end <= word.length + 1; end += 1) {
      const index = trigramIndex(`${word} `.slice(0, end));
      triples.add(index);
      contexts.add(Math.floor(index / SYMBOLS));
    }
  }
  return Array.from({ length: SYMBOLS ** 3 }, (_, index) =>
    costOf((triples.of(index) + 0.1) / (contexts.of(Math.floor(index / SYMBOLS)) + 0.1 * SYMBOLS)),
  );
}
