import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRandom, parseRecord, playOut, replay } from '../../../machines/kit';
import {
  alphabetOf,
  chooseMove,
  dealShow,
  LANGUAGE_TAGS,
  maskAnswer,
  readAlphabet,
  readPuzzles,
  roundIn,
  sortOut,
  suggestLanguage,
  wheelGame,
} from '../../../machines/wheel';
import { startMatch } from '../../support/matches';

const SAMPLES = {
  en: 'crème brûlée, hot air balloon, piñata, the north wind',
  es: 'el niño, la montaña, un cumpleaños, el corazón',
  fr: 'le château, une fenêtre, l’été, la bibliothèque',
  de: 'der Käse, die Straße, das Frühstück, der Schlüssel',
  it: 'la città, il caffè, gli gnocchi, lo zucchero',
  pt: 'o coração, a maçã, o avião, as informações',
  nl: 'de fiets, het ziekenhuis, een boekenkast, de keuken',
  sv: 'en smörgås, ett äpple, blåbär, sjuksköterska',
  pl: 'żółta łódź, gęś, święty, książka',
  cs: 'řeka, čtyři, město, kůň',
  tr: 'ılık süt, İstanbul, yağmur, güneş',
  el: 'η θάλασσα, ο ήλιος, το σπίτι, προϊόν',
  ru: 'белый медведь, ёжик, объявление, северное сияние',
  uk: 'їжак, м’яч, Європа, білий ведмідь',
};
const listIn = (tag, language = null) =>
  sortOut({
    language,
    rows: SAMPLES[tag].split(', ').map((text) => ({ line: 0, text, category: '' })),
  });

describe.each(LANGUAGE_TAGS)('%s', (tag) => {
  test('is suggested by its letters, and all of them can be played', () => {
    expect(listIn(tag)).toMatchObject({ language: tag, skipped: [] });
  });

  test.skipIf(tag === 'en')(
    'bots that know no word win rounds of a full show, and its record replays',
    () => {
      const { alphabet, puzzles } = listIn(tag);
      const seats = ['bold', 'cautious'].map((personality) => ({
        name: personality,
        bot: { personality, difficulty: 'hard' },
      }));
      const doubled = puzzles.flatMap(({ puzzle }) => [
        puzzle,
        { ...puzzle, answer: `${puzzle.answer}!` },
      ]);
      const setup = dealShow({ alphabet, puzzles: doubled, seats, seed: 1, format: 'full' });
      const match = playOut(wheelGame, setup, 1, {
        choose: ({ view, moves, seed }) => chooseMove(view, moves, seed),
      });
      const record = parseRecord(wheelGame, JSON.parse(JSON.stringify(match.record())), 'record');
      const scores = wheelGame.scores(
        replay(wheelGame, record, { finalPauses: Infinity }).snapshot(),
      );
      expect([wheelGame.isFinished(match.snapshot()), scores]).toEqual([
        true,
        wheelGame.scores(match.snapshot()),
      ]);
      expect(Math.max(...scores)).toBeGreaterThan(0);
      expect(record.moves.map(({ move }) => move)).toContainEqual({ type: 'ANSWER', text: null });
    },
  );
});

test.each([
  [['light', 'big city', 'Have a nice day!'], 'BIG CITY'],
  [['Hayvan', 'Bitki', 'Yemek'], 'BİTKİ'],
])('the clues %j of a Turkish list get their own capitals', (clues, second) => {
  const rows = ['ışık', 'gül', 'şiş'].map((text, line) => ({ line, text, category: clues[line] }));
  expect(sortOut({ language: 'tr', rows }).puzzles[1].puzzle.category).toBe(second);
});

test('an ö or a ç alone does not make a list Turkish', () => {
  expect(
    [
      ['Köln', 'Berlin', 'Kiel', 'Mainz'],
      ['façade', 'kiwi', 'milk', 'ink'],
    ].map(suggestLanguage),
  ).not.toContain('tr');
});

test.each([
  ['it', 'cane, gatto, cavallo, farfalla, uccello, coniglio, scoiattolo'],
  ['nl', 'aanbieden, ziekenhuis, ijsbeer, schoolplein, vrijheid'],
  ['fr', 'le chien, la maison, le livre, la porte'],
  ['en', 'drizzle, hail, sleet, hurricane, blizzard, thunderstorm'],
  ['en', 'zebra, koala, panda, gorilla, llama, hippo, tiger, lion'],
])('spelling tells a short list without accents to be %s', (tag, words) => {
  expect(suggestLanguage(words.split(', '))).toBe(tag);
});

test('short English lists are taken for English', () => {
  const { puzzles } = readPuzzles(readFileSync('public/puzzles/puzzles.json', 'utf8'), 'puzzles');
  const words = puzzles
    .flatMap(({ answer }) => answer.split(' '))
    .filter(({ length }) => length > 3);
  const random = createRandom(1);
  const lists = Array.from({ length: 300 }, (_, size) =>
    Array.from({ length: 1 + (size % 12) }, () => random.pick(words)),
  );
  expect(lists.filter((list) => suggestLanguage(list) !== 'en')).toEqual([]);
});

test.each([
  ['es', '¿Año 1º? ¡5 €!', 'NA', '¿A__ 1º? ¡5 €!'],
  ['es', 'añón', 'ÑO', '_ÑÓ_'],
  ['fr', 'été, çà', 'EC', 'É_É, Ç_'],
  ['de', 'Maße Masse', 'ẞ', '__ẞ_ _____'],
  ['en', 'Łódź', 'LZ', 'Ł__Ź'],
  ['pl', 'łódź lodz', 'LZ', '____ L__Z'],
  ['tr', 'ıi Iİ millî', 'İ', '_İ _İ _İ__Î'],
  ['el', 'προϊόντος', 'ΙΟΣ', '__ΟΪΟ__ΟΣ'],
  ['ru', 'ёлей и медве́дь', 'ЕИ', 'Ё_Е_ И _Е__Е__'],
  [{ letters: 'b d g l r ß æ ø å', vowels: 'æøå' }, 'blåbær ß', 'Æẞ', '____Æ_ ẞ'],
])('in %j, "%s" with %s called shows its true spelling', (language, text, called, board) => {
  const { alphabet, puzzles } = sortOut({ language, rows: [{ line: 1, text, category: '' }] });
  expect(maskAnswer(alphabet, puzzles[0].puzzle.answer, [...called])).toBe(board);
});

test.each([
  [{ letters: 'bcd', vowels: '' }, 'at least one vowel'],
  [{ letters: 'abc', vowels: 'a' }, '3 consonants'],
  [{ letters: alphabetOf('ru').letters + alphabetOf('pl').letters, vowels: 'a' }, 'at most 60'],
])('a typed alphabet is refused with the cause', (typed, cause) =>
  expect(readAlphabet(typed)).toContain(cause),
);

describe('in play', () => {
  function solving(language, seats, answer = 'AÑO') {
    const puzzles = [{ category: '', answer }];
    const setup = dealShow({ alphabet: language && alphabetOf(language), puzzles, seats, seed: 1 });
    const match = startMatch(wheelGame, language ? setup : { ...setup, alphabet: undefined });
    match.send({ type: 'START' });
    match.skipPause();
    match.send({ type: 'SOLVE' }, 'inspector');
    return match;
  }
  const bot = { name: 'Bot', bot: { personality: 'bold', difficulty: 'hard' } };

  test.each([
    ['es', { name: 'You' }, false],
    ['en', bot, false],
    ['es', bot, true],
  ])('in %s, whether %j may have a hunch', (language, seat, accepted) => {
    expect(
      solving(language, [seat]).send({ type: 'ANSWER', text: null }, 'inspector'),
    ).toMatchObject({ accepted });
  });

  test('a hunch at a blank board is never right', () => {
    const match = solving('es', [bot]);
    match.send({ type: 'ANSWER', text: null }, 'inspector');
    expect(roundIn(match.snapshot()).log.at(-1)).toMatchObject({
      type: 'guessedWrong',
      guess: null,
    });
  });

  test.each([
    ['en', 'solved'],
    [undefined, 'guessedWrong'],
  ])('a record keeps the judge that it was played with (%s)', (language, type) => {
    const match = solving(language, [{ name: 'You' }], 'THE CAT');
    match.send({ type: 'ANSWER', text: 'cat' });
    expect(roundIn(match.snapshot()).log.at(-1).type).toBe(type);
  });
});
