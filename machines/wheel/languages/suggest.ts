import { alphabetOf } from './alphabets';
import { frequenciesOf, LANGUAGE_TAGS, LANGUAGES } from './languages';
import type { Language, LanguageTag } from './languages';

const TEXTS_SAMPLED = 300;
/** In a thousand letters: how often one comes that a language's frequencies leave out. */
const STRANGER = { plain: 0.4, accented: 0.01 };
/** Lists are mostly nouns and names, which in English look more foreign than its prose does. */
const ENGLISH_LEAD = { atFirst: 7, aLetter: 0.15 };
/** Of languages with much the same letters, the one that more people teach has a lead. */
const LEADS: Partial<Record<LanguageTag, number>> = { es: 1, fr: 1, de: 2, ru: 2 };
const FOR_AN_ARTICLE = 2;
const FOR_A_SPELLING = 2;

function countSpellings(tag: LanguageTag, texts: readonly string[]): number {
  const { spellings }: Language = LANGUAGES[tag];
  const text = `_${texts.join().toLowerCase()}_`.replace(/\P{Letter}+/gu, '_');
  return (spellings?.split(' ') ?? []).reduce(
    (count, spelling) => count + text.split(spelling).length - 1,
    0,
  );
}

/** The logarithm of the chance of these texts, if they are in this language. */
function likelihood(tag: LanguageTag, texts: readonly string[], englishLead = 1): number {
  const frequencies = frequenciesOf(tag);
  const letters =
    texts
      .join()
      .toLocaleLowerCase(tag)
      .normalize()
      .match(/[\p{Letter}¿¡]/gu) ?? [];
  const isLatin = frequencies.has('e');
  const chances = letters.map(
    (letter) =>
      frequencies.get(letter) ?? (isLatin && letter <= 'z' ? STRANGER.plain : STRANGER.accented),
  );
  const articles = alphabetOf(tag).articles.filter(({ length }) => length > 2);
  const withArticle = texts.filter((text) =>
    articles.some((article) => text.toUpperCase().startsWith(article)),
  );
  return (
    chances.reduce((sum, chance) => sum + Math.log(chance / 1000), 0) +
    FOR_AN_ARTICLE * withArticle.length +
    FOR_A_SPELLING * countSpellings(tag, texts) +
    (LEADS[tag] ?? 0) +
    (tag === 'en' ? ENGLISH_LEAD.atFirst + ENGLISH_LEAD.aLetter * letters.length : 0) * englishLead
  );
}

function sampleOf(texts: readonly string[]): string[] {
  const stride = Math.ceil(texts.length / TEXTS_SAMPLED);
  return texts.filter((_, index) => index % stride === 0).map((text) => text.slice(0, 100));
}

/** For the clues of a Turkish list, which may be translations, and then must not get its İ. */
export function areEnglishNotTurkish(texts: readonly string[]): boolean {
  return likelihood('en', sampleOf(texts), 0) > likelihood('tr', sampleOf(texts));
}

/** The language that a list's letters suggest. In doubt, it is English. */
export function suggestLanguage(texts: readonly string[]): LanguageTag {
  const sample = sampleOf(texts);
  // Only Turkish changes plain letters when it makes them capitals, so it needs a letter of its own.
  const isTurkish = sample.some((text) => /[ğĞıİşŞ]/.test(text));
  const scored = LANGUAGE_TAGS.filter((tag) => tag !== 'tr' || isTurkish).map((tag) => ({
    tag,
    score: likelihood(tag, sample),
  }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).tag;
}
