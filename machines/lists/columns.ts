/* Finds which column holds the puzzles, and which their categories. */
import type { Proposal } from './guesses';
import { columnOf, MOST_COLUMNS, ROWS_SAMPLED, shareOf, startsSmall, wordCount } from './rows';
import type { Columns, Row } from './rows';
import { canHead, isKnownCategory, isWordy, rankAs } from './vocabulary';
import type { Role } from './vocabulary';

export interface Column {
  readonly index: number;
  readonly cells: readonly string[];
}

/** The columns that hold words, from left to right. */
export function wordyColumns(rows: readonly Row[]): Column[] {
  const stride = Math.ceil(rows.length / ROWS_SAMPLED);
  const sample = rows.filter((_, index) => index % stride === 0);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => ({
    index,
    cells: columnOf(sample, index),
  })).filter(({ cells }) => shareOf(cells, isWordy) >= 0.4);
}

export const isKnownColumn = (cells: readonly string[]): boolean =>
  shareOf(cells, isKnownCategory) >= 0.5;

export function repeats(cells: readonly string[]): boolean {
  return (
    cells.length > 0 && new Set(cells.map((cell) => cell.toLowerCase())).size <= 0.75 * cells.length
  );
}

/** Whether one column looks like categories, beside one that does not. */
export function hasCategories(rows: readonly Row[]): boolean {
  const kinds = wordyColumns(rows).map(({ cells }) => isKnownColumn(cells) || repeats(cells));
  return kinds.includes(true) && kinds.includes(false);
}

const isSentence = (cell: string): boolean => /[?.]$/.test(cell) || cell.length > 52;

/** In the first column these could be words with their notes, such as "le chien (m)". */
const isDefinition = (cell: string): boolean => startsSmall(cell) && wordCount(cell) > 2;

/** The puzzle usually comes first. */
function scoreAsPuzzles({ cells }: Column, place: number): number {
  const isClue = (cell: string): boolean => isSentence(cell) || (place > 0 && isDefinition(cell));
  return (
    (place === 0 ? 0.55 : 0.45) -
    (isKnownColumn(cells) ? 0.6 * shareOf(cells, isKnownCategory) : 0) -
    (repeats(cells) ? 0.4 : 0) -
    (shareOf(cells, isClue) > 0.6 ? 0.3 : 0)
  );
}

/** The columns that the labels give this role, the surest first. */
function labelledAs(role: Role, labels: readonly string[]): number[] {
  return labels
    .map((label, index) => ({ index, rank: rankAs(role, label) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ index }) => index);
}

function categoryBeside(
  puzzle: number,
  columns: readonly Column[],
  labels: readonly string[],
): number | null {
  const [named] = labelledAs('category', labels).filter((index) => index !== puzzle);
  const others = columns.filter(({ index }) => index !== puzzle);
  // A column of notes is none, but a translation is a clue.
  const usable = others.filter(({ index }) => !canHead('other', labels[index] ?? ''));
  const guess =
    others.find(({ cells }) => isKnownColumn(cells)) ??
    usable.find(({ cells }) => repeats(cells)) ??
    usable[0];
  return named ?? guess?.index ?? null;
}

/** By the labels where they say, and otherwise by what the columns hold. */
export function proposeColumns(
  rows: readonly Row[],
  labels: readonly string[] = [],
): [Proposal<Columns>, ...Proposal<Columns>[]] {
  const columns = wordyColumns(rows);
  const propose = (puzzle: number, score: number): Proposal<Columns> => ({
    value: { puzzle, category: categoryBeside(puzzle, columns, labels) },
    score,
    says: `the puzzles are in column ${puzzle + 1}`,
  });
  const named = labelledAs('puzzle', labels);
  // A column called "Puzzle" may only number them, beside one called "Answer".
  const puzzle =
    named.find((index) => columns.some((column) => column.index === index)) ?? named[0];
  if (puzzle !== undefined) {
    return [propose(puzzle, 1)];
  }
  const unnamed = columns.filter(({ index }) => !canHead('category', labels[index] ?? ''));
  const [first = propose(columns[0]?.index ?? 0, 1), ...others] = unnamed.map((column, place) => {
    const label = labels[column.index] ?? '';
    const isAside = canHead('other', label) && !/name|title/i.test(label);
    return propose(column.index, scoreAsPuzzles(column, place) - (isAside ? 0.3 : 0));
  });
  return [first, ...others];
}
