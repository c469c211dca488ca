import { BLANK, letterOf, lettersIn } from './letters';

/**
 * Puts typed letters into the blanks of a masked puzzle.
 *
 * A player may type only the missing letters, the whole phrase, or a mix. A letter that shows is
 * never also hidden, so one that matches a locked cell before the next blank just steps over it.
 * In a toss-up it `mayRepeat`, so there exactly one letter for each blank means only the blanks.
 */
export function fillBlanks(masked: string, typed: string, mayRepeat = false): string {
  const letters = lettersIn(typed);
  if (mayRepeat && letters.length === countBlanks(masked)) {
    return masked.replaceAll(BLANK, () => letters.shift() ?? BLANK);
  }
  const cells = [...masked];
  let cursor = 0;
  for (const letter of letters) {
    const blank = cells.indexOf(BLANK, cursor);
    if (blank === -1) {
      break;
    }
    const locked = cells.slice(cursor, blank).findIndex((cell) => letterOf(cell) === letter);
    if (locked === -1) {
      cells[blank] = letter;
      cursor = blank + 1;
    } else {
      cursor += locked + 1;
    }
  }
  return cells.join('');
}

export function countBlanks(masked: string): number {
  return [...masked].filter((character) => character === BLANK).length;
}
