/* Says of each row of a list whether it is a puzzle, is skipped, or is passed over. */
import { alphabetOf, ENGLISH } from '../languages/alphabets';
import type { ListLanguage } from '../languages/alphabets';
import { areEnglishNotTurkish, suggestLanguage } from '../languages/suggest';
import type { Alphabet } from '../rules/alphabet';
import { inCapitals } from '../rules/letters';
import { NO_CATEGORY, whyUnplayable } from '../rules/puzzle';
import type { Puzzle } from '../rules/puzzle';
import type { ListDraft, ListRow } from './list-draft';

const MOST_CLUE_CHARACTERS = 400;

/** Text as the board writes it: capitals, single spaces, straight quotes and plain hyphens. */
function tidy(alphabet: Alphabet, text: string): string {
  // The rest of a longer text is not worth the time, since it is refused in any case.
  const capitals = inCapitals(
    alphabet,
    text.replace(/\s+/g, ' ').slice(0, 2 * MOST_CLUE_CHARACTERS),
  );
  const plain = /[^ -_a-~]/.test(capitals)
    ? capitals
        .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'))
        .replace(/[‘’‚‛ʼ′´`‹›]/g, "'")
        .replace(/[“”„‟″«»]/g, '"')
        .replace(/[\p{Dash_Punctuation}−]/gu, '-')
        .replaceAll('…', '...')
        // The second are stress marks, as in a learner's Russian.
        .replace(/\p{Format}|\p{Control}|[\u0300-\u036f]/gu, '')
        .replace(/ {2,}/g, ' ')
    : capitals;
  return plain.trim();
}

/** That of the puzzles, and the one whose capitals their clues get. */
export interface Alphabets {
  readonly alphabet: Alphabet;
  readonly ofClues: Alphabet;
}

export function alphabetsOf(language: ListLanguage, rows: readonly ListRow[]): Alphabets {
  const alphabet = alphabetOf(language);
  const areTranslations =
    alphabet.language === 'tr' && areEnglishNotTurkish(rows.map(({ category }) => category));
  return { alphabet, ofClues: areTranslations ? ENGLISH : alphabet };
}

/** An edit checks every row again, and all but one are as they were. */
const checked = new WeakMap<object, Alphabets & { outcome: Puzzle | string }>();

/** A row's puzzle, or the reason why it cannot be played. */
export function checkRow(
  { alphabet, ofClues }: Alphabets,
  row: Pick<ListRow, 'text' | 'category'>,
): Puzzle | string {
  const earlier = checked.get(row);
  if (earlier?.alphabet === alphabet && earlier.ofClues === ofClues) {
    return earlier.outcome;
  }
  const [answer, category] = [tidy(alphabet, row.text), tidy(ofClues, row.category) || NO_CATEGORY];
  const outcome =
    whyUnplayable(alphabet, answer) ??
    (category.length > MOST_CLUE_CHARACTERS
      ? `its clue has more than ${MOST_CLUE_CHARACTERS} characters, which is the limit`
      : { category, answer });
  checked.set(row, { alphabet, ofClues, outcome });
  return outcome;
}

/** Each `index` is a place among the list's rows. */
export interface SortedList {
  readonly language: ListLanguage;
  readonly alphabet: Alphabet;
  readonly puzzles: readonly { readonly index: number; readonly puzzle: Puzzle }[];
  readonly skipped: readonly { readonly index: number; readonly reason: string }[];
  readonly passedOver: readonly { readonly index: number }[];
}

export function languageOf({ language, rows }: Pick<ListDraft, 'language' | 'rows'>): ListLanguage {
  return (
    language ?? suggestLanguage(rows.filter(({ passedAs }) => !passedAs).map(({ text }) => text))
  );
}

/** `placeOf` names the row that another repeats. */
export function sortOut(
  list: Pick<ListDraft, 'language' | 'rows'>,
  placeOf = (row: ListRow, number: number): string =>
    row.line > 0 ? `line ${row.line}` : `puzzle ${number}`,
): SortedList {
  const language = languageOf(list);
  const alphabets = alphabetsOf(language, list.rows);
  const puzzles: SortedList['puzzles'][number][] = [];
  const skipped: SortedList['skipped'][number][] = [];
  const passedOver: SortedList['passedOver'][number][] = [];
  const seen = new Map<string, [row: ListRow, number: number]>();
  for (const [index, row] of list.rows.entries()) {
    const puzzle = row.passedAs ? undefined : checkRow(alphabets, row);
    const twin = typeof puzzle === 'object' ? seen.get(puzzle.answer) : undefined;
    if (puzzle === undefined) {
      passedOver.push({ index });
    } else if (typeof puzzle === 'string') {
      skipped.push({ index, reason: puzzle });
    } else if (twin) {
      skipped.push({ index, reason: `it repeats ${placeOf(...twin)}` });
    } else {
      seen.set(puzzle.answer, [row, puzzles.push({ index, puzzle })]);
    }
  }
  return { language, alphabet: alphabets.alphabet, puzzles, skipped, passedOver };
}
