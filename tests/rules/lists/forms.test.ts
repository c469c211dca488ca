import { describe, expect, test } from 'vitest';
import { readAsPuzzles } from '../../support/lists';

const written = async (text) => (await readAsPuzzles(text)).written;

async function expectClean(text, puzzles) {
  const reading = await readAsPuzzles(text);
  expect(reading).toMatchObject({ written: puzzles, skipped: [], doubts: [] });
}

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
  ])('%s', async (_, text) => {
    expect(await written(text)).toEqual(['GAMES: READY, SET, GO', 'TOYS: A KITE']);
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
  ])('%s', async (_, text) => {
    expect(await written(text)).toEqual(['PUZZLE: READY, SET, GO', 'PUZZLE: HELLO, WORLD']);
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
  ])('%j', async (text, puzzles) => {
    expect(await written(text)).toEqual(puzzles);
  });
});

// prettier-ignore
describe('without a doubt', () => {
  test.each([
    ['letters in brackets', '(a) Otter\n(b) Barn owl\n(c) Oak'],
    ['Cyrillic letters', 'а) Otter\nб) Barn owl\nв) Oak'],
    ['small Roman numerals', 'iii. Otter\niv. Barn owl\nv. Oak'],
    ['a chat’s closing remark', 'Here you are:\n\n1. Otter\n2. Barn owl\n3. Oak\n\nWould you like more?'],
    ['JSON records under keys', '{"1": {"word": "Otter"}, "2": {"word": "Barn owl"}, "3": {"word": "Oak"}}'],
    ['numbers and tabs', '1.\tOtter\n2.\tBarn owl\n3.\tOak'],
    ['a column of numbers under a header', 'No\tWord\n1.\tOtter\n2.\tBarn owl\n3.\tOak'],
    ['a title with a week', 'Spelling words, week 3\n\nOtter\nBarn owl\nOak'],
    ['a Markdown title, and bold items', '# Our wood\n\n- **Otter**\n- **Barn owl**\n- **Oak**'],
    ['a comma after each line', 'Otter,\nBarn owl,\nOak'],
    ['one line with tabs', 'Otter\tBarn owl\tOak'],
    ['one line with semicolons', 'Otter;Barn owl;Oak'],
    ['blank lines between all', 'Otter\n\nBarn owl\n\nOak'],
    ['a JSON key that is unknown', '[{"x": "Otter"}, {"x": "Barn owl"}, {"x": "Oak"}]'],
  ])('%s', (_, text) => expectClean(text, ['PUZZLE: OTTER', 'PUZZLE: BARN OWL', 'PUZZLE: OAK']));

  test.each([
    ['Markdown headings', '# Quiz\n## Birds\n- Owl\n- Wren\n## Trees\n- Oak\n- Elm'],
    ['headings in brackets', '[Birds]\nOwl\nWren\n[Trees]\nOak\nElm'],
    ['labelled headings', 'Category: Birds\nOwl\nWren\nCategory: Trees\nOak\nElm'],
    ['headings in capitals', 'BIRDS\nOwl\nWren\n\nTREES\nOak\nElm'],
    ['headings over bullets, under a title', 'Our wood\nBirds\n• Owl\n• Wren\nTrees\n• Oak\n• Elm'],
    ['an outline from Word', '1.\tBirds\na.\tOwl\nb.\tWren\n2.\tTrees\na.\tOak\nb.\tElm'],
    ['an outline by tabs', 'Birds\n\tOwl\n\tWren\nTrees\n\tOak\n\tElm'],
    ['an outline by spaces', 'Birds\n  Owl\n  Wren\nTrees\n  Oak\n  Elm'],
    ['one label for several puzzles', 'Topic: Birds\nAnswer: Owl\nAnswer: Wren\nTopic: Trees\nAnswer: Oak\nAnswer: Elm'],
    ['labels in German', 'Lösung: Owl\nThema: Birds\nLösung: Wren\nThema: Birds\nLösung: Oak\nThema: Trees\nLösung: Elm\nThema: Trees'],
    ['categories in brackets', 'Owl (Birds)\nWren (Birds)\nOak (Trees)\nElm (Trees)'],
    ['a dash', 'Owl – Birds\nWren – Birds\nOak – Trees\nElm – Trees'],
    ['aligned columns', 'Owl     Birds\nWren    Birds\nOak     Trees\nElm     Trees'],
    ['Anki’s export', '#separator:tab\n#html:false\nOwl\tBirds\nWren\tBirds\nOak\tTrees\nElm\tTrees'],
    ['a header in Russian', 'Тема;Слово\nBirds;Owl\nBirds;Wren\nTrees;Oak\nTrees;Elm'],
    ['a header in Polish', 'Kategoria,Hasło\nBirds,Owl\nBirds,Wren\nTrees,Oak\nTrees,Elm'],
    ['an unknown header over numbers', 'Sort,Bird or tree,Seen\nBirds,Owl,3\nBirds,Wren,1\nTrees,Oak,9\nTrees,Elm,2'],
    ['bold labels on one line', '1. **Category:** Birds – **Answer:** Owl\n2. **Category:** Birds – **Answer:** Wren\n3. **Category:** Trees – **Answer:** Oak\n4. **Category:** Trees – **Answer:** Elm'],
    ['a label that holds over a blank line', 'Category: Birds\nPuzzle: Owl\n\nPuzzle: Wren\n\nCategory: Trees\nPuzzle: Oak\n\nPuzzle: Elm'],
    ['a glossary under headings', '### Owl\n* **Definition:** Birds\n### Wren\n* **Definition:** Birds\n### Oak\n* **Definition:** Trees\n### Elm\n* **Definition:** Trees'],
    ['Quizlet’s own separator', 'Owl/////Birds\nWren/////Birds\nOak/////Trees\nElm/////Trees'],
    ['dashes and colons mixed', 'Owl - Birds\nWren: Birds\nOak — Trees\nElm: Trees'],
    ['Anki’s HTML', '#html:true\n<b>Owl</b>\tBirds\nWren\tBirds<br>\nOak\tTrees\nElm\tTrees'],
    ['JSON with a description', '{"description": "Our wood", "all": [{"Birds": ["Owl", "Wren"]}, {"Trees": ["Oak", "Elm"]}]}'],
    ['JSON with records beside strings', '{"birds": [{"word": "Owl"}, {"word": "Wren"}], "trees": ["Oak", "Elm"]}'],
    ['JSON maps under keys', '{"a": {"Owl": "Birds", "Wren": "Birds"}, "b": {"Oak": "Trees", "Elm": "Trees"}}'],
    ['JSON as a map', '{"Owl": "Birds", "Wren": "Birds", "Oak": "Trees", "Elm": "Trees"}'],
  ])('%s', (_, text) => expectClean(text, ['BIRDS: OWL', 'BIRDS: WREN', 'TREES: OAK', 'TREES: ELM']));

  test.each([
    ['Q: Who hoots?\nA: Owl\n\nQ: Who swims?\nA: Otter', ['WHO HOOTS?: OWL', 'WHO SWIMS?: OTTER']],
    ['Question,Answer\nWho hoots?,Owl', ['WHO HOOTS?: OWL']],
    ['Who hoots?\tOwl\nWho swims?\tOtter', ['WHO HOOTS?: OWL', 'WHO SWIMS?: OTTER']],
    ['owl: a bird that hoots, at night\notter: a beast that swims', ['A BIRD THAT HOOTS, AT NIGHT: OWL', 'A BEAST THAT SWIMS: OTTER']],
    ['Birds: owl, wren, tit\nTrees: oak, elm, ash', ['BIRDS: OWL', 'BIRDS: WREN', 'BIRDS: TIT', 'TREES: OAK', 'TREES: ELM', 'TREES: ASH']],
    ['Animals,Food\nOwl,Pie\nOtter,Soup', ['ANIMALS: OWL', 'FOOD: PIE', 'ANIMALS: OTTER', 'FOOD: SOUP']],
    ['owl, wren, oak, and elm.', ['PUZZLE: OWL', 'PUZZLE: WREN', 'PUZZLE: OAK', 'PUZZLE: ELM']],
    ['C. S. Lewis\nJ. K. Rowling\nE. Nesbit', ['PUZZLE: C. S. LEWIS', 'PUZZLE: J. K. ROWLING', 'PUZZLE: E. NESBIT']],
    ['12 angry men\n101 Dalmatians\n3 idiots', ['PUZZLE: 12 ANGRY MEN', 'PUZZLE: 101 DALMATIANS', 'PUZZLE: 3 IDIOTS']],
    ['Solution,Word\nSolute,Word\nA kite,Thing', ['WORD: SOLUTION', 'WORD: SOLUTE', 'THING: A KITE']],
    ['Acid\nBase\nSolution\nSalt', ['PUZZLE: ACID', 'PUZZLE: BASE', 'PUZZLE: SOLUTION', 'PUZZLE: SALT']],
    ['C. S. Lewis\nD. H. Lawrence\nJane Austen', ['PUZZLE: C. S. LEWIS', 'PUZZLE: D. H. LAWRENCE', 'PUZZLE: JANE AUSTEN']],
    ['Who hoots? Owl\nWho swims? Otter\nWhat grows? Oak', ['WHO HOOTS?: OWL', 'WHO SWIMS?: OTTER', 'WHAT GROWS?: OAK']],
    ['1. owl\t3. oak\n2. wren\t4. elm', ['PUZZLE: OWL', 'PUZZLE: OAK', 'PUZZLE: WREN', 'PUZZLE: ELM']],
    ['Puzzle,Category\nReady,set,go,Phrase', ['PHRASE: READY,SET,GO']],
    ['"Hello\nBig Ben\nSix feet 2"', ['PUZZLE: "HELLO', 'PUZZLE: BIG BEN', 'PUZZLE: SIX FEET 2"']],
    ['Easy come, easy go.\nOnce bitten, twice shy.', ['PUZZLE: EASY COME, EASY GO.', 'PUZZLE: ONCE BITTEN, TWICE SHY.']],
    ['Cat,Animal\nDog,Animal', ['ANIMAL: CAT', 'ANIMAL: DOG']],
  ])('%j', expectClean);
});

// prettier-ignore
test.each([
  ['header', 'Solution\nSolute\nSolvent', 'PUZZLE: SOLUTION', 'PUZZLE: SOLUTE'],
  ['hasTitle', 'Friday\n\nOwl\nWren\nOak', 'PUZZLE: OWL', 'PUZZLE: FRIDAY'],
  ['layout', 'Alien: Covenant\nCars: Two', 'PUZZLE: ALIEN: COVENANT', 'COVENANT: ALIEN'],
  ['layout', 'Owl\nHoots\n\nOtter\nSwims\n\nOak\nGrows', 'HOOTS: OWL', 'PUZZLE: OWL'],
  ['columns', 'the owl\tel búho\nthe oak\tel roble', 'EL BÚHO: THE OWL', 'THE OWL: EL BÚHO'],
  ['shape', 'go\twent\tgone\nsee\tsaw\tseen', 'PUZZLE: GO', 'WENT: GO'],
  ['hasHeadings', 'Birds\nOwl\nWren\n\nTrees\nOak\nElm', 'PUZZLE: BIRDS', 'BIRDS: OWL'],
  ['dropsNumbers', '3. Oktober\n24. Dezember', 'PUZZLE: OKTOBER', 'PUZZLE: 3. OKTOBER'],
  ['dropsNumbers', '1 potato\n2 turtle doves\n3 French hens', 'PUZZLE: POTATO', 'PUZZLE: 1 POTATO'],
  ['dropsNumbers', 'Berlin\n1. Weltkrieg\n2. Weltkrieg\nBonn\nMauer', 'PUZZLE: 2. WELTKRIEG', 'PUZZLE: WELTKRIEG'],
  ['hasTitle', 'Year 2000 bug\nOwl\nOak', 'PUZZLE: OWL', 'PUZZLE: YEAR 2000 BUG'],
  ['layout', 'Word\nMeaning\nExample\nowl\nbird\nit hoots\noak\ntree\nit grows', 'BIRD: OWL', 'PUZZLE: BIRD'],
  ['dropsNotes', 'Owl\nOak\nElm\nAsh\nVitamin (n)', 'PUZZLE: VITAMIN', 'PUZZLE: VITAMIN (N)'],
  ['fillsDown', 'Topic,Word\nBirds,Owl\n,Wren', 'BIRDS: WREN', 'PUZZLE: WREN'],
])('a doubt about %s leads to the other reading and back: %j', async (step, text, guessed, other) => {
  const follow = ({ doubts }) => readAsPuzzles(text, { choices: doubts.find((doubt) => doubt.step === step).choices });
  const first = await readAsPuzzles(text);
  const second = await follow(first);
  expect([first.written, second.written]).toEqual([expect.arrayContaining([guessed]), expect.arrayContaining([other])]);
  expect(second.written).not.toEqual(first.written);
  expect((await follow(second)).written).toEqual(first.written);
});

// prettier-ignore
test.each([
  ['an answer key', 'Birds\n\n1. Who hoots?\n2. Who swims?\n\nAnswers:\n1. Owl\n2. A duck'],
  ['choices with a letter', '1. Who hoots?\na) Wren\nb) Owl\nAnswer: b\n\n2. Who swims?\na) A duck\nb) Tit\nAnswer: a'],
  ['choices with a star', 'Who hoots?\nA. Wren\n*B. Owl\nC. Tit\n\nWho swims?\n*A. A duck\nB. Tit\nC. Jay'],
  ['choices with a tick', 'Who hoots?\nWren\nOwl ✓\nTit\n\nWho swims?\nA duck (correct)\nTit\nJay'],
  ['a trivia file', '#Q Who hoots?\n^ Owl\nA Wren\nB Owl\n\n#Q Who swims?\n^ A duck\nA A duck\nB Tit'],
  ['a quiz site’s sheet', 'Question\tAnswer 1\tAnswer 2\tTime limit\tCorrect answer(s)\nWho hoots?\tWren\tOwl\t20\t2\nWho swims?\tA duck\tTit\t20\t1'],
  ['a sheet of lettered choices', 'Question,A,B,Answer\nWho hoots?,Wren,Owl,B\nWho swims?,A duck,Tit,A'],
  ['answers in capitals', 'Who hoots? OWL\nWho swims? A DUCK'],
  ['Anki’s own columns', '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\nfKqaB\tBirds\tWho hoots?\t<b>Owl</b>[sound:owl.mp3]\nQwzLp\tBirds\tWho swims?\tA duck'],
])('a quiz as %s', async (_, text) => {
  await expectClean(text, ['WHO HOOTS?: OWL', 'WHO SWIMS?: A DUCK']);
});

// prettier-ignore
test.each([
  ['[12/09/2026, 18:02:11] Mum: Barn owl\n[12/09/2026, 18:02:15] Mum: Oak tree'],
  ['9/12/26, 6:02 PM - Mum: Barn owl\n9/12/26, 6:03 PM - Dad: Oak tree'],
  ['---\ntheme: plain\n---\nBarn owl\nOak tree'],
  ['# Exported: 2020-01-06\n# Source: School\nBarn owl\nOak tree'],
  ['Barn owl /bɑːn aʊl/\nOak tree /əʊk triː/'],
])('what stands around the words is left out: %j', async (text) => {
  await expectClean(text, ['PUZZLE: BARN OWL', 'PUZZLE: OAK TREE']);
});

test('a gender or a plural is no part of a word, but other brackets are', async () => {
  const text = 'Wort\tBedeutung\ndas Buch, ¨-er\tbook\nHund (m)\tdog\nEssen (Stadt)\ta city';
  await expectClean(text, ['BOOK: DAS BUCH', 'DOG: HUND', 'A CITY: ESSEN (STADT)']);
});

test('a stray full stop does not make a second category', async () => {
  const text = 'Puzzle,Category\nNile,Rivers.\nAmazon,Rivers\nOhio,U.S.';
  await expectClean(text, ['RIVERS: NILE', 'RIVERS: AMAZON', 'U.S.: OHIO']);
});
