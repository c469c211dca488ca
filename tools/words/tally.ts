/** Counts by key. */
export class Tally<Key = string> extends Map<Key, number> {
  total = 0;

  add(key: Key, count = 1): void {
    this.set(key, this.of(key) + count);
    this.total += count;
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  shareOf(key: Key): number {
    return this.of(key) / this.total;
  }
}

/** Counts of words, of pairs (`A B`), and of the words that open and close a passage. */
export class Corpus {
  readonly words = new Tally();
  readonly pairs = new Tally();
  readonly openers = new Tally();
  readonly closers = new Tally();

  read(words: readonly string[], weight = 1): void {
    words.forEach((word, index) => {
      this.words.add(word, weight);
      if (index > 0) {
        this.pairs.add(`${words[index - 1]} ${word}`, weight);
      }
    });
    this.openers.add(words[0] ?? '', weight);
    this.closers.add(words.at(-1) ?? '', weight);
  }
}

export function wordsIn(text: string): string[] {
  return text.toUpperCase().match(/[A-Z]+(?:'[A-Z]+)?/g) ?? [];
}
