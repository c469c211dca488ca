/* Makes a game's alphabet from a language that ships, or from letters that a user typed. */
import * as z from 'zod/mini';
import { CONSONANTS_PICKED, MOST_LETTERS } from '../rules/alphabet';
import type { Alphabet } from '../rules/alphabet';
import { lettersIn } from '../rules/letters';
import { frequenciesOf, LANGUAGE_TAGS, LANGUAGES } from './languages';
import type { Language, LanguageTag } from './languages';

const typedSchema = z.object({ letters: z.string(), vowels: z.string() });
export type TypedAlphabet = z.infer<typeof typedSchema>;

/** What a list says of its alphabet. */
export const languageSchema = z.union([z.enum(LANGUAGE_TAGS), typedSchema]);
export type ListLanguage = z.infer<typeof languageSchema>;

/** Unicode does not count a stroke as an accent. */
const STROKES = { Ø: 'O', Ð: 'D', Đ: 'D', Ł: 'L' };
const CONSONANTS_GIVEN = 5;

/** An accented letter counts for the letter that it turns with. */
function byFrequency(alphabet: Alphabet, tags: readonly LanguageTag[]): string {
  const counts = new Map<string, number>();
  for (const [small, count] of tags.flatMap((tag) => [...frequenciesOf(tag)])) {
    const [letter = ''] = lettersIn(alphabet, small);
    counts.set(letter, (counts.get(letter) ?? 0) + count);
  }
  return [...alphabet.letters]
    .sort((one, other) => (counts.get(other) ?? 0) - (counts.get(one) ?? 0))
    .join('');
}

function plainAlphabet(language: string, letters: string, vowels: string): Alphabet {
  const strokes = Object.entries(STROKES).filter(([, plain]) => letters.includes(plain));
  const turnsWith = Object.fromEntries(strokes);
  return {
    language,
    letters,
    vowels,
    byFrequency: letters,
    given: '',
    turnsWith,
    articles: [],
    ands: [],
  };
}

function shipped(tag: LanguageTag): Alphabet {
  const { letters, vowels, given, articles, ands, turnsWith }: Language = LANGUAGES[tag];
  const plain = plainAlphabet(tag, letters, vowels);
  return {
    ...plain,
    byFrequency: byFrequency(plain, [tag]),
    given,
    turnsWith: { ...plain.turnsWith, ...turnsWith },
    articles:
      articles?.split(' ').map((article) => (article.endsWith("'") ? article : `${article} `)) ??
      [],
    ands: ands.split(' '),
  };
}

/** The capitals in what was typed, each once. Spaces and commas between them do not matter. */
function capitalsIn(typed: string, language: string): string[] {
  const capitals = typed.normalize().replaceAll('ß', 'ẞ').toLocaleUpperCase(language);
  return [...new Set(capitals.match(/\p{Letter}/gu))].filter((letter) => letter.length === 1);
}

/** The alphabet, or why what was typed is none. */
export function readAlphabet(typed: TypedAlphabet): Alphabet | string {
  // A dotless ı beside an i needs the capitals of Turkish.
  const language = /[ıİ]/.test(typed.letters) ? 'tr' : 'und';
  const vowels = capitalsIn(typed.vowels, language);
  const letters = capitalsIn(typed.letters + typed.vowels, language);
  const consonantCount = letters.length - vowels.length;
  if (letters.length > MOST_LETTERS) {
    return `An alphabet can have at most ${MOST_LETTERS} letters.`;
  }
  if (vowels.length === 0 || consonantCount < CONSONANTS_PICKED) {
    return `An alphabet needs at least one vowel and ${CONSONANTS_PICKED} consonants.`;
  }
  const plain = plainAlphabet(language, letters.join(''), vowels.join(''));
  // The list would say which letters are common, but the bots must learn nothing from it.
  const ranked = [...byFrequency(plain, LANGUAGE_TAGS)];
  const given = [
    ...ranked
      .filter((letter) => !vowels.includes(letter))
      .slice(0, Math.min(CONSONANTS_GIVEN, consonantCount - CONSONANTS_PICKED)),
    ...ranked.filter((letter) => vowels.includes(letter)).slice(0, Math.min(1, vowels.length - 1)),
  ];
  return { ...plain, byFrequency: ranked.join(''), given: given.join('') };
}

/** The same language always gives the same object, so that work which is done for it can be kept. */
const made = new Map<string, Alphabet>();

/** Throws if a typed alphabet is none. */
export function alphabetOf(language: ListLanguage): Alphabet {
  const key = JSON.stringify(language);
  const alphabet =
    made.get(key) ?? (typeof language === 'string' ? shipped(language) : readAlphabet(language));
  if (typeof alphabet === 'string') {
    throw new RangeError(alphabet);
  }
  made.set(key, alphabet);
  return alphabet;
}

export const ENGLISH = alphabetOf('en');

/** For a set-up that names no alphabet, as those of version 0.1.0 do. It judged by the letters alone. */
export const PLAIN_ENGLISH: Alphabet = { ...ENGLISH, articles: [], ands: [] };

/** What a typed alphabet starts from: the present one, unless the texts are in another script altogether. */
export function alphabetFor(language: ListLanguage, texts: readonly string[]): TypedAlphabet {
  const alphabet = alphabetOf(language);
  const text = texts.slice(0, 1000).join('');
  const isOtherScript =
    lettersIn(alphabet, text).length < (text.match(/\p{Letter}/gu)?.length ?? 0) / 2;
  return isOtherScript
    ? { letters: capitalsIn(text, 'und').sort().join(''), vowels: '' }
    : { letters: alphabet.letters, vowels: alphabet.vowels };
}

export function nameOfLanguage(language: ListLanguage): string {
  return typeof language === 'string' ? LANGUAGES[language].name : 'Your own alphabet';
}
