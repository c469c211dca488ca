import type { Letter } from './letters';

/** What a round's story is made of. The hosts' lines, the sounds and the announcements follow it. */
export type Deed =
  | { readonly type: 'opened'; readonly category: string }
  | { readonly type: 'spun' | 'buying' | 'solving' | 'passed' | 'lostTurn' }
  | { readonly type: 'landed'; readonly value: number }
  | { readonly type: 'bankrupt'; readonly lost: number }
  | { readonly type: 'called' | 'missed'; readonly letter: Letter }
  | { readonly type: 'hit'; readonly letter: Letter; readonly count: number; readonly won: number }
  | { readonly type: 'guessedWrong'; readonly guess: string }
  | { readonly type: 'turnPassed' | 'noVowelsLeft' | 'onlyVowelsLeft' }
  | { readonly type: 'solved'; readonly answer: string; readonly banked: number }
  | { readonly type: 'unsolved'; readonly answer: string }
  | { readonly type: 'tossUpOpened'; readonly category: string; readonly prize: number }
  | {
      readonly type: 'tieBreakOpened' | 'finalSpinOpened' | 'categoryPicked';
      readonly category: string;
    }
  | { readonly type: 'cellTurned' | 'buzzed' | 'spinAgain' }
  | { readonly type: 'valueFixed'; readonly value: number }
  | { readonly type: 'bonusOpened' | 'lettersGiven' | 'guessingBegan' | 'timeUp' }
  | { readonly type: 'picksShown'; readonly count: number }
  | { readonly type: 'bonusLost'; readonly answer: string; readonly prize: number };

/** A deed, and the seat whose turn it was. */
export type Happening = Deed & { readonly seat: number };
