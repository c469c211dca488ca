export function pluralOf(word: string): string {
  if (/[^AEIOU]Y$/.test(word)) {
    return `${word.slice(0, -1)}IES`;
  }
  return /(?:[SXZ]|[CS]H|ATO)$/.test(word) ? `${word}ES` : `${word}S`;
}

/** A verb with ING or ED, its last letter doubled if that spelling is the commoner. */
export function withEnding(
  verb: string,
  ending: string,
  countOf: (word: string) => number,
): string {
  const stem =
    ending === 'ED'
      ? verb.replace(/E$/, '').replace(/(?<=[^AEIOU])Y$/, 'I')
      : verb.replace(/(?<=.[^E])E$/, '');
  const doubled = verb + verb.slice(-1) + ending;
  return countOf(doubled) > countOf(stem + ending) ? doubled : stem + ending;
}

const BRITISH_TO_AMERICAN: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)OUR/, 'OR'],
  [/(?<=[TB])RE(?=S?$)/, 'ER'],
  [/(?<=...)IS(?=E|ING|ATION)/, 'IZ'],
  [/(?<=..[EA])LL(?=ED|ING|ER|OUS|OR)/, 'L'],
  [/(?<=..)ENCE/, 'ENSE'],
  [/^GREY/, 'GRAY'],
  [/^MUM/, 'MOM'],
  [/^COSY/, 'COZY'],
  [/^PYJ/, 'PAJ'],
  [/^JEWELLERY/, 'JEWELRY'],
];

/** SymSpell's word list is British, and the puzzles are not. Some of these are not words. */
export function americanSpellingsOf(word: string): string[] {
  return BRITISH_TO_AMERICAN.filter(([british]) => british.test(word)).map(([british, american]) =>
    word.replace(british, american),
  );
}

const PRONOUNS = ['I', 'YOU', 'HE', 'SHE', 'WE', 'THEY'];
const SUFFIXES = [
  { suffix: "'S", like: 'IS', stems: 'IT THAT HE SHE WHAT THERE HERE WHO WHERE HOW'.split(' ') },
  { suffix: "'S", like: 'TO', stems: ['LET'] },
  { suffix: "'M", like: 'AM', stems: ['I'] },
  { suffix: "'RE", like: 'ARE', stems: ['YOU', 'WE', 'THEY'] },
  { suffix: "'VE", like: 'HAVE', stems: ['I', 'YOU', 'WE', 'THEY'] },
  { suffix: "'LL", like: 'WILL', stems: [...PRONOUNS, 'IT', 'THAT'] },
  { suffix: "'D", like: 'WOULD', stems: PRONOUNS },
  {
    suffix: "N'T",
    like: 'NOT',
    stems: 'DO CA WO IS AI DID DOES ARE WAS WERE HAS HAVE COULD WOULD SHOULD'.split(' '),
  },
];

/** Each contraction, and the word whose followers it shares. */
export const CONTRACTIONS = new Map(
  SUFFIXES.flatMap(({ suffix, like, stems }) =>
    stems.map((stem) => [stem + suffix, like] as const),
  ),
);
