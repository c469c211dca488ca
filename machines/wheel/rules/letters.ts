// prettier-ignore
export const LETTERS = [
  'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M',
  'N', 'O', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z',
] as const;
export type Letter = (typeof LETTERS)[number];

const LETTER_NAMED = new Map<string, Letter>(LETTERS.map((letter) => [letter, letter]));

export const VOWELS: readonly Letter[] = ['A', 'E', 'I', 'O', 'U'];
export const CONSONANTS: readonly Letter[] = LETTERS.filter((letter) => !isVowel(letter));

/** Stands for a hidden letter in a masked puzzle. No puzzle may hold it. */
export const BLANK = '_';

/** Letters that are not a plain letter with an accent, and so have no cell of their own. */
const SPELLINGS: Record<string, string> = {
  ẞ: 'SS',
  Æ: 'AE',
  Œ: 'OE',
  Þ: 'TH',
  Ø: 'O',
  Ð: 'D',
  Đ: 'D',
  Ł: 'L',
};

export function isVowel(letter: Letter): boolean {
  return VOWELS.includes(letter);
}

/** Text in the board's capitals: É stays É, and Æ becomes AE. */
export function inCapitals(text: string): string {
  return [...text.toUpperCase().normalize('NFC')]
    .map((character) => SPELLINGS[character] ?? character)
    .join('');
}

/** The letter that turns a character's cell: E for É, and none for a digit or punctuation. */
export function letterOf(character: string): Letter | undefined {
  // Few characters have an accent, and taking one off is slow.
  const plain = character < 'À' ? character : character.normalize('NFD').replace(/\p{Mark}/gu, '');
  return LETTER_NAMED.get(plain);
}

export function lettersIn(text: string): Letter[] {
  return [...inCapitals(text)].flatMap((character) => letterOf(character) ?? []);
}

/** The puzzle as the players see it, character for character. */
export function maskAnswer(answer: string, called: readonly Letter[]): string {
  return [...answer]
    .map((character) => {
      const letter = letterOf(character);
      return letter === undefined || called.includes(letter) ? character : BLANK;
    })
    .join('');
}

/** Only the letters count: case, accents, spaces and punctuation do not. */
export function isSamePhrase(one: string, other: string): boolean {
  return lettersIn(one).join('') === lettersIn(other).join('');
}
