/* The ways in which lines can hold cells. Each scores a sample, against 0.5 for one puzzle a line. */
import { hasCategories, isKnownColumn } from './columns';
import { EVEN } from './guesses';
import type { Guesser } from './guesses';
import { headerScore } from './header';
import { markedHeading } from './headings';
import { ALTERNATING, BLOCKS, GROUPS } from './line-groups';
import { ANSWER_IN_CAPITALS, ANSWER_KEY, MULTIPLE_CHOICE } from './quizzes';
import {
  columnOf,
  filledCells,
  firstCell,
  isWide,
  MAX_LIST_ROWS,
  ROWS_SAMPLED,
  shareOf,
  startsSmall,
  wordCount,
} from './rows';
import type { Layout, Row, Table } from './rows';
import { splitRows, WHOLE_LINES } from './split-rows';
import { isWordy } from './vocabulary';

const CHARACTERS_SAMPLED = 100_000;

const isSplit = ({ cells }: Row): boolean => cells.length > 1;

/** Titles and headings are not split, and that must not count against a layout. */
function withoutHeadings(rows: readonly Row[]): Row[] {
  const body = rows.filter((row) => markedHeading(row) === undefined);
  const start = body.findIndex(isSplit);
  return start > 0 && start <= Math.min(4, body.length / 2) ? body.slice(start) : body;
}

function hasHeader(rows: readonly Row[]): boolean {
  return rows
    .slice(0, 20)
    .some(
      (row, index) =>
        isWide(row) &&
        headerScore(row, rows.slice(index + 1)) >= 0.9 &&
        shareOf(rows.slice(index), isSplit) > 0.3,
    );
}

/** Writing has a space after its commas, except within a number. A spreadsheet has none. */
function isTight({ cells }: Row): boolean {
  return cells.some((cell, index) => {
    const before = cells[index - 1];
    const isInNumber = /(^|\D)\d{1,3}$/.test(before ?? '') && /^\d{3}(?![\d/.-])/.test(cell);
    return before !== undefined && !isInNumber && !/^["”'’]?\s/.test(cell);
  });
}

/** "Photosynthesis, Biology" is two cells, and "Hello, world" one. */
function scoreSpaced(rows: readonly Row[]): number {
  const isListOfWords = (row: Row): boolean =>
    filledCells(row).length > 2 && shareOf(filledCells(row), (cell) => wordCount(cell) <= 3) > 0.8;
  if (shareOf(rows, isListOfWords) > 0.6) {
    // One line of three could be "Ready, set, go".
    const usual = rows.length > 1 ? 0.6 : 0.45;
    return rows.some((row) => filledCells(row).length > 3) ? 0.75 : usual;
  }
  if (shareOf(rows, ({ cells }) => cells.length === 2) < 0.8) {
    return 0.2;
  }
  const runsOn = ({ cells: [left = '', right = ''] }: Row): boolean =>
    !startsSmall(left) && startsSmall(right);
  if (shareOf(rows, runsOn) > 0.6) {
    const areSentences = shareOf(rows, ({ cells }) => /[.!?]\s*$/.test(cells.at(-1) ?? '')) > 0.6;
    return areSentences ? 0.25 : 0.4;
  }
  return rows.length > 1 ? 0.6 : 0.4;
}

/** For a sign that a puzzle may hold too. */
function scorePunctuation(rows: readonly Row[], spaced = scoreSpaced): number {
  const body = withoutHeadings(rows);
  const split = body.filter(isSplit);
  const share = shareOf(body, isSplit);
  const isNumbered =
    shareOf(split, (row) => !isWordy(firstCell(row)) && row.cells[1]?.[0] === ' ') === 1;
  const hasKnown = [0, 1, 2].some((index) => isKnownColumn(columnOf(split.filter(isWide), index)));
  if (hasHeader(rows)) {
    return 0.9 + share / 20;
  }
  if ((share >= 0.5 && shareOf(split, isTight) > 0.5) || (share >= 0.3 && hasKnown)) {
    return 0.8 + share / 20;
  }
  if (share >= 0.8) {
    return isNumbered || hasCategories(split) ? 0.8 : spaced(split);
  }
  return split.length > 0 && shareOf(split, isTight) > 0.5 && share > 0.2 ? 0.4 : 0;
}

/** For a sign that no puzzle holds. */
function scoreStray(rows: readonly Row[]): number {
  const share = shareOf(withoutHeadings(rows), isWide);
  return share >= 0.3 || hasHeader(rows) ? 0.99 : rows.some(isSplit) ? 0.7 : 0;
}

/** Parts each line that matches. `usual` is its score when most do, and nothing else speaks for it. */
function parted(
  name: string,
  split: (line: string) => string[] | undefined,
  usual: (rows: readonly Row[]) => number,
): Layout {
  const arrange = (lines: readonly Row[]): Table => ({
    rows: lines.map((row) => ({ ...row, cells: split(firstCell(row)) ?? row.cells })),
  });
  return {
    name,
    says: `each line has parts, ${name.toLowerCase()}`,
    arrange,
    score(lines) {
      const body = withoutHeadings(arrange(lines).rows);
      const rows = body.filter(isSplit);
      const share = shareOf(body, isSplit);
      if (share >= 0.5 && (hasCategories(rows) || hasHeader(body))) {
        return share >= 0.8 ? 0.83 : 0.6;
      }
      return share >= 0.8 ? usual(rows) : share >= 0.5 ? Math.min(usual(rows), 0.4) : 0;
    },
  };
}

const inTwo =
  (pattern: RegExp) =>
  (line: string): string[] | undefined =>
    pattern.exec(line)?.slice(1);

/** "osmosis: water moves" is a definition, and "Alien: Covenant" a title. */
function scoreDefinitions(rows: readonly Row[]): number {
  const isDefinition = ({ cells: [, right = ''] }: Row): boolean =>
    startsSmall(right) || /\.$/.test(right);
  return rows.length > 7 || shareOf(rows, isDefinition) > 0.6 ? 0.78 : rows.length > 3 ? 0.6 : 0.4;
}

const separated = (name: string, separator: string, score: Layout['score']): Layout => ({
  name,
  says: `each line has cells, ${name.toLowerCase()}`,
  separator,
  score,
});

const LINES: Layout = {
  name: 'One puzzle a line',
  says: 'each line is one puzzle',
  score: () => EVEN,
};

const COLON = /^([^:]{1,200}):(?![\d/:])\s*(\S.*)$/s;
const DASH = /^(.{1,200}?)(?:\s[-–—]+\s|\s?[–—]\s?|- )(.+)$/s;
const MIXED = parted(
  'Split at a dash or a colon',
  (line) => inTwo(DASH)(line) ?? inTwo(COLON)(line),
  () => 0.7,
);

/** Of layouts with equal scores, the first is taken. */
export const LAYOUTS: Record<string, Layout> = {
  lines: LINES,
  choices: MULTIPLE_CHOICE,
  answerKey: ANSWER_KEY,
  blocks: BLOCKS,
  tabs: separated('Split at tabs', '\t', scoreStray),
  bars: separated('Split at bars', '|', scoreStray),
  semicolons: separated('Split at semicolons', ';', (rows) =>
    scorePunctuation(rows, (split) => (split.length > 2 ? 0.76 : 0.6)),
  ),
  commas: separated('Split at commas', ',', scorePunctuation),
  groups: GROUPS,
  capitals: ANSWER_IN_CAPITALS,
  colon: parted('Split at a colon', inTwo(COLON), scoreDefinitions),
  dash: parted('Split at a dash', inTwo(DASH), (rows) => (rows.length > 2 ? 0.79 : 0.6)),
  mixed: {
    ...MIXED,
    score: (lines) =>
      shareOf(lines, (row) => DASH.test(firstCell(row))) > 0.3 ? MIXED.score(lines) : 0,
  },
  equals: parted(
    'Split at =, an arrow or the like',
    inTwo(/^(.{1,200}?)(?:=+>?|->|→|(?<!:)[/#:~]{2,}(?<!:\/\/))(.+)$/s),
    () => 0.82,
  ),
  question: parted('Split after a question', inTwo(/^(.{1,400}\?) +([^?]+)$/s), (rows) =>
    rows.length > 2 ? 0.75 : 0.6,
  ),
  slash: parted('Split at a slash', inTwo(/^(.{1,200}?) \/ (.+)$/s), () => 0.6),
  brackets: parted('Split at brackets', inTwo(/^([^([]{1,200})[([](.+)[)\]]$/s), (rows) =>
    rows.length > 2 ? 0.6 : 0.4,
  ),
  gaps: parted(
    'Split at wide gaps',
    (line) => line.split(/\s{3,}/, MAX_LIST_ROWS + 1),
    () => 0.79,
  ),
  alternating: ALTERNATING,
  words: {
    name: 'Each word a puzzle',
    says: 'each word is a puzzle',
    arrange: (lines) => ({
      rows: lines.flatMap((row) =>
        firstCell(row)
          .split(/\s+/, MAX_LIST_ROWS + 1)
          .map((word) => ({ ...row, cells: [word] })),
      ),
    }),
    score([row, second]) {
      const text = row && !second ? firstCell(row) : '';
      return /[.,;!?]/.test(text) || wordCount(text) < 5 ? 0 : wordCount(text) > 11 ? 0.65 : 0.4;
    },
  },
};

/** The likeliest layout is weighed against plain lines. `declared` is a separator that the file names. */
export function pickLayout(text: string, declared: string | undefined, guesser: Guesser): Layout {
  const sample = text.trimStart().slice(0, CHARACTERS_SAMPLED);
  const lines = splitRows(sample, WHOLE_LINES, ROWS_SAMPLED);
  const proposals = Object.entries(LAYOUTS).map(([value, { says, separator, score }]) => {
    const rows = separator ? splitRows(sample, separator, ROWS_SAMPLED) : lines;
    return { value, says, score: declared && separator === declared ? 1 : score(rows) };
  });
  const [plain, ...others] = proposals;
  const [best] = others.sort((one, other) => other.score - one.score);
  return (plain && best && LAYOUTS[guesser.pick('layout', [plain, best])]) ?? LINES;
}

/** It stops a little past the limit of rows. */
export function splitBy({ separator = WHOLE_LINES }: Layout, text: string): Row[] {
  return splitRows(text, separator, MAX_LIST_ROWS + ROWS_SAMPLED);
}
