import { ENGLISH } from '../../languages/alphabets';
import { BLANK, letterOf } from '../../rules/letters';
import type { Letter } from '../../rules/letters';

const LETTERS = [...ENGLISH.letters];

/** The board as words to be filled in. */
export interface WordPatterns {
  /** Each word in plain capitals, blanks and apostrophes. `&` reads as AND, and a hyphen as a space. */
  readonly patterns: readonly string[];
  /** The letters that a blank may hide. */
  readonly open: readonly Letter[];
}

export function patternsOf(board: string, called: readonly Letter[]): WordPatterns {
  const plain = [...board].map((character) => letterOf(ENGLISH, character) ?? character).join('');
  const patterns = plain.replaceAll('&', ' AND ').match(/[A-Z_]+(?:'[A-Z_]+)*'?/g) ?? [];
  const open = LETTERS.filter((letter) => !called.includes(letter));
  // With every letter called no blank can be left, but a board from outside may still hold one.
  return { patterns, open: open.length > 0 ? open : LETTERS };
}

export function matcherFor(pattern: string, open: readonly Letter[]): RegExp {
  return new RegExp(`^${pattern.replaceAll(BLANK, `[${open.join('')}]`)}$`);
}

/** The letters of `text` that stand where the pattern is blank. */
export function hiddenIn(text: string, pattern: string): string {
  let hidden = '';
  for (let at = pattern.indexOf(BLANK); at >= 0; at = pattern.indexOf(BLANK, at + 1)) {
    hidden += text.charAt(at);
  }
  return hidden;
}
