/* Whether a guess is right. Case, accents, spaces and signs never count. */
import type { Alphabet } from './alphabet';
import { inCapitals, lettersIn } from './letters';

/** A phrase in capitals, with straight apostrophes and single spaces. */
export function asPhrase(alphabet: Alphabet, text: string): string {
  return inCapitals(alphabet, text)
    .replace(/[’ʼ´`]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** What follows a phrase's article, if it has one. */
export function afterArticle({ articles }: Alphabet, phrase: string): string | undefined {
  const words = phrase.replace(/^["¿¡(]+/, '');
  const article = articles.find((each) => words.startsWith(each));
  return article && words.slice(article.length);
}

/** The ways to read a guess at a board, which may have `&` for the guess's "and", or the other way round. */
export function withAnds(alphabet: Alphabet, phrase: string, board: string): string[] {
  const spelled = phrase.includes('&')
    ? alphabet.ands.map((and) => phrase.replace(/ ?& ?/g, ` ${and} `))
    : [];
  const words = phrase.split(' ');
  const places = [...words.keys()].filter(
    (place) => board.includes('&') && alphabet.ands.includes(words[place] ?? ''),
  );
  // The board may have both, so each "and" is also tried alone.
  const signed = [places, ...places.map((place) => [place])].map((some) =>
    words.map((word, place) => (some.includes(place) ? '&' : word)).join(' '),
  );
  return [...new Set([phrase, ...spelled, ...signed])];
}

/** An article may be left out or added. It may not be swapped for another, which a language teacher would mark. */
export function isRightAnswer(alphabet: Alphabet, guess: string, answer: string): boolean {
  const isSame = (one = '', other = ''): boolean =>
    other !== '' && lettersIn(alphabet, one).join('') === lettersIn(alphabet, other).join('');
  return withAnds(alphabet, asPhrase(alphabet, guess), answer).some(
    (phrase) =>
      isSame(phrase, answer) ||
      isSame(afterArticle(alphabet, phrase), answer) ||
      isSame(phrase, afterArticle(alphabet, answer)),
  );
}
