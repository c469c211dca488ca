import type { Letter } from './letters';
import { countOf, tell } from './round';
import type { Bonus } from './round';

export const GIVEN_LETTERS: readonly Letter[] = ['R', 'S', 'T', 'L', 'N', 'E'];
export const CONSONANTS_PICKED = 3;

export function chooseCategory(bonus: Bonus, place: number): Bonus {
  const puzzle = bonus.choices[place] ?? bonus.puzzle;
  return tell(
    { ...bonus, puzzle, isChosen: true },
    { type: 'categoryPicked', category: puzzle.category },
  );
}

export function giveLetters(bonus: Bonus): Bonus {
  return tell({ ...bonus, called: GIVEN_LETTERS }, { type: 'lettersGiven' });
}

export function pickLetter(bonus: Bonus, letter: Letter): Bonus {
  return tell({ ...bonus, picks: [...bonus.picks, letter] }, { type: 'called', letter });
}

export function showPicks(bonus: Bonus): Bonus {
  const count = bonus.picks.reduce((sum, letter) => sum + countOf(bonus, letter), 0);
  return tell(
    { ...bonus, called: [...bonus.called, ...bonus.picks] },
    { type: 'picksShown', count },
  );
}

export function loseBonus(bonus: Bonus): Bonus {
  const outcome = { kind: bonus.kind, winner: null, banked: 0 };
  return tell(
    { ...bonus, outcome },
    { type: 'bonusLost', answer: bonus.puzzle.answer, prize: bonus.prize },
  );
}
