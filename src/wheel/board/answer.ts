import { BLANK, countBlanks, fillBlanks } from '../../../machines/wheel';
import { cellsOf } from './cells';
import type { CellRows } from './cells';

/** An answer as far as it has been typed. */
export interface Draft {
  readonly text: string;
  readonly blanks: number;
  readonly rows: CellRows;
}

export function draftOf(masked: string, typed: string, mayRepeat = false): Draft {
  const text = fillBlanks(masked, typed, mayRepeat);
  const rows = cellsOf(masked, (index) => {
    if (text[index] !== BLANK) {
      return { kind: 'typed', character: text[index] };
    }
    return { kind: index === text.indexOf(BLANK) ? 'cursor' : 'hidden' };
  });
  return { text, blanks: countBlanks(text), rows };
}

/** What makes a text field fit for typing an answer. */
export const ANSWER_FIELD = {
  'aria-label': 'Your answer',
  autocomplete: 'off',
  autocapitalize: 'characters',
  spellcheck: false,
  enterkeyhint: 'done',
} as const;

export const TYPING_HINT = 'Type the missing letters, or the whole phrase.';
export const sayBlanksLeft = (blanks: number): string => `Fill every blank first: ${blanks} to go.`;
