import fc from 'fast-check';
import { fitsBoard } from '../../../machines/wheel/rules/board';
import { describe, expect, test } from 'vitest';
import { ENGLISH, layOutBoard, maskAnswer } from '../../../machines/wheel';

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

  test.each([
    ['ABCDEFGHIJKLMNO', 5],
    ['ABCDEFGH '.repeat(5).trim(), 5],
    ['ABCDEFGHI '.repeat(11).trim(), 6],
    ['GESCHWINDIGKEITSBEGRENZUNG', 7],
  ])('%s gets a larger board, of %i rows', (text, rows) => {
    expect(draw(text)).toHaveLength(rows);
    expect(draw(text).join('').replace(/[. ]/g, '')).toBe(text.replaceAll(' ', ''));
  });

  test('the quick check agrees with the layout', () => {
    const words = fc.array(fc.integer({ min: 1, max: 27 }), { minLength: 1, maxLength: 16 });
    fc.assert(
      fc.property(words, (lengths) => {
        const text = lengths.map((length) => 'A'.repeat(length)).join(' ');
        return fitsBoard(text) === (layOutBoard(text) !== undefined);
      }),
      { numRuns: 500 },
    );
  });

  test('a word of 27 letters fits none', () => expect(layOutBoard('A'.repeat(27))).toBeUndefined());

  test('digits and punctuation show from the start, and É turns with E', () => {
    expect(maskAnswer(ENGLISH, "CAFÉ #1, JOE'S", ['E'])).toBe("___É #1, __E'_");
  });
});
