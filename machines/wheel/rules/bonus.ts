import type { Letter } from './letters';
import { countOf, logEvent } from './round';
import type { Bonus } from './round';

export function chooseCategory(bonus: Bonus, place: number): Bonus {
  const puzzle = bonus.choices[place] ?? bonus.puzzle;
  return logEvent(
    { ...bonus, puzzle, isChosen: true },
    { type: 'categoryPicked', category: puzzle.category, place },
  );
}

export function giveLetters(bonus: Bonus): Bonus {
  return logEvent({ ...bonus, called: [...bonus.alphabet.given] }, { type: 'lettersGiven' });
}

export function pickLetter(bonus: Bonus, letter: Letter): Bonus {
  return logEvent({ ...bonus, picks: [...bonus.picks, letter] }, { type: 'called', letter });
}

export function showPicks(bonus: Bonus): Bonus {
  const count = bonus.picks.reduce((sum, letter) => sum + countOf(bonus, letter), 0);
  return logEvent(
    { ...bonus, called: [...bonus.called, ...bonus.picks] },
    { type: 'picksShown', count },
  );
}

export function loseBonus(bonus: Bonus): Bonus {
  const outcome = { kind: bonus.kind, winner: null, banked: 0 };
  return logEvent(
    { ...bonus, outcome },
    { type: 'bonusLost', answer: bonus.puzzle.answer, prize: bonus.prize },
  );
}
