/* The words that tell the parts of a list apart, in the languages that the games know. */
import { decodeEntities } from './html-entities';

/** Lower case and singular, without accents, signs or remarks in brackets: `Puzzles (EN):` is `puzzle`. */
export function plainly(cell: string): string {
  return decodeEntities(cell.slice(0, 80))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\(.*\)|\p{Mark}/gu, '')
    .replaceAll('&', ' and ')
    .replaceAll('#', ' number ')
    .replace(/[^\p{Letter}\d]+/gu, ' ')
    .trim()
    .replace(/(?<=categor|entr|countr|cit)ies$/, 'y')
    .replace(/(?<=[a-z]{2}[^s])s$/, '');
}

const wordsIn = (text: string): string[] => text.split(',').map(plainly);

/** The headings of each column, the surest first. */
const HEADINGS = {
  puzzle:
    wordsIn(`puzzle, answer, solution, phrase, text, word, word or phrase, word phrase, saying,
    sentence, term, vocabulary, vocab, vocabulary word, spelling word, keyword, key term, expression,
    entry, front, idiom, proverb, respuesta, solución, frase, palabra, término, texto, réponse, énigme,
    mot, terme, texte, lösung, antwort, rätsel, begriff, begriffe, wort, wörter, vokabel, vokabeln, satz,
    vorderseite, risposta, soluzione, parola, parole, termine, resposta, solução, palavra, termo,
    antwoord, oplossing, woord, woorden, begrip, svar, lösning, ord, fras, begrepp, hasło, odpowiedź,
    rozwiązanie, słowo, słówko, wyraz, odpověď, tajenka, slovo, slovíčko, heslo, pojem, cevap, yanıt,
    kelime, sözcük, terim, απάντηση, λύση, λέξη, φράση, ответ, слово, слова, фраза, термин, відповідь,
    термін`),
  category: wordsIn(`category, cat, categorie, kategorie, categoria, kategori, kategoria, κατηγορία,
    категория, категорія, rubrik, rubriek, rubrique, рубрика, topic, theme, thema, tema, temat, konu,
    θέμα, тема, subject, type, kind, genre, group, gruppe, grupo, groupe, clue, hint, pista, indice,
    hinweis, tipp, indizio, dica, aanwijzing, ledtråd, podpowiedź, nápověda, ipucu, подсказка, підказка,
    definition, meaning, translation, description, question, back, definición, significado, traducción,
    pregunta, traduction, signification, bedeutung, übersetzung, erklärung, frage, rückseite,
    definizione, significato, traduzione, domanda, definição, tradução, pergunta, betekenis, vertaling,
    omschrijving, vraag, betydelse, översättning, fråga, definicja, znaczenie, tłumaczenie, pytanie,
    definice, význam, překlad, otázka, anlam, tanım, çeviri, soru, ορισμός, μετάφραση, ερώτηση,
    определение, значение, перевод, вопрос, визначення, значення, переклад, питання`),
  other: wordsIn(`id, no, nr, num, number, index, row, order, date, day, week, year, round, season,
    episode, note, comment, difficulty, level, point, value, score, author, source, used, title, name,
    length, letter, timestamp, tag, rank, frequency, count, example, pronunciation, nota, notiz, notizen,
    nummer, número, numéro, datum, fecha, номер`),
};
export type Role = keyof typeof HEADINGS;

/** Headings that leave it open which column is which. */
const OPEN_HEADINGS =
  wordsIn(`english, spanish, french, german, italian, portuguese, dutch, swedish,
  polish, czech, turkish, greek, russian, ukrainian, latin, español, inglés, français, anglais, deutsch,
  englisch, italiano, inglese, português, inglês, nederlands, engels, svenska, engelska, polski,
  angielski, česky, čeština, anglicky, türkçe, ingilizce, ελληνικά, αγγλικά, русский, английский,
  українська, англійська, country, capital, state, city, element, symbol, singular, plural, infinitive`);

/** The categories that this kind of game is known for, and those of a school. */
const CATEGORIES = new Set(
  wordsIn(`puzzle, phrase, word, thing, person, people, place, event, title, food, drink, food and drink,
    animal, living thing, occupation, landmark, character, fictional character, proper name, quotation,
    quote, saying, idiom, proverb, movie, film, movie title, movie quote, song, song title, song lyric,
    book, book title, tv show, tv title, show biz, sport, fun and game, on the map, around the house,
    in the kitchen, before and after, same name, same letter, rhyme time, what are you doing,
    what are you wearing, biology, chemistry, physics, science, history, geography, maths, mathematics,
    art, music, literature, nature, toy, game, fruit, vegetable, colour, color, country, city, clothes,
    instrument, noun, verb, adjective, animales, comida, lugar, lugares, cosa, animaux, nourriture, lieu,
    chose, tier, tiere, essen, ort, orte, ding, animali, cibo, luogo, animais, dieren, eten, djur,
    zwierzęta, jedzenie, miejsce, zvířata, jídlo, hayvanlar, yemek, ζώα, φαγητό, животные, еда, место,
    природа, тварини, їжа, місце`),
);

/** `Puzzle text` and `Category name` head the same columns as `Puzzle` and `Category`. */
function headingOf(cell: string): string {
  return plainly(cell)
    .replace(/^puzzle text$/, 'puzzle')
    .replace(/^(the|your|correct|secret|hidden|puzzle) /, '')
    .replace(/ (name|text|title)$/, '');
}

/** How surely a cell heads a column with this role: 0 is surest, and -1 not at all. */
export function rankAs(role: Role, cell: string): number {
  return HEADINGS[role].indexOf(headingOf(cell));
}

/** Whether it heads a category proper, and not a clue. Only that can hold for a whole list. */
export const namesGroup = (cell: string): boolean =>
  canHead('category', cell) && rankAs('category', cell) < rankAs('category', 'clue');

export const canHead = (role: Role, cell: string): boolean => rankAs(role, cell) >= 0;

export function isHeading(cell: string): boolean {
  const heading = headingOf(cell);
  return [...Object.values(HEADINGS), OPEN_HEADINGS].some((words) => words.includes(heading));
}

/** A heading that would be an odd puzzle or category, unlike `Solution` or `Theme`. */
export const isSureHeading = (cell: string): boolean =>
  /^(puzzle|[ck]ategor|категор)/.test(headingOf(cell)) && isHeading(cell);

const ANSWER_HEADINGS =
  wordsIn(`answers, answer key, key, solutions, respuestas, soluciones, réponses,
  corrigé, antworten, lösungen, risposte, soluzioni, respostas, gabarito, antwoorden, svar, facit,
  odpowiedzi, odpovědi, řešení, cevaplar, απαντήσεις, ответы, відповіді`);

/** Whether it heads the answers at the end of a quiz. */
export const namesAnswers = (cell: string): boolean =>
  cell.length < 20 && ANSWER_HEADINGS.includes(plainly(cell));

export const isKnownCategory = (cell: string): boolean => CATEGORIES.has(plainly(cell));

const SURE_TITLE =
  /\b((puzzle|word|spelling|vocab\w*|my|our) (list|words|puzzles)|vocabulary|wheel of (town|fortune))\b|vocabul|vokabel|wortschatz|woordenlijst|słownictwo|словарн|словник|\bglosor\b|(?<!\p{L})(week|unit|lesson|chapter|list|grade|year|term|semana|unidad|lección|tema|semaine|unité|leçon|woche|lektion|kapitel|unità|lezione|lição|les|vecka|lekcja|lekce|ünite|ενότητα|урок|тема) ?\d/iu;

/** How much a line sounds like a list's title. "Pub quiz" could also be a puzzle. */
export function titleScore(cell: string): number {
  const text = cell.slice(0, 120);
  return SURE_TITLE.test(text)
    ? 0.65
    : /\b(puzzles|quiz|words|spellings?|list)\b/i.test(text)
      ? 0.45
      : 0;
}

const DATE_WORDS =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|[ap]m|utc|gmt|week|round|day|episode|season|level|puzzle|no|id)\b|(?<=\d)(st|nd|rd|th)\b/gi;

/** Whether a cell holds words, and not a number, a date, a code such as `Q12` or `iv.`, or a tick. */
export function isWordy(cell: string): boolean {
  const text = cell.slice(0, 80).trim();
  if (
    /^(true|false|https?:\S+|[\da-f-]{32,}|\S*\w[\]{}^~]\w\S*|\(?([ivxlc]+|\p{Letter})[.)])$/iu.test(
      text,
    )
  ) {
    return false;
  }
  return /\d/.test(text)
    ? /\p{Letter}{2}/u.test(text.replace(DATE_WORDS, '').replace(/^[a-z]{1,3}[-_]?\d+$/i, ''))
    : /\p{Letter}/u.test(text);
}
