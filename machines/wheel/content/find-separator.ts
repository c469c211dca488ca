import { namesCategories, repeats, wordyColumns } from './find-columns';
import { countTitles, findHeader } from './find-header';
import { shareOf } from './grid';
import type { GridRow } from './grid';
import { splitRows, WHOLE_LINES } from './split-rows';

const CHARACTERS_SAMPLED = 100_000;
const ROWS_SAMPLED = 300;

/** The board cannot show the first two, so they never belong to a puzzle. The rest may. */
const SEPARATORS = ['\t', '|', ';', ',', ':', ' - ', ' – '];

const isSplit = ({ cells }: GridRow): boolean => cells.length > 1;

/** Writing has a space after its commas, except within a number. A spreadsheet has none. */
function isTight({ cells }: GridRow): boolean {
  return cells.some((cell, index) => {
    const before = cells[index - 1];
    const isInNumber = /(^|\D)\d{1,3}$/.test(before ?? '') && /^\d{3}(?![\d/.-])/.test(cell);
    return before !== undefined && !isInNumber && !/^["”'’]?\s/.test(cell);
  });
}

/** 0 if the text is not a table with this separator, and otherwise more the surer that is. */
function scoreOf(separator: string, sample: string): number {
  const all = splitRows(sample, separator, ROWS_SAMPLED);
  const headerIndex = findHeader(all);
  const header = all[headerIndex];
  if (header && isSplit(header)) {
    return 2 + shareOf(all, isSplit);
  }
  const rows = all.slice(header ? headerIndex + 1 : countTitles(all));
  const split = rows.filter(isSplit);
  const share = shareOf(rows, isSplit);
  if (separator === '\t' || separator === '|') {
    return share;
  }
  const columns = wordyColumns(split);
  const hasCategories = columns.length > 1 && columns.some(namesCategories);
  if (separator !== ',' && separator !== ';') {
    return hasCategories && share > 0.8 ? share / 2 : 0;
  }
  const isNumbered = columns[0]?.index !== 0 && split.every(({ cells }) => cells[1]?.[0] === ' ');
  const isWrittenByHand = isNumbered || (columns.length > 1 && columns.slice(0, 2).some(repeats));
  const isTable =
    (share >= 0.5 && shareOf(split, isTight) > 0.5) ||
    (share >= 0.3 && hasCategories) ||
    (share >= 0.9 && isWrittenByHand);
  return isTable ? share : 0;
}

/** The separator of a table, or `WHOLE_LINES` for plain lines, whose commas are their own. */
export function findSeparator(text: string): string {
  const sample = text.trimStart().slice(0, CHARACTERS_SAMPLED);
  const [best] = SEPARATORS.filter((separator) => sample.includes(separator))
    .map((separator) => ({ separator, score: scoreOf(separator, sample) }))
    .sort((one, other) => other.score - one.score);
  return best && best.score > 0 ? best.separator : WHOLE_LINES;
}
