import { capitalised } from '../../kit';
import { colourOf, USUAL_RULES } from '../rules/position';
import type { HouseRules } from '../rules/position';
import type { Scenario } from '../content/scenario';
import type { Seat } from '../rules/play';

/** Who plays a whole game, and by what rules. */
export interface Party {
  readonly seats: readonly Seat[];
  readonly house: HouseRules;
}

const usualName = (seat: number): string => capitalised(colourOf(seat));

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

export function seatCounts({ players, minPlayers = players }: Scenario): number[] {
  return range(minPlayers, players);
}

/** Normal bots take the seats that are added. */
export function resized(seats: readonly Seat[], count: number): Seat[] {
  return range(0, count - 1).map((seat) => seats[seat] ?? { name: usualName(seat), bot: 'normal' });
}

/** One person against bots, unless a party comes over from another scenario. */
export function partyFor(scenario: Scenario, before?: Party): Party {
  return {
    seats: resized(before?.seats ?? [{ name: usualName(0) }], scenario.players),
    house: {
      ...USUAL_RULES,
      ...before?.house,
      targetScore: scenario.targetScore,
    },
  };
}

export function whyNotSeats(seats: readonly Seat[]): string | undefined {
  const names = seats.map(({ name }) => name.trim().toLowerCase());
  if (names.includes('')) {
    return `Seat ${names.indexOf('') + 1} needs a name.`;
  }
  return new Set(names).size < names.length ? 'Two seats have the same name.' : undefined;
}
