/* Layouts in which a puzzle takes several lines, or a line holds a whole category. */
import { hasCategories } from './columns';
import { markedHeading } from './headings';
import { blocksOf, firstCell, MAX_LIST_ROWS, MOST_COLUMNS, shareOf, wordCount } from './rows';
import type { Layout, Row, Table } from './rows';
import { canHead, isHeading, namesGroup, plainly } from './vocabulary';

interface Labelled {
  readonly label: string;
  readonly value: string;
}

function labelled(text: string): Labelled | undefined {
  const [, label, value] = /^([^:]{1,30}):\s*(\S.*)$/s.exec(text) ?? [];
  // "Puzzle 1" and "Puzzle 2" are one label.
  const name = plainly(label?.replace(/[\d#]/g, '') ?? '')
    .replace(/^q$/, 'question')
    .replace(/^a$/, 'answer');
  return name && value ? { label: name, value } : undefined;
}

/** One line may hold several, as in `Category: Food – Answer: Pie`. */
function partsOf(row: Row): Labelled[] {
  const parts = firstCell(row)
    .split(/ [-–—|] |[;,] /, MOST_COLUMNS)
    .map(labelled);
  return parts.every((part) => part && isHeading(part.label))
    ? parts.flatMap((part) => part ?? [])
    : [labelled(firstCell(row)) ?? []].flat();
}

/** Where no label names the puzzle, a heading is the puzzle, as in a glossary. */
function labelledLines(lines: readonly Row[]): Labelled[][] {
  const all = lines.map(partsOf);
  const isGlossary = !all.flat().some(({ label }) => canHead('puzzle', label));
  return lines.map((row, index) => {
    const parts = all[index] ?? [];
    const value =
      isGlossary && parts.length === 0 && all[index + 1]?.length ? markedHeading(row) : undefined;
    return value ? [{ label: 'term', value }] : parts;
  });
}

const labelsIn = (lines: readonly Row[]): string[] =>
  labelledLines(lines)
    .flat()
    .map(({ label }) => label);

/** A block ends where a label comes again. A category that comes first holds until the next. */
function foldBlocks(lines: readonly Row[]): Table {
  const parts = labelledLines(lines);
  const labels = [...new Set(labelsIn(lines))].slice(0, MOST_COLUMNS);
  const carries = namesGroup(labels[0] ?? '');
  const blocks: { line: number; cells: string[]; isAfterBlank: boolean }[] = [];
  const isKnown = ({ label }: Labelled): boolean => labels.includes(label);
  for (const [index, row] of lines.entries()) {
    for (const { label, value } of parts[index]?.filter(isKnown) ?? []) {
      const column = labels.indexOf(label);
      let block = blocks.at(-1);
      if (
        !block ||
        block.cells[column] ||
        (row.isAfterBlank && block.cells.filter(Boolean).length > 1)
      ) {
        const cells = labels.map((_, place) =>
          carries && place === 0 ? (block?.cells[0] ?? '') : '',
        );
        block = { line: row.line, cells, isAfterBlank: false };
        blocks.push(block);
      }
      block.cells[column] = value;
      block.line = canHead('puzzle', label) ? row.line : block.line;
    }
  }
  return { rows: blocks, labels, strays: lines.filter((_, index) => !parts[index]?.some(isKnown)) };
}

export const BLOCKS: Layout = {
  name: 'Labelled lines',
  says: 'labelled lines make up each puzzle',
  arrange: foldBlocks,
  score(lines) {
    const labels = labelsIn(lines);
    const distinct = [...new Set(labels)];
    if (labels.length < 0.6 * lines.length || distinct.length < 2 || distinct.length > 12) {
      return 0;
    }
    const isNamed = (role: 'puzzle' | 'category'): boolean =>
      distinct.some((label) => canHead(role, label));
    if (isNamed('puzzle') && isNamed('category')) {
      return 1;
    }
    const blocks = blocksOf(lines)
      .map((block) => labelsIn(block).join())
      .filter(Boolean);
    return blocks.length > 1 &&
      shareOf(blocks, (block) => block === blocks[0] && block.includes(',')) > 0.7
      ? 0.9
      : 0;
  },
};

/** A table from a document pastes as one cell a line, and then its header says how wide it was. */
function headerWidth(lines: readonly Row[]): number {
  const cells = lines.slice(0, MOST_COLUMNS).map(firstCell);
  const width = cells.findIndex((cell) => !isHeading(cell));
  const names = (role: 'puzzle' | 'category'): boolean =>
    cells.slice(0, width).some((cell) => canHead(role, cell));
  return width > 1 && lines.length % width === 0 && names('puzzle') && names('category')
    ? width
    : 0;
}

function foldPairs(lines: readonly Row[]): Table {
  // A first line that stands apart is a title.
  const [first, second] = lines;
  const hasTitle = first && (markedHeading(first) !== undefined || second?.isAfterBlank);
  const body = lines.slice(hasTitle ? 1 : 0);
  const width = headerWidth(body) || 2;
  const rows = body.flatMap((row, index) =>
    index % width === 0 ? { ...row, cells: body.slice(index, index + width).map(firstCell) } : [],
  );
  return { rows, strays: hasTitle ? [first] : [] };
}

export const ALTERNATING: Layout = {
  name: 'Alternating lines',
  says: 'each puzzle and its category are on lines of their own',
  arrange: foldPairs,
  score(lines) {
    const { rows, strays = [] } = foldPairs(lines);
    if (rows.length < 2 || lines.slice(1).some((row) => markedHeading(row) !== undefined)) {
      return 0;
    }
    if (headerWidth(lines.slice(strays.length)) > 0) {
      return 0.68;
    }
    const explains = (text = '', term = ''): boolean =>
      (text.endsWith('?') && !term.endsWith('?')) || wordCount(text) >= wordCount(term) + 3;
    const isExplained = [0, 1].some(
      (side) => shareOf(rows, ({ cells }) => explains(cells[side], cells[1 - side])) >= 0.8,
    );
    const blocks = blocksOf(lines.slice(strays.length));
    const isInPairs = blocks.length > 1 && blocks.every((block) => block.length === 2);
    if (isExplained || hasCategories(rows)) {
      return isInPairs || rows.length > 3 ? 0.77 : 0.45;
    }
    return isInPairs ? 0.6 : 0;
  },
};

function itemsOf(row: Row): string[] {
  return labelled(firstCell(row))?.value.split(/[,;]\s*/, MAX_LIST_ROWS + 1) ?? [];
}

export const GROUPS: Layout = {
  name: 'A category, then its puzzles',
  says: 'each line has a category, and then its puzzles',
  arrange: (lines) => ({
    columns: { puzzle: 0, category: 1 },
    rows: lines.flatMap((row) =>
      itemsOf(row).length > 0
        ? itemsOf(row).map((item) => ({
            ...row,
            cells: [item, firstCell(row).split(':')[0] ?? ''],
          }))
        : row,
    ),
  }),
  score(lines) {
    const isGroup = (row: Row): boolean =>
      itemsOf(row).length > 2 && itemsOf(row).every((item) => wordCount(item) <= 4);
    return shareOf(lines, isGroup) > 0.6 ? 0.87 : 0;
  },
};
