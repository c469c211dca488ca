import { countBlanks, ENGLISH, hintFor, isVowel, letterOf, maskAnswer } from '../../machines/wheel';
import type { Letter, Puzzle, WordModel } from '../../machines/wheel';

const CALLS = 8;
const SHOWN_SHARES = [0.6, 0.7, 0.8];
const CALLING_ORDER = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];

export interface Attempt {
  readonly isRight: boolean;
  readonly confidence: number;
}

export interface SolverTrial {
  /** For each of its first consonant calls, whether the puzzle held it. */
  readonly hits: boolean[];
  /** One guess at each puzzle, for each share of the letters shown. */
  readonly solves: Attempt[][];
  readonly milliseconds: { readonly blank: number[]; readonly all: number[] };
}

/** Asks the code of `statecade hint` about each puzzle. */
export function trySolver(puzzles: readonly Puzzle[], model: WordModel): SolverTrial {
  const milliseconds: SolverTrial['milliseconds'] = { blank: [], all: [] };

  function ask({ answer, category }: Puzzle, called: Letter[]): ReturnType<typeof hintFor> {
    // Processor time, so that other work on the machine does not count.
    const start = process.cpuUsage();
    const hint = hintFor({ board: maskAnswer(ENGLISH, answer, called), called, category }, model);
    const { user, system } = process.cpuUsage(start);
    const time = (user + system) / 1000;
    milliseconds.all.push(time);
    if (called.length === 0) {
      milliseconds.blank.push(time);
    }
    return hint;
  }

  function callConsonants(puzzle: Puzzle): boolean[] {
    const held = [...puzzle.answer].flatMap((character) => letterOf(ENGLISH, character) ?? []);
    const called: Letter[] = [];
    while (
      called.length < CALLS &&
      held.some((one) => !isVowel(ENGLISH, one) && !called.includes(one))
    ) {
      const { consonant } = ask(puzzle, called);
      if (consonant === null) {
        throw new Error(`No consonant was offered for ${puzzle.answer}.`);
      }
      called.push(consonant);
    }
    return called.map((letter) => held.includes(letter));
  }

  function guessAt(puzzle: Puzzle, share: number): Attempt {
    const hidden = (count: number): number =>
      countBlanks(maskAnswer(ENGLISH, puzzle.answer, CALLING_ORDER.slice(0, count)));
    let count = 0;
    while (hidden(0) - hidden(count) < share * hidden(0)) {
      count += 1;
    }
    const { guess, confidence } = ask(puzzle, CALLING_ORDER.slice(0, count));
    return { isRight: guess === puzzle.answer, confidence };
  }

  return {
    hits: puzzles.flatMap(callConsonants),
    solves: SHOWN_SHARES.map((share) => puzzles.map((puzzle) => guessAt(puzzle, share))),
    milliseconds,
  };
}
