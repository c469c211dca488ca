import type { Outcome } from './round';
import type { Show } from './show';

export interface Standing {
  readonly seat: number;
  readonly total: number;
  /** From 1. Equal totals share a place, unless a tie-break parted them. */
  readonly place: number;
}

function sumUp(show: Show, outcomes: readonly Outcome[]): number[] {
  return show.setup.seats.map((_, seat) =>
    outcomes.reduce((sum, { winner, banked }) => sum + (winner === seat ? banked : 0), 0),
  );
}

export function totalsOf(show: Show): number[] {
  return sumUp(show, show.outcomes);
}

/** Best first. The bonus round adds to a total and changes no place, so a shared win stays shared. */
export function standingsOf(show: Show): Standing[] {
  const beforeBonus = sumUp(
    show,
    show.outcomes.filter(({ kind }) => kind !== 'bonus'),
  );
  const merits = beforeBonus.map((total, seat) => total + (seat === show.tieBreakWinner ? 1 : 0));
  const totals = totalsOf(show);
  return merits
    .map((merit, seat) => ({
      seat,
      total: totals[seat] ?? 0,
      place: 1 + merits.filter((other) => other > merit).length,
    }))
    .sort((one, other) => one.place - other.place);
}

/** In the order of their seats. */
export function leadersOf(show: Show): number[] {
  return standingsOf(show).flatMap(({ seat, place }) => (place === 1 ? seat : []));
}
