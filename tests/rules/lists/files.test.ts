import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ContentError } from '../../../machines/kit';
import { MAX_LIST_BYTES, readList } from '../../../machines/lists';
import { statecade } from '../../support/command';
import { readAsPuzzles } from '../../support/lists';

const expectedIn = (folder) =>
  Object.entries(JSON.parse(readFileSync(`tests/fixtures/${folder}/expected.json`, 'utf8')));
const bytesOf = (path) => readFileSync(`tests/fixtures/${path}`);

test.each(expectedIn('wheel'))('%s reads as expected', async (file, expected) => {
  const { puzzles, skipped, doubts } = await readAsPuzzles(bytesOf(`wheel/${file}`));
  expect({
    puzzles: puzzles.map(({ category, answer }) => ({ category, text: answer })),
    skippedLines: skipped.map(({ line }) => line),
    doubts,
  }).toEqual({ ...expected, doubts: [] });
});

test.each(expectedIn('lists'))(
  '%s reads as expected, in the language of its letters',
  async (file, expected) => {
    const { puzzles, skipped, doubts, language } = await readAsPuzzles(bytesOf(`lists/${file}`));
    expect(puzzles.map(({ category, answer }) => [category, answer])).toEqual(expected.puzzles);
    expect([language, skipped, expected.mayDoubt ? [] : doubts]).toEqual([
      expected.language ?? 'en',
      [],
      [],
    ]);
  },
);

test('another encoding can be chosen', async () => {
  const choices = { encoding: 'windows-1252' };
  const { entries } = await readAsPuzzles(bytesOf('lists/polish-1250.txt'), { choices });
  expect(entries[2].text).toBe('Œwiêty Miko³aj');
});

describe('a workbook', () => {
  function withSecondSheet(rows: string) {
    const files = unzipSync(bytesOf('lists/workbook.xlsx'));
    const add = (path, before, text) =>
      (files[path] = strToU8(
        Buffer.from(files[path])
          .toString()
          .replace(before, text + before),
      ));
    add(
      'xl/workbook.xml',
      '</sheets>',
      '<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" name="More" sheetId="2" r:id="more"/>',
    );
    add(
      'xl/_rels/workbook.xml.rels',
      '</Relationships>',
      '<Relationship Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/more.xml" Id="more"/>',
    );
    return zipSync({
      ...files,
      'xl/worksheets/more.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
    });
  }
  const row = (number, text, column = 'A') =>
    `<row r="${number}"><c r="${column}${number}" t="inlineStr"><is><t>${text}</t></is></c></row>`;

  test('with two sheets offers the other', async () => {
    const bytes = withSecondSheet(row(1, '"Owl", he said') + row(2, 'Wren'));
    const { doubts, sheets, title } = await readAsPuzzles(bytes);
    expect([sheets, title, doubts[0].other]).toEqual([
      ['Sheet', 'More'],
      'Week 3',
      'the list is on the sheet “More”',
    ]);
    expect((await readAsPuzzles(bytes, doubts[0])).written).toEqual([
      'PUZZLE: "OWL", HE SAID',
      'PUZZLE: WREN',
    ]);
  });

  test.each([
    ['the limit is 50 MB', ' '.repeat(51 * 2 ** 20)],
    ['more than 200,000 rows', row(1_048_576, 'Far')],
    ['too large', row(100_000, 'Far', 'XFD')],
  ])('is refused: %s', async (cause, rows) => {
    await expect(readAsPuzzles(withSecondSheet(rows))).rejects.toThrow(cause);
  });
});

test.each([
  ['sep=,\n\n"A\nkite",Toys\r\n\r\n123,Toys\na kite,Toys', 6, 3],
  ['{"puzzles": [\n"A kite",\n\n{"id": 1,\n"answer": "123"},\n"a kite"]}', 5, 2],
])('skipped rows of %j have their true lines', async (text, line, twin) => {
  expect((await readAsPuzzles(text)).skipped).toEqual([
    { line, reason: 'it has no letter' },
    { line: line + 1, reason: `it repeats line ${twin}` },
  ]);
});

test.each([
  ['it is empty', Buffer.from(' \r\n')],
  ['a damaged workbook', Buffer.from('PK\x03\x04\x14\0')],
  ['it is not a text file', Buffer.from([137, 80, 1, 2, 3, 4, 5])],
  ['it is not valid JSON', Buffer.from('["A kite"')],
  ['its JSON holds no list', Buffer.from('{"version": 1}')],
  ['nested too deeply', Buffer.from('['.repeat(100_000))],
  ['the limit is 20 MB', Buffer.alloc(MAX_LIST_BYTES + 1, 'a')],
  ['more than 200,000 rows', Buffer.from('a\n'.repeat(200_001))],
  ['more than 200,000 rows', Buffer.from('ab,'.repeat(2_000_000))],
])('a bad file is refused: %s', async (cause, bytes) => {
  await expect(readAsPuzzles(bytes)).rejects.toThrow(cause);
});

test('in any text, each line with a word is accounted for, or else a cause is named', async () => {
  const piece = fc.constantFrom(
    ...',;\t|\n\n\n: ',
    'Puzzle',
    'Category',
    'Food',
    'kite',
    'OWL',
    '1. ',
    '2. ',
    '• ',
    ' - ',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 30 }), async (text) => {
      const reading = await readList(text, 'list').catch((error) => error);
      if (!(reading instanceof ContentError)) {
        const lines = new Set([...reading.entries, ...reading.passedOver].map(({ line }) => line));
        const missing = text
          .split('\n')
          .filter((line, index) => /[a-z]/i.test(line) && !lines.has(index + 1));
        // In these two, a line may be the category of a puzzle on another.
        expect(['blocks', 'alternating'].includes(reading.taken.layout) ? [] : missing).toEqual([]);
      }
    }),
    { numRuns: 1500 },
  );
});

describe('check puzzles', () => {
  const check = (path, ...flags) =>
    statecade(['check', 'puzzles', `tests/fixtures/${path}`, ...flags]);

  test('prints the puzzles, and what became of every other line', () => {
    const { status, stdout } = check('wheel/some-bad-rows.csv', '--json');
    const { puzzles, skipped, ...rest } = JSON.parse(stdout);
    expect([status, puzzles.length, skipped[1]]).toEqual([
      0,
      3,
      { line: 4, reason: 'it repeats line 2' },
    ]);
    expect(rest).toEqual({
      language: 'en',
      doubts: [],
      passedOver: [{ line: 1, text: 'Puzzle, Category', as: 'header' }],
    });
  });

  test('reads a workbook in a given language, and states a doubt', () => {
    const { language, puzzles } = JSON.parse(
      check('lists/workbook.xlsx', '--json', '--language', 'tr-TR').stdout,
    );
    expect([language, puzzles[0].text]).toEqual(['tr', 'APPLE PİE']);
    expect(check('lists/spelling-grid.txt').stdout).toContain(
      'It may be that each row is one puzzle.',
    );
  });

  test.each([
    [1, 'save it as .xlsx or CSV', ['witch/zip64.zip']],
    [2, 'It must be one of en, es', ['lists/roman.txt', '--language', 'xx']],
  ])('exits with %i and names the cause', (code, cause, words) => {
    const { status, stdout, stderr } = check(...words);
    expect([status, stdout, stderr]).toEqual([code, '', expect.stringContaining(cause)]);
  });
});
