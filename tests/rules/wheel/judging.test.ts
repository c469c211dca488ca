import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alphabetOf, ENGLISH, isRightAnswer, layGuess, maskAnswer } from '../../../machines/wheel';

/** What typing a guess and pressing Enter comes to. */
function verdict(language, answer, letters, typed) {
  const [alphabet, called] = [alphabetOf(language), [...letters]];
  const { misfit, text } = layGuess(
    { alphabet, called, board: maskAnswer(alphabet, answer, called) },
    typed,
  );
  return misfit?.code ?? (isRightAnswer(alphabet, text, answer) ? 'right' : `wrong: ${text}`);
}

// prettier-ignore
test.each([
  ['en', 'THE VERY HUNGRY CATERPILLAR', '', 'very hungry caterpillar', 'right'],
  ['en', 'THE VERY HUNGRY CATERPILLAR', 'TRE', 'very hungry caterpillar', 'right'],
  ['en', 'CATERPILLAR', 'L', 'the caterpillar', 'right'],
  ['en', 'THE CATERPILLAR', '', 'a caterpillar', 'tooShort'],
  ['en', 'BIG BEAR', '', 'bear', 'wrong: BEAR'],
  ['en', 'BIG BEAR', 'T', 'bear', 'tooShort'],
  ['en', 'FISH & CHIPS', 'SH', 'fish and chips', 'right'],
  ['en', 'FISH AND CHIPS', '', 'fish&chips', 'right'],
  ['en', 'R&B AND SOUL', '', 'r and b and soul', 'right'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'hot water bottle', 'otherLetter'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'lot air balloon', 'calledLetter'],
  ['en', 'HOT AIR BALLOON', '', 'ho tair balloon', 'wordTooShort'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'home again', 'otherLetter'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'hot car balloon', 'wrong: HOT CAR BALLOON'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'hoaibaoon', 'right'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'ho ai baoon', 'right'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'h o a i b a o o n', 'right'],
  ['en', 'HOT AIR BALLOON', 'TRL', 'hotairballoon', 'right'],
  ['en', 'HOT AIR BALLOON', 'HOT', 'air balloon', 'right'],
  ['en', 'HOT AIR BALLOON', '', 'hot air balloons', 'tooLong'],
  ['en', 'HOT AIR BALLOON', '', 'mega rain storm', 'wordTooLong'],
  ['en', 'HOT AIR BALLOON', '', '', 'tooShort'],
  ['en', 'BETTER', 'BTR', 'bear', 'otherLetter'],
  ['en', "MERRY-GO-ROUND, DON'T!", 'R', 'merry go round dont', 'right'],
  ['en', 'ROUTE 66', '', 'route 66', 'right'],
  ['en', 'CRÈME', 'E', 'creme', 'right'],
  ['en', 'OWL', '', 'сова', 'notALetter'],
  ['es', 'EL NIÑO', '', 'niño', 'right'],
  ['es', 'EL NIÑO', '', 'el nino', 'wrong: EL NINO'],
  ['es', 'EL PROBLEMA', '', 'la problema', 'wrong: LA PROBLEMA'],
  ['es', 'SAL & LIMÓN', '', 'sal y limon', 'right'],
  ['fr', "L'ÉTÉ", 'T', 'ete', 'right'],
  ['fr', 'ÉTÉ', '', 'l’été', 'right'],
  ['de', 'DIE STRAẞE', 'S', 'Straße', 'right'],
  ['en', 'STRASSE', 'S', 'Straße', 'right'],
  ['es', 'EL AÑO', '', 'el añoo', 'tooLong'],
  ['en', 'APOLLO 11', '', 'apollo 13', 'otherNumber'],
  ['tr', 'KEDİ', '', 'kedi', 'right'],
  ['tr', 'KEDİ', '', 'kedı', 'wrong: KEDI'],
  ['el', 'Ο ΗΛΙΟΣ', 'Σ', 'ήλιος', 'right'],
  ['ru', 'ЁЖИК', '', 'ежик', 'right'],
])('in %s, at %s with "%s" called, "%s" is %s', (language, answer, called, typed, expected) => {
  expect(verdict(language, answer, called, typed)).toBe(expected);
});

test('typing shows on the board as it goes', () => {
  const shown = { alphabet: ENGLISH, board: 'B_TT_R L_T_', called: [...'BTRL'] };
  expect(layGuess(shown, 'bett')).toMatchObject({ filled: 'BETT_R L_T_', cursor: 4 });
});

test('in a toss-up, a letter that shows may be hidden too', () => {
  const shown = { alphabet: ENGLISH, board: '_T_', called: [] };
  expect(['at', 'att'].map((typed) => layGuess(shown, typed).text)).toEqual(['ATT', 'ATT']);
});

test('the answer always fits and is right, typed whole or as its missing letters', () => {
  const word = fc.constantFrom(
    'THE',
    'A',
    'AN',
    'AND',
    '&',
    "IT'S",
    'TEA',
    'HAT',
    'ÉTÉ',
    'HAND-ME',
    '12',
    '"HE"',
  );
  const phrase = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(phrase, fc.subarray([...'THEAND']), (answer, called) => {
      const board = maskAnswer(ENGLISH, answer, called);
      const missing = [...answer].filter((_, place) => board[place] === '_').join('');
      fc.pre(missing !== '');
      expect([answer, missing].map((typed) => verdict('en', answer, called, typed))).toEqual([
        'right',
        'right',
      ]);
    }),
    { numRuns: 3000 },
  );
});
