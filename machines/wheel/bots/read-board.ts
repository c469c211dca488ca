import { BLANK, letterOf } from '../rules/letters';
import type { Letter } from '../rules/letters';

/** What a bot makes of a masked board. */
export interface Reading {
  /** The board with each word's likeliest candidate. A word without one keeps its blanks. */
  readonly guess: string;
  /** How likely the guess is to be right, from 0 to 1. */
  readonly confidence: number;
  /** For each letter, the number of words that are expected to hide it. */
  readonly promise: ReadonlyMap<Letter, number>;
}

/** The weight of "a word that I do not know", for each blank: more blanks, more such words. */
const DOUBT_PER_BLANK = 0.0002;

/** Zipf's law, with its head flattened: puzzles favour THE and OF less than prose does. */
const weightAt = (rank: number): number => 1 / (rank + 40);

function fits(word: string, pattern: string, called: ReadonlySet<string>): boolean {
  return (
    word.length === pattern.length &&
    [...pattern].every((cell, index) => {
      const character = word.charAt(index);
      return cell === BLANK ? character !== "'" && !called.has(character) : cell === character;
    })
  );
}

/** Matches each word against `vocabulary`, which is in capitals with the commonest word first. */
export function readBoard(
  board: string,
  called: readonly Letter[],
  vocabulary: readonly string[],
): Reading {
  const spent = new Set(called);
  const promise = new Map<Letter, number>();
  let confidence = 1;

  function readWord(pattern: string): string {
    const blanks = pattern.split(BLANK).length - 1;
    if (blanks === 0) {
      return pattern;
    }
    const candidates = vocabulary.flatMap((word, rank) =>
      fits(word, pattern, spent) ? { word, weight: weightAt(rank) } : [],
    );
    const total = candidates.reduce((sum, { weight }) => sum + weight, DOUBT_PER_BLANK * blanks);
    for (const { word, weight } of candidates) {
      for (const letter of new Set([...word].flatMap((character) => letterOf(character) ?? []))) {
        promise.set(letter, (promise.get(letter) ?? 0) + weight / total);
      }
    }
    confidence *= (candidates[0]?.weight ?? 0) / total;
    return candidates[0]?.word ?? pattern;
  }

  const plainBoard = [...board].map((cell) => letterOf(cell) ?? cell).join('');
  const guess = plainBoard.replace(/[A-Z_]+(?:'[A-Z_]+)?/g, readWord);
  return { guess, confidence, promise };
}
