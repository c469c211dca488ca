import type { TrialReport } from '../../../../machines/islands';
import { counted, listText } from '../../../../machines/kit';

/** With fewer wins than this to each seat, even a seat that never wins would not stand out. */
const FEWEST_GAMES_A_SEAT = 5;

function seatsText(seats: readonly number[]): string {
  return `${seats.length === 1 ? 'Seat' : 'Seats'} ${listText(seats.map((seat) => `${seat + 1}`))}`;
}

export function fairnessText({ finished, wins, luck, favoured, hindered }: TrialReport): string {
  if (finished === 0) {
    return 'No game was won.';
  }
  const games = counted(finished, 'game');
  const chance = `In ${games}, luck alone gives a seat ${luck[0]} to ${luck[1]} wins.`;
  const verdicts = [
    ...(favoured.length > 0 ? [`${seatsText(favoured)} won more than luck explains.`] : []),
    ...(hindered.length > 0 ? [`${seatsText(hindered)} won less than luck explains.`] : []),
  ];
  if (verdicts.length > 0) {
    return `${verdicts.join(' ')} ${chance}`;
  }
  return finished < FEWEST_GAMES_A_SEAT * wins.length
    ? `It is too soon to say. ${chance}`
    : `No seat stands out. ${chance} A smaller edge takes more games to show.`;
}

export function lengthText({ finished, unfinished, rounds }: TrialReport): string {
  const [least, usual, most] = rounds;
  return [
    finished > 0 && `A game takes about ${usual} rounds (${least} to ${most}).`,
    unfinished > 0 &&
      `${counted(unfinished, 'game')} found no winner, so the target may be too high for this land.`,
  ]
    .filter(Boolean)
    .join(' ');
}
