/* Layouts in which a puzzle takes several lines, or a line holds a whole category. */
import { hasCategories } from './columns';
import { markedHeading } from './headings';
import { blocksOf, firstCell, shareOf, wordCount } from './rows';
import type { Layout, Row, Table } from './rows';
import { canHead, plainly } from './vocabulary';

function labelled(row: Row): { label: string; value: string } | undefined {
  const [, label, value] = /^([^:]{1,30}):\s*(\S.*)$/s.exec(firstCell(row)) ?? [];
  // "Puzzle 1" and "Puzzle 2" are one label.
  const name = plainly(label?.replace(/[\d#]/g, '') ?? '')
    .replace(/^q$/, 'question')
    .replace(/^a$/, 'answer');
  return name && value ? { label: name, value } : undefined;
}

const labelsIn = (rows: readonly Row[]): string[] =>
  rows.flatMap((row) => labelled(row)?.label ?? []);

/** A block ends where a label comes again. A category that comes first holds until the next. */
function foldBlocks(lines: readonly Row[]): Table {
  const labels = [...new Set(labelsIn(lines))].slice(0, 20);
  const carries = canHead('category', labels[0] ?? '');
  const blocks: { line: number; cells: string[]; isAfterBlank: boolean }[] = [];
  const strays: Row[] = [];
  for (const row of lines) {
    const { label = '', value = '' } = labelled(row) ?? {};
    const column = labels.indexOf(label);
    let block = blocks.at(-1);
    if (column < 0) {
      strays.push(row);
      continue;
    }
    if (
      !block ||
      block.cells[column] ||
      (row.isAfterBlank && block.cells.filter(Boolean).length > 1)
    ) {
      block = { line: row.line, cells: labels.map(() => ''), isAfterBlank: false };
      block.cells[0] = carries && !row.isAfterBlank ? (blocks.at(-1)?.cells[0] ?? '') : '';
      blocks.push(block);
    }
    block.cells[column] = value;
    block.line = canHead('puzzle', label) ? row.line : block.line;
  }
  return { rows: blocks, labels, strays };
}

export const BLOCKS: Layout = {
  name: 'Labelled lines',
  says: 'labelled lines make up each puzzle',
  arrange: foldBlocks,
  score(lines) {
    const labels = labelsIn(lines);
    const distinct = [...new Set(labels)];
    if (labels.length < 0.6 * lines.length || distinct.length < 2 || distinct.length > 8) {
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

function foldPairs(lines: readonly Row[]): Table {
  // With an odd number of lines, a first one that stands apart is a title.
  const [first, second] = lines;
  const hasTitle = first && (markedHeading(first) !== undefined || second?.isAfterBlank);
  const body = lines.slice(hasTitle ? 1 : 0);
  const rows = body.flatMap((row, index) => {
    const next = body[index + 1];
    return index % 2 === 0 ? { ...row, cells: [firstCell(row), next ? firstCell(next) : ''] } : [];
  });
  return { rows, strays: hasTitle ? [first] : [] };
}

export const ALTERNATING: Layout = {
  name: 'Two lines a puzzle',
  says: 'each puzzle and its category take two lines',
  arrange: foldPairs,
  score(lines) {
    const { rows, strays = [] } = foldPairs(lines);
    if (rows.length < 2 || lines.slice(1).some((row) => markedHeading(row) !== undefined)) {
      return 0;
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
  return labelled(row)?.value.split(/[,;]\s*/) ?? [];
}

export const GROUPS: Layout = {
  name: 'A category, then its puzzles',
  says: 'each line has a category, and then its puzzles',
  arrange: (lines) => ({
    columns: { puzzle: 0, category: 1 },
    rows: lines.flatMap((row) =>
      labelled(row)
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
