import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ContentError } from '../../../machines/kit';
import { decodeList, MAX_LIST_BYTES, readList } from '../../../machines/wheel';
import { statecade } from '../../support/command';

const FOLDER = 'tests/fixtures/wheel';
const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));

const readBytes = (bytes) => readList(decodeList(bytes, 'list'), 'list');
const written = (text, options = {}) =>
  readList(text, 'list', options).puzzles.map(({ category, answer }) => `${category}: ${answer}`);

test.each(Object.keys(expected))('%s reads as expected', (file) => {
  const { puzzles, skipped } = readBytes(readFileSync(`${FOLDER}/${file}`));
  expect({
    puzzles: puzzles.map(({ category, answer }) => ({ category, text: answer })),
    skippedLines: skipped.map(({ line }) => line),
  }).toEqual(expected[file]);
});

// prettier-ignore
describe('forms', () => {
  test.each([
    ['a sep= line', 'sep=;\r\nReady, set, go;Games\r\nA kite;Toys'],
    ['a line break in a cell', '"Ready,\nset, go",Games\nA kite,Toys'],
    ['other headings', 'TOPIC\tPuzzle #\tCorrect answer\nGames\t1\tReady, set, go\nToys\t2\tA kite'],
    ['"Phrase" as a heading', 'Category|Phrase\nGames|Ready, set, go\nToys|A kite'],
    ['a puzzle column of numbers', 'Puzzle;Solution;Theme\n1;Ready, set, go;Games\n2;A kite;Toys'],
    ['an unknown heading', 'Category;Film\nGames;Ready, set, go\nToys;A kite'],
    ['numbers and dates first', '1;14 March 2025;Ready, set, go;Games\n2;Week 2;A kite;Toys'],
    ['several titles', 'Friday\nMade by,Class 4\n\nPuzzle,Category\n"Ready, set, go",Games\nA kite,Toys'],
    ['a title and no header', 'Friday,\n,\n"Ready, set, go",Games\nA kite,Toys'],
    ['empty columns', ',"Ready, set, go",Games,,\n,A kite,Toys,,\n,,,,'],
    ['spaces around quotes', 'Puzzle, Category\n "Ready, set, go" , Games\nA kite, Toys'],
    ['commas left unquoted', 'Ready, set, go,Games\nA kite,Toys'],
    ['a repeated header', 'Puzzle;Category\nReady, set, go;Games\nPuzzle;Category\nA kite;Toys'],
    ['a Markdown table', '| Puzzle | Category |\n|---|---|\n| Ready, set, go | Games |\n| A kite | Toys |'],
    ['old Mac line ends', 'Ready, set, go\tGames\rA kite\tToys\r'],
    ['JSON by category', '{"Games": ["Ready, set, go"], "Toys": ["A kite"]}'],
    ['JSON rows', '[["category", "text"], ["Games", "Ready, set, go"], ["Toys", "A kite"]]'],
    ['JSON lines', '{"Phrase": "Ready, set, go", "Category": "Games"}\n{"text": "A kite", "category": "Toys"}\n'],
    ['nested JSON', '{"tags": ["x"], "quiz": {"all": [{"solution": "Ready, set, go", "category": "Games"}, {"puzzle": "A kite", "category": {"name": "Toys"}},]}}'],
  ])('%s', (_, text) => {
    expect(written(text)).toEqual(['GAMES: READY, SET, GO', 'TOYS: A KITE']);
  });

  test.each([
    ['commas in every line', 'Ready, set, go\nHello, world'],
    ['one quoted column', 'Puzzle\n"Ready, set, go"\n"Hello, world"'],
    ['one unquoted column', 'Friday\n\nAnswers\nReady, set, go\nHello, world'],
    ['a column of notes', 'Puzzle;Notes\nReady, set, go;easy\nHello, world;easy'],
    ['bullets', '• Ready, set, go\n• Hello, world'],
    ['bullets from Word', '\uf0b7\tReady, set, go\n\uf0b7\tHello, world'],
    ['dashes under a title', 'Friday\n- Ready, set, go\n- Hello, world'],
    ['numbers', '1. Ready, set, go\n2) Hello, world'],
    ['JSON strings', '["Ready, set, go", "Hello, world"]'],
    ['JSON strings under a key', '{"categories": ["A"], "phrases": ["Ready, set, go", "Hello, world"]}'],
  ])('%s', (_, text) => {
    expect(written(text)).toEqual(['PUZZLE: READY, SET, GO', 'PUZZLE: HELLO, WORLD']);
  });

  test.each([
    ['20,000 leagues\n1,001 nights', ['PUZZLE: 20,000 LEAGUES', 'PUZZLE: 1,001 NIGHTS']],
    ['"Hello" she said\n"Bye"\nA kite', ['PUZZLE: "HELLO" SHE SAID', 'PUZZLE: "BYE"', 'PUZZLE: A KITE']],
    ['"Open,Toys\nA kite,Toys', ['TOYS: "OPEN', 'TOYS: A KITE']],
    ['Question\nRiddle\nAnswer', ['PUZZLE: QUESTION', 'PUZZLE: RIDDLE', 'PUZZLE: ANSWER']],
    ['Alien: Covenant\nCars: Two', ['PUZZLE: ALIEN: COVENANT', 'PUZZLE: CARS: TWO']],
    ['Phrase: Time flies\nThing: A kite', ['PHRASE: TIME FLIES', 'THING: A KITE']],
    ['Time flies, Phrase\nA kite, Thing', ['PHRASE: TIME FLIES', 'THING: A KITE']],
    ['Pets,Cat\nPets,Dog\nFarm,Cow\nFarm,Hen', ['PETS: CAT', 'PETS: DOG', 'FARM: COW', 'FARM: HEN']],
    ['A kite,\nA ball,Toys', ['PUZZLE: A KITE', 'TOYS: A BALL']],
    ['Salt &amp; p&#233;pper;R&D\nIt&amp;rsquo;s;Q&A;', ['R&D: SALT & PÉPPER', "Q&A: IT'S"]],
    ['Salt &amp; pepper\nFish &amp; chips', ['PUZZLE: SALT & PEPPER', 'PUZZLE: FISH & CHIPS']],
  ])('%j', (text, puzzles) => {
    expect(written(text)).toEqual(puzzles);
  });
});

test('a person can overrule the guesses', () => {
  expect(written('Toys,A kite', { columns: { puzzle: 1, category: 0 } })).toEqual(['TOYS: A KITE']);
  expect(written('Lyon, France\nNice, France', { isWholeLines: true })).toEqual([
    'PUZZLE: LYON, FRANCE',
    'PUZZLE: NICE, FRANCE',
  ]);
});

test.each([
  ['sep=,\n\n"A\nkite",Toys\r\n\r\n123,Toys\na kite,Toys', 6, 3],
  ['{"puzzles": [\n"A kite",\n\n{"id": 1,\n"answer": "123"},\n"a kite"]}', 5, 2],
])('skipped rows of %j have their true lines', (text, line, twin) => {
  expect(readList(text, 'list').skipped).toMatchObject([
    { line, reason: 'it has no letter from A to Z' },
    { line: line + 1, reason: `it repeats line ${twin}` },
  ]);
});

describe('bad files', () => {
  test.each([
    ['it is empty', Buffer.from(' \r\n')],
    ['save it as CSV', Buffer.from('PK\x03\x04\x14\0')],
    ['it is not a text file', Buffer.from([137, 80, 1, 2, 3, 4, 5])],
    ['it is not valid JSON', Buffer.from('["A kite"')],
    ['its JSON holds no list', Buffer.from('{"version": 1}')],
    ['nested too deeply', Buffer.from('['.repeat(100_000))],
    ['the limit is 20 MB', Buffer.alloc(MAX_LIST_BYTES + 1, 'a')],
    ['more than 200,000 rows', Buffer.from('a\n'.repeat(200_001))],
  ])('%s', (cause, bytes) => {
    expect(() => readBytes(bytes)).toThrow(cause);
  });

  test('any text gives a list or a named cause', () => {
    const piece = fc.constantFrom(...',;\t|"\n[]{}: ', 'Puzzle', 'Category', 'a kite', '1. ');
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
        try {
          const { grid, puzzles, skipped } = readList(text, 'list');
          return puzzles.length + skipped.length === grid.rows.length;
        } catch (error) {
          return error instanceof ContentError;
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('check puzzles', () => {
  test('prints the puzzles and the skipped rows', () => {
    const { status, stdout } = statecade([
      'check',
      'puzzles',
      `${FOLDER}/some-bad-rows.csv`,
      '--json',
    ]);
    const { puzzles, skipped } = JSON.parse(stdout);
    expect([status, puzzles]).toEqual([0, expected['some-bad-rows.csv'].puzzles]);
    expect(skipped[1]).toEqual({ line: 4, reason: 'it repeats line 2' });
  });

  test('names the cause of a bad file', () => {
    const { status, stdout, stderr } = statecade([
      'check',
      'puzzles',
      'tests/fixtures/witch/zip64.zip',
    ]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('save it as CSV');
  });
});
