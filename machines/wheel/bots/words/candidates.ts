import { BLANK } from '../../rules/letters';
import { priorFor } from './category';
import { bitOf, chanceOf } from './data';
import { chanceOfWord, UNKNOWN, visitFollowers } from './model';
import type { WordModel } from './model';
import { hiddenIn, matcherFor } from './patterns';
import type { WordPatterns } from './patterns';
import { spellingsOf } from './spelling';

/** A word or a set phrase that fits the words from `start` up to `end`. */
export interface Candidate {
  readonly start: number;
  readonly end: number;
  /** The ids by which it joins the words before and after it. */
  readonly first: number;
  readonly last: number;
  /** The letters that it puts in the blanks. */
  readonly hidden: string;
  /** All that counts for it, but the chance of its first word. */
  readonly weight: number;
}

export interface Search extends WordPatterns {
  readonly model: WordModel;
  readonly category: string;
  /** It knows this many of the commonest words. */
  readonly vocabulary: number;
}

type Prior = ReturnType<typeof priorFor>;

const MOST_WORDS = 800;
const LONGEST_PHRASE = 9;
const UNKNOWN_WORD = 0.01;
const POSSESSIVE = 0.02;
const PHRASE_BONUS = 10;
/** A set phrase is at least this likely after its first word, however odd its pairs are. */
const PHRASE_FLOOR = 0.004;

function wordsMatching({ model, open, vocabulary }: Search, pattern: string): number[] {
  const matcher = matcherFor(pattern, open);
  // A word that is all shown needs no knowing.
  const limit = pattern.includes(BLANK) ? vocabulary : Infinity;
  const found: number[] = [];
  for (const id of model.byLength.get(pattern.length) ?? []) {
    if (id >= limit || found.length === MOST_WORDS) {
      break;
    }
    if (matcher.test(model.words[id] ?? '')) {
      found.push(id);
    }
  }
  return found;
}

function wordsAt(search: Search, start: number, prior: Prior): Candidate[] {
  const { model, open, patterns } = search;
  const pattern = patterns[start] ?? '';
  const candidate = (text: string, first: number, last: number, weight: number): Candidate => ({
    start,
    end: start + 1,
    first,
    last,
    hidden: hiddenIn(text, pattern),
    weight: weight * prior(model.topics[first] ?? 0, start),
  });
  // A closing apostrophe marks a plural's possessive, a dropped G or the end of a quotation.
  const bare = pattern.replace(/'$/, '');
  const words = [bare, ...(bare === pattern ? [] : [`${bare}G`])]
    .flatMap((form) => wordsMatching(search, form))
    .map((id) => candidate(model.words[id] ?? '', id, id, 1));
  const isPossessive = bare.endsWith("'S") || (bare.endsWith("'_") && open.includes('S'));
  const possessives = (isPossessive ? wordsMatching(search, bare.slice(0, -2)) : [])
    .filter((id) => (model.topics[id] ?? 0) & bitOf('noun'))
    .map((id) => candidate(`${model.words[id]}'S`, id, UNKNOWN, POSSESSIVE));
  const invented = spellingsOf(model, pattern, open).map(({ text, chance }) =>
    candidate(text, UNKNOWN, UNKNOWN, chance * UNKNOWN_WORD),
  );
  return [...words, ...possessives, ...invented];
}

function chanceAfter(model: WordModel, before: number, id: number): number {
  let paired = 0;
  const left = visitFollowers(model, before, (follower, share) => {
    paired += follower === id ? share : 0;
  });
  return paired + left * chanceOfWord(model, id);
}

function phrasesAt(search: Search, start: number, end: number, prior: Prior): Candidate[] {
  const { model, open, vocabulary } = search;
  const patterns = search.patterns.slice(start, end);
  const pattern = patterns.join(' ');
  const matcher = matcherFor(pattern, open);
  const shaped = model.byShape.get(patterns.map(({ length }) => length).join()) ?? [];
  return shaped.flatMap((ids) => {
    const text = ids.map((id) => model.words[id]).join(' ');
    if (!matcher.test(text) || ids.some((id) => id >= vocabulary)) {
      return [];
    }
    const [first = UNKNOWN, ...rest] = ids;
    const asPairs = rest.reduce(
      (chance, id, index) => chance * chanceAfter(model, ids[index] ?? UNKNOWN, id),
      1,
    );
    const floor = PHRASE_FLOOR * Math.min(1, 1e-4 / chanceOfWord(model, first));
    const weight = ids.reduce(
      (product, id, index) => product * prior(model.topics[id] ?? 0, start + index),
      asPairs * PHRASE_BONUS + floor,
    );
    const last = ids.at(-1) ?? UNKNOWN;
    return { start, end, first, last, hidden: hiddenIn(text, pattern), weight };
  });
}

/** For each word, all that could start there. No word is left without a candidate. */
export function candidatesFor(search: Search): Candidate[][] {
  const { model, patterns } = search;
  const prior = priorFor(search.category);
  const withEdges = (candidate: Candidate): Candidate => {
    const opening = candidate.start === 0 ? model.opening[candidate.first] : 0;
    const closing = candidate.end === patterns.length ? model.closing[candidate.last] : 0;
    const cost = (opening ?? 0) + (closing ?? 0);
    return cost === 0 ? candidate : { ...candidate, weight: candidate.weight * chanceOf(cost) };
  };
  return patterns.map((_, start) => {
    const found = wordsAt(search, start, prior);
    for (let end = start + 3; end <= Math.min(patterns.length, start + LONGEST_PHRASE); end += 1) {
      found.push(...phrasesAt(search, start, end, prior));
    }
    return found.map(withEdges);
  });
}
