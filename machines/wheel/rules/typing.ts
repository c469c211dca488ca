/*
 * Lays what a player types on the board. A guess that cannot fit is never given, so it costs nothing.
 * Only what the board shows goes into this, and so a refusal can tell nobody anything.
 */
import type { Alphabet } from './alphabet';
import { afterArticle, asPhrase, withAnds } from './judging';
import { BLANK, letterOf } from './letters';
import type { Letter } from './letters';

export interface ShownBoard {
  readonly alphabet: Alphabet;
  /** The puzzle with `_` for each hidden letter. */
  readonly board: string;
  /** No blank hides one of these. */
  readonly called: readonly Letter[];
}

export type Misfit =
  | { readonly code: 'tooShort'; readonly missing: number }
  | { readonly code: 'tooLong' | 'otherNumber' }
  /** `word` is the typed word at fault. */
  | { readonly code: 'wordTooShort' | 'wordTooLong'; readonly word: string }
  | {
      readonly code: 'otherLetter';
      readonly word: string;
      readonly typed: string;
      readonly shown: string;
    }
  | { readonly code: 'calledLetter' | 'notALetter'; readonly word: string; readonly typed: string };

export interface LaidGuess {
  /** The board, with as much of the typing in its blanks as fits. */
  readonly filled: string;
  /** The place of the blank that is filled next, or -1. */
  readonly cursor: number;
  readonly misfit: Misfit | null;
  /** What is given as the answer: the phrase as it was typed, or the board that its letters complete. */
  readonly text: string;
}

/** The cells that typing goes into, as places in the board, word by word. */
type Cells = readonly (readonly number[])[];

interface Attempt extends LaidGuess {
  readonly lettersLaid: number;
}

function lay({ alphabet, board, called }: ShownBoard, phrase: string, words: Cells): Attempt {
  const filled = [...board];
  const places = words.flat();
  const starts = new Set(words.map(([first]) => first));
  let next = 0;
  const attempt = (misfit: Misfit | null): Attempt => ({
    filled: filled.join(''),
    cursor: places.slice(next).find((place) => board[place] === BLANK) ?? -1,
    misfit,
    text: phrase,
    lettersLaid: next,
  });
  const isAtBreak = (): boolean => {
    const place = places[next];
    return (
      place === undefined || starts.has(place) || /[^\p{Letter}_]/u.test(board.charAt(place - 1))
    );
  };

  const typedWords = phrase.split(' ');
  for (const [index, word] of typedWords.entries()) {
    const start = next;
    for (const typed of word.match(/[^\P{Letter}ºª]/gu) ?? []) {
      const [letter, place] = [letterOf(alphabet, typed), places[next]];
      if (letter === undefined) {
        return attempt({ code: 'notALetter', word, typed });
      }
      if (place === undefined) {
        return attempt({ code: 'tooLong' });
      }
      // Spaces may be left out altogether, but whoever types some means them.
      if (typedWords.length > 1 && next > start && starts.has(place) && !/[-/&]/.test(word)) {
        return attempt({ code: 'wordTooLong', word });
      }
      const shown = board.charAt(place);
      if (shown !== BLANK && letterOf(alphabet, shown) !== letter) {
        return attempt({ code: 'otherLetter', word, typed, shown });
      }
      if (shown === BLANK && called.includes(letter)) {
        return attempt({ code: 'calledLetter', word, typed: letter });
      }
      filled[place] = shown === BLANK ? typed : shown;
      next += 1;
    }
    if (index < typedWords.length - 1 && !isAtBreak()) {
      return attempt({ code: 'wordTooShort', word });
    }
  }
  return attempt(next < places.length ? { code: 'tooShort', missing: places.length - next } : null);
}

function wordsOf({ alphabet, board }: ShownBoard, from = 0): number[][] {
  const isCell = (place: number): boolean =>
    board[place] === BLANK || letterOf(alphabet, board.charAt(place)) !== undefined;
  return [...board.matchAll(/\S+/g)]
    .map(({ 0: word, index }) =>
      [...word].map((_, step) => index + step).filter((place) => place >= from && isCell(place)),
    )
    .filter((places) => places.length > 0);
}

/** Where the board goes on after what could be an article. */
function articleEnds({ alphabet, board, called }: ShownBoard): number[] {
  const start = /^["¿¡(]*/.exec(board)?.[0].length ?? 0;
  const couldBe = (character: string, shown: string): boolean =>
    shown === BLANK
      ? letterOf(alphabet, character) !== undefined && !called.includes(character)
      : shown === character;
  return alphabet.articles
    .filter((article) =>
      [...article].every((character, place) => couldBe(character, board.charAt(start + place))),
    )
    .map((article) => start + article.length);
}

/** A player may type the whole phrase, with or without its article, or only what is missing. */
export function layGuess(shown: ShownBoard, typed: string): LaidGuess {
  const { alphabet, board } = shown;
  const phrase = asPhrase(alphabet, typed);
  const words = wordsOf(shown);
  const isBlank = (place: number): boolean => board[place] === BLANK;
  const unfinished = words.filter((places) => places.some(isBlank));
  const completing = (attempt: Attempt): Attempt => ({ ...attempt, text: attempt.filled });

  const phrases = withAnds(alphabet, phrase, board);
  const whole = phrases.map((each) => lay(shown, each, words));
  // While the phrase gets past its first word as it stands, it is not taken to have a spare article.
  const mayHaveSpare = whole.every(({ lettersLaid }) => lettersLaid <= phrase.search(/[ ']/));
  const attempts = [
    ...whole,
    ...phrases
      .flatMap((each) => afterArticle(alphabet, each) ?? [])
      .map((each) => lay(shown, each, words))
      .filter(({ misfit }) => mayHaveSpare || misfit === null),
    ...phrases.flatMap((each) =>
      articleEnds(shown).map((end) => lay(shown, each, wordsOf(shown, end))),
    ),
  ].map((attempt) => ({ ...attempt, text: phrase }));
  const isSpelledOut = /^(\S )+\S$/.test(phrase);
  attempts.push(
    completing(lay(shown, phrase, unfinished)),
    completing(
      lay(
        shown,
        isSpelledOut ? phrase.replaceAll(' ', '') : phrase,
        unfinished.map((places) => places.filter(isBlank)),
      ),
    ),
  );

  // One that fits is best, then one that more typing could finish, and then the one that got furthest.
  const merit = ({ misfit, lettersLaid }: Attempt): number =>
    misfit === null && lettersLaid > 0
      ? Infinity
      : misfit?.code === 'tooShort'
        ? Number.MAX_VALUE
        : lettersLaid;
  const { filled, cursor, misfit, text } = attempts.reduce((best, each) =>
    merit(each) > merit(best) ? each : best,
  );
  // Digits show from the start, so they need not be typed. Those that are must be the board's.
  const digits = phrase.replace(/\D/g, '');
  const isOtherNumber = misfit === null && digits !== '' && digits !== board.replace(/\D/g, '');
  return { filled, cursor, misfit: isOtherNumber ? { code: 'otherNumber' } : misfit, text };
}
