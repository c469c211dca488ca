import { bitOf, TOPICS } from '../../machines/wheel';
import type { Topic } from '../../machines/wheel';
import { pluralOf, withEnding } from './forms';
import type { Synset } from './sources';
import { Corpus, Tally, wordsIn } from './tally';

/** WordNet's classes of nouns, by their numbers. */
// prettier-ignore
const CLASSES: Record<number, Topic> = {
  4: 'event', 5: 'living', 6: 'thing', 7: 'abstract', 9: 'abstract', 10: 'abstract', 11: 'event',
  13: 'food', 14: 'abstract', 15: 'place', 16: 'abstract', 17: 'place', 18: 'person', 20: 'living',
  21: 'abstract', 22: 'abstract', 24: 'abstract', 26: 'abstract', 28: 'event',
};

/** The share of a word's uses that a topic needs. A food is seldom tagged as one. */
const leastShareFor = (topic: Topic): number =>
  topic === 'abstract' ? 0.6 : topic === 'food' ? 0.08 : 0.22;

function topicOf({ partOfSpeech, lexicalClass }: Synset, lemma: string): Topic | undefined {
  const topic = CLASSES[lexicalClass];
  if (partOfSpeech !== 'noun' || !/^[A-Z][a-z]/.test(lemma)) {
    return topic;
  }
  return topic === 'person' ? 'name' : topic === 'place' ? 'placeName' : undefined;
}

/** A lemma's words, then its other forms, each with how much it counts. */
function formsOf(synset: Synset, lemma: string, web: Tally): [string[], number][] {
  const words = wordsIn(lemma);
  const [first = '', ...rest] = words;
  if (synset.partOfSpeech === 'verb') {
    const ending = (letters: string): string => withEnding(first, letters, (word) => web.of(word));
    const tail = rest.map((word) => (word === "ONE'S" ? 'YOUR' : word));
    return [
      [[first, ...tail], 1],
      [[ending('ING'), ...tail], 0.7],
      [[ending('ED'), ...tail], 0.2],
    ];
  }
  const plural = pluralOf(words.at(-1) ?? '');
  const isCountable = synset.partOfSpeech === 'noun' && /^[a-z]/.test(lemma) && web.has(plural);
  return isCountable
    ? [
        [words, 1],
        [[...words.slice(0, -1), plural], 0.5],
      ]
    : [[words, 1]];
}

/** What WordNet says of English: its own prose, its headwords, and what they stand for. */
export class Dictionary {
  readonly prose = new Corpus();
  readonly examples = new Corpus();
  readonly setPhrases = new Corpus();
  /** Single words, by how often they were met in a tagged corpus. */
  readonly headwords = new Tally();
  readonly longPhrases = new Set<string>();
  private readonly meanings = new Tally();

  constructor(synsets: readonly Synset[], web: Tally) {
    for (const synset of synsets) {
      synset.definition.forEach((words) => this.prose.read(words));
      synset.examples.forEach((words) => this.examples.read(words));
      for (const { text, uses } of synset.lemmas) {
        const isLatin =
          CLASSES[synset.lexicalClass] === 'living' &&
          /^(?:[A-Z]|genus|family|order)/.test(text) &&
          !wordsIn(text).every((word) => web.has(word) && !/^(?:GENUS|FAMILY)$/.test(word));
        if (!isLatin && !/[\d.]/.test(text)) {
          this.addLemma(synset, text, uses, web);
        }
      }
    }
  }

  private addLemma(synset: Synset, lemma: string, uses: number, web: Tally): void {
    const topic = topicOf(synset, lemma);
    for (const [words, weight] of formsOf(synset, lemma, web)) {
      const [first = ''] = words;
      if (words.length > 1) {
        this.setPhrases.read(words, weight * Math.sqrt(1 + uses));
      } else if (weight >= 0.5 || web.has(first)) {
        this.headwords.add(first, weight * (uses + 0.3));
      }
      if (words.length > 2 && weight > 0.5) {
        this.longPhrases.add(words.join(' '));
      }
      const count = words.length === 1 ? uses + 1 : 0.25;
      const isNamed = topic === 'name' || topic === 'placeName' || topic === 'food';
      for (const word of words.length === 1 || isNamed ? words : []) {
        this.meanings.add(word, count);
        this.meanings.add(`${word} ${topic}`, count);
        this.meanings.add(`${word} ${synset.partOfSpeech}`, count);
      }
    }
  }

  topicsOf(word: string): number {
    const shareOf = (kind: string): number =>
      this.meanings.of(`${word} ${kind}`) / (this.meanings.of(word) + 0.5);
    // WordNet knows IN as an inch and OR as a state, but not as they are mostly used.
    const isGrammar =
      word.length < 5 && this.examples.words.shareOf(word) > 0.0008 && this.headwords.of(word) < 60;
    return TOPICS.filter((topic) =>
      topic === 'doing'
        ? word.endsWith('ING') && shareOf('verb') > 0
        : !isGrammar && shareOf(topic) >= leastShareFor(topic),
    ).reduce((bits, topic) => bits | bitOf(topic), 0);
  }
}
