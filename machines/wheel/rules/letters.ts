import type { Alphabet } from './alphabet';

/** A capital that can be called. */
export type Letter = string;

/** Stands for a hidden letter in a masked puzzle. No puzzle may hold it. */
export const BLANK = '_';

/** These are two letters in one, and are written out unless the alphabet has them. */
const LIGATURES: Record<string, string> = { ẞ: 'SS', Æ: 'AE', Œ: 'OE', Þ: 'TH', Ĳ: 'IJ' };

export const isVowel = ({ vowels }: Alphabet, letter: Letter): boolean => vowels.includes(letter);

/** Text in the language's capitals. É stays É, and in Turkish i becomes İ. */
export function inCapitals({ language, letters }: Alphabet, text: string): string {
  // Plain letters need no language, and most lists have no others.
  if (language !== 'tr' && !/[^ -~]/.test(text)) {
    return text.toUpperCase();
  }
  return (letters.includes('ẞ') ? text.replaceAll('ß', 'ẞ') : text)
    .toLocaleUpperCase(language)
    .normalize()
    .replace(/[ẞÆŒÞĲ]/g, (each) => (letters.includes(each) ? each : (LIGATURES[each] ?? each)));
}

/** The letter that turns a capital's cell: E for É in French, Ñ for Ñ in Spanish, and none for a sign. */
export function letterOf(alphabet: Alphabet, character: string): Letter | undefined {
  if (character.length === 1 && alphabet.letters.includes(character)) {
    return character;
  }
  if (character < 'À') {
    return undefined;
  }
  // One accent comes off at a time, since what is left may be a letter of its own.
  const parts = character.normalize('NFD');
  const plainer = /.\p{Mark}$/u.test(parts) ? parts.slice(0, -1).normalize() : undefined;
  return alphabet.turnsWith[character] ?? (plainer && letterOf(alphabet, plainer));
}

export function lettersIn(alphabet: Alphabet, text: string): Letter[] {
  return [...inCapitals(alphabet, text)].flatMap(
    (character) => letterOf(alphabet, character) ?? [],
  );
}

/** The puzzle as the players see it, character for character. */
export function maskAnswer(alphabet: Alphabet, answer: string, called: readonly Letter[]): string {
  return [...answer]
    .map((character) => {
      const letter = letterOf(alphabet, character);
      return letter === undefined || called.includes(letter) ? character : BLANK;
    })
    .join('');
}

export function countBlanks(masked: string): number {
  return [...masked].filter((character) => character === BLANK).length;
}

/** The share of a board's letters that are hidden. */
export function hiddenShare(masked: string): number {
  return countBlanks(masked) / Math.max(1, masked.replace(/[^\p{Letter}_]/gu, '').length);
}
