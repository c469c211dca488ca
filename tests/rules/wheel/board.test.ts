import { describe, expect, test } from 'vitest';
import { fillBlanks, layOutBoard, maskAnswer } from '../../../machines/wheel';

const draw = (text) =>
  layOutBoard(text)?.map((row) =>
    row.map((index) => (index === null ? '.' : text[index])).join(''),
  );

describe('the board', () => {
  test.each([
    [
      'one row',
      'FLYING A KITE',
      ['............', 'FLYING A KITE.', '..............', '............'],
    ],
    [
      'two even rows',
      'BETTER LATE THAN NEVER',
      ['............', '.BETTER LATE..', '..THAN NEVER..', '............'],
    ],
    [
      'a break after a hyphen',
      'FRESH-SQUEEZED-JUICE',
      ['............', '....FRESH-....', 'SQUEEZED-JUICE', '............'],
    ],
    [
      'the lower three rows, when the first word needs a long one',
      'INTERNATIONAL CONVERSATIONS TODAY',
      ['............', 'INTERNATIONAL.', 'CONVERSATIONS.', '...TODAY....'],
    ],
    [
      'every cell',
      'ABCDEFGHIJKL ABCDEFGHIJKLMN ABCDEFGHIJKLMN ABCDEFGHIJKL',
      ['ABCDEFGHIJKL', 'ABCDEFGHIJKLMN', 'ABCDEFGHIJKLMN', 'ABCDEFGHIJKL'],
    ],
  ])('%s', (_, text, rows) => expect(draw(text)).toEqual(rows));

  test.each(['ABCDEFGHIJKLMNO', 'ABCDEFGH ABCDEFGH ABCDEFGH ABCDEFGH ABCDEFGH'])(
    '%s does not fit',
    (text) => expect(layOutBoard(text)).toBeUndefined(),
  );

  test('digits and punctuation show from the start, and É turns with E', () => {
    expect(maskAnswer("CAFÉ #1, JOE'S", ['E'])).toBe("___É #1, __E'_");
  });
});

describe('typing an answer', () => {
  test.each([
    ['only the blanks', 'B_TT_R L_T_', 'eeae', 'BETTER LATE'],
    ['the whole phrase', 'B_TT_R L_T_', 'better late', 'BETTER LATE'],
    ['a mix', 'B_TT_R L_T_', 'ee late', 'BETTER LATE'],
    ['part of it', 'B_TT_R L_T_', 'bett', 'BETT_R L_T_'],
    ['a wrong phrase', 'B_TT_R L_T_', 'butter lite', 'BUTTER LITE'],
    ['accents and punctuation', "__È_E'_", "crème's", "CRÈME'S"],
  ])('%s', (_, masked, typed, filled) => expect(fillBlanks(masked, typed)).toBe(filled));
});
