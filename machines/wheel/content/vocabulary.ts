import { decodeEntities } from './html-entities';

const wordsIn = (text: string): string[] => text.trim().split(/\s*,\s*/);

/** The headings of each column, the surest first. */
const HEADINGS = {
  puzzle: wordsIn(`puzzle, answer, solution, phrase, text, word, word or phrase, word phrase,
    saying, sentence, term, vocabulary, expression, entry`),
  category: wordsIn(`category, cat, categorie, kategorie, categoria, topic, theme, subject, type,
    kind, genre, group, clue, hint`),
  other: wordsIn(`id, no, nr, num, number, index, row, order, date, day, week, year, round, season,
    episode, note, comment, difficulty, level, point, value, score, author, source, used, question,
    definition, meaning, title, name, length, letter, timestamp, tag`),
};
export type Role = keyof typeof HEADINGS;

/** The categories that this kind of game is known for. */
const CATEGORIES = new Set(
  wordsIn(`puzzle, phrase, thing, person, people, place, event, title, food, drink, food and drink,
    animal, living thing, occupation, landmark, character, fictional character, proper name,
    quotation, quote, saying, idiom, proverb, movie, film, movie title, movie quote, song, song title,
    song lyric, book, book title, tv show, tv title, show biz, sport, fun and game, on the map,
    around the house, in the kitchen, before and after, same name, same letter, rhyme time,
    what are you doing, what are you wearing`),
);

/** Lower case and singular, without signs or remarks in brackets: `Puzzles (EN):` is `puzzle`. */
function plainly(cell: string): string {
  return decodeEntities(cell.slice(0, 80))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\(.*\)|\p{Mark}/gu, '')
    .replaceAll('&', ' and ')
    .replaceAll('#', ' number ')
    .replace(/[^a-z\d]+/g, ' ')
    .trim()
    .replace(/(?<=categor|entr)ies$/, 'y')
    .replace(/(?<=[a-z]{2}[^s])s$/, '');
}

/** `Puzzle text` and `Category name` head the same columns as `Puzzle` and `Category`. */
function headingOf(cell: string): string {
  return plainly(cell)
    .replace(/^(the|your|correct|secret|hidden|puzzle) /, '')
    .replace(/ (name|text|title)$/, '');
}

/** How surely a cell heads a column with this role: 0 is surest, and -1 not at all. */
export function rankAs(role: Role, cell: string): number {
  return plainly(cell) === 'puzzle text' && role === 'puzzle'
    ? 0
    : HEADINGS[role].indexOf(headingOf(cell));
}

export const canHead = (role: Role, cell: string): boolean => rankAs(role, cell) >= 0;

/** A heading that would be an odd puzzle or category, unlike `Phrase` or `Theme`. */
export function isSureHeading(cell: string): boolean {
  return /^(puzzle|answer|solution|category)$/.test(headingOf(cell));
}

export const isKnownCategory = (cell: string): boolean => CATEGORIES.has(plainly(cell));

export function soundsLikeTitle(cell: string): boolean {
  return /:\s*$|^#+ |\b(puzzles|(puzzle|word) list|quiz|wheel of (town|fortune))\b/i.test(cell);
}

const DATE_WORDS =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|[ap]m|utc|gmt|week|round|day|episode|season|level|puzzle|no|id)\b|(?<=\d)(st|nd|rd|th)\b/gi;

/** Whether a cell holds words, and not a number, a date, a code such as `Q12` or a tick. */
export function isWordy(cell: string): boolean {
  const text = cell.slice(0, 80).trim();
  if (/^(true|false|https?:\S+|[\da-f-]{32,})$/i.test(text)) {
    return false;
  }
  return /\d/.test(text)
    ? /\p{Letter}{2}/u.test(text.replace(DATE_WORDS, '').replace(/^[a-z]{1,3}[-_]?\d+$/i, ''))
    : /\p{Letter}/u.test(text);
}
