import type { Outcome } from './round';
import type { WheelSetup } from './setup';

/** What a show has decided so far. */
export interface Results {
  readonly setup: WheelSetup;
  /** One for each finished puzzle. */
  readonly outcomes: readonly Outcome[];
  readonly tieBreakWinner: number | null;
  /** By seat, what the host has added or taken away. */
  readonly adjustments: readonly number[];
}

export interface Standing {
  readonly seat: number;
  readonly total: number;
  /** From 1. Equal totals share a place, unless a tie-break parted them. */
  readonly place: number;
}

function sumUp(show: Results, outcomes: readonly Outcome[]): number[] {
  return show.setup.seats.map((_, seat) =>
    outcomes.reduce(
      (sum, { winner, banked }) => sum + (winner === seat ? banked : 0),
      show.adjustments[seat] ?? 0,
    ),
  );
}

export function totalsOf(show: Results): number[] {
  return sumUp(show, show.outcomes);
}

/** Best first. The bonus round adds to a total and changes no place, so a shared win stays shared. */
export function standingsOf(show: Results): Standing[] {
  const beforeBonus = sumUp(
    show,
    show.outcomes.filter(({ kind }) => kind !== 'bonus'),
  );
  // Totals are whole numbers, so a tie-break parts equal ones and no others.
  const merits = beforeBonus.map((total, seat) => total + (seat === show.tieBreakWinner ? 0.5 : 0));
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
export function leadersOf(show: Results): number[] {
  return standingsOf(show).flatMap(({ seat, place }) => (place === 1 ? seat : []));
}
