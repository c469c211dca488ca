import { ENGLISH } from '../languages/alphabets';
import type { Alphabet } from '../rules/alphabet';
import { chanceOfHunch } from '../rules/hunch';
import { BLANK } from '../rules/letters';
import type { Letter } from '../rules/letters';
import { candidatesFor } from './words/candidates';
import { weigh } from './words/lattice';
import type { Node } from './words/lattice';
import type { WordModel } from './words/model';
import { patternsOf } from './words/patterns';

export interface Clues {
  /** The puzzle with `_` for each hidden letter. */
  readonly board: string;
  /** No blank hides one of these. A letter that shows and was not called may be hidden too. */
  readonly called: readonly Letter[];
  readonly category: string;
}

export interface Guess<Text = string> {
  readonly text: Text;
  /** The chance that it is the answer. */
  readonly confidence: number;
}

/** Where the text of a guess may be null, that is a hunch. */
export interface Reading<Text = string | null> {
  /** Every letter, with the chance that a blank hides it, likeliest first. */
  readonly letters: readonly { readonly letter: Letter; readonly chance: number }[];
  /** Likeliest first. With a word model there is always one. */
  readonly guesses: readonly Guess<Text>[];
}

/** Scales and shifts the lattice's log-odds to match how often it is right. */
const CALIBRATION = { slope: 0.9, shift: 0.35 };

function calibrated(chance: number): number {
  const odds = chance / Math.max(1 - chance, 1e-6);
  return 1 - 1 / (1 + odds ** CALIBRATION.slope * Math.exp(CALIBRATION.shift));
}

/** What letter frequency alone says. It knows no word, and so offers no guess. */
export function byFrequency(alphabet: Alphabet): Reading {
  const letters = [...alphabet.byFrequency].map((letter, rank) => ({
    letter,
    chance: 0.9 ** (1 + rank),
  }));
  return { letters, guesses: [] };
}

export function readByHunch(alphabet: Alphabet, board: string): Reading {
  return { ...byFrequency(alphabet), guesses: [{ text: null, confidence: chanceOfHunch(board) }] };
}

function letterChances(columns: readonly Node[][]): Reading['letters'] {
  const letters = [...ENGLISH.byFrequency].map((letter) => {
    // Words count as independent here, which is near enough to rank letters.
    let absent = 1;
    for (const column of columns) {
      let present = 0;
      for (const { candidate, chance } of column) {
        present += candidate.hidden.includes(letter) ? chance : 0;
      }
      absent *= Math.max(0, 1 - present);
    }
    return { letter, chance: 1 - absent };
  });
  return letters.sort((one, other) => other.chance - one.chance);
}

/** What a reader who knows the model's `vocabulary` commonest words makes of the board. */
export function readBoard(clues: Clues, model: WordModel, vocabulary = Infinity): Reading<string> {
  const { board, called, category } = clues;
  const search = { ...patternsOf(board, called), model, category, vocabulary };
  const { columns, fillings } = weigh(model, candidatesFor(search));
  const guesses = fillings.map(({ hidden, chance }) => {
    const letters = [...hidden];
    const text = board.replaceAll(BLANK, () => letters.shift() ?? BLANK);
    return { text, confidence: board.includes(BLANK) ? calibrated(chance) : 1 };
  });
  return { letters: letterChances(columns), guesses };
}
