/* The shared reader finds one text and its category in each row. Here both count alike, and stay as they were typed. */
import { readList, withChoice } from '../../lists';
import type { Choices, Columns, Doubt, Reading } from '../../lists';
import type { PairRow } from './word-pairs';

export interface PairReading extends Pick<
  Reading,
  'passedOver' | 'doubts' | 'taken' | 'sheets' | 'columns' | 'title'
> {
  readonly rows: readonly PairRow[];
}

export const NO_PAIRS_READ: PairReading = {
  rows: [],
  passedOver: [],
  doubts: [],
  taken: {},
  sheets: [],
  columns: [],
};

const AS_TYPED = { shape: 'table', fillsDown: false, dropsNotes: false } as const satisfies Choices;

const filledColumns = ({ columns }: Reading): number[] =>
  [...columns.keys()].filter((index) => columns[index]?.example);

/** The two columns, from left to right. The reader passes over numbers and likes a column that repeats, but sides are the opposite. */
function sidesIn(reading: Reading): Columns {
  const { puzzle = 0, category = null } = reading.taken.columns ?? {};
  const { entries } = reading;
  const repeats = new Set(entries.map((entry) => entry.category)).size <= entries.length / 2;
  const others = filledColumns(reading).filter((index) => index !== puzzle && index !== category);
  const next = others.find((index) => index > puzzle) ?? others.at(-1);
  const other = (repeats ? (next ?? category) : (category ?? next)) ?? undefined;
  return other === undefined
    ? { puzzle, category: null }
    : { puzzle: Math.min(puzzle, other), category: Math.max(puzzle, other) };
}

/** A column that is left out must not go unmentioned, unless it only counts the rows. */
function columnDoubts(reading: Reading, { puzzle, category }: Columns, choices: Choices): Doubt[] {
  const spare = filledColumns(reading).find(
    (index) =>
      index !== puzzle &&
      index !== category &&
      !/^[01][.)]?$/.test(reading.columns[index]?.example ?? ''),
  );
  if (spare === undefined || category === null) {
    return [];
  }
  const says = (other: number): string => `the pairs are in columns ${puzzle + 1} and ${other + 1}`;
  return [
    {
      step: 'columns',
      taken: says(category),
      other: says(spare),
      isSettled: choices.columns !== undefined,
      choices: withChoice(choices, 'columns', { puzzle, category: spare }),
    },
  ];
}

const inPairWords = (clause: string): string =>
  clause
    .replace('each puzzle and its category', 'the two sides of a pair')
    .replaceAll('puzzle', 'pair');

/** Reads pasted text or a file. Throws a `ContentError` if it is empty, malformed or over a limit. */
export async function readPairs(
  content: string | Blob,
  file: string,
  choices: Choices = {},
): Promise<PairReading> {
  const first = await readList(content, file, { ...choices, ...AS_TYPED });
  const columns = choices.columns ?? sidesIn(first);
  const reading = await readList(content, file, { ...choices, ...AS_TYPED, columns });
  const { entries, passedOver, taken, sheets, title } = reading;
  // The reader fills an empty cell with the heading above it, which is no side of a pair.
  const headings = new Set(passedOver.filter(({ as }) => as === 'heading').map(({ text }) => text));
  const doubts = reading.doubts
    .filter(({ step }) => step !== 'columns' && !(step in AS_TYPED))
    .map((doubt) => ({
      ...doubt,
      taken: inPairWords(doubt.taken),
      other: inPairWords(doubt.other),
    }));
  return {
    rows: entries.map(({ line, text, category }) => ({
      line,
      left: text,
      right: headings.has(category) ? '' : category,
    })),
    passedOver,
    doubts: [...doubts, ...columnDoubts(reading, columns, choices)],
    taken,
    sheets,
    columns: reading.columns,
    title,
  };
}
