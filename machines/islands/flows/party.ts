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

/** Who plays together, whatever the board. Each scenario takes its party from it. */
export interface Group {
  /** Also those that the last scenario had no room for. */
  readonly seats: readonly Seat[];
  /** How many play where the scenario leaves the choice. */
  readonly size: number;
  readonly house: Omit<HouseRules, 'targetScore'>;
  /** A score suits one board, so a changed one holds only for its scenario. */
  readonly target?: { readonly scenarioId: string; readonly points: number };
}

/** One person against bots. */
export const USUAL_GROUP: Group = { seats: [{ name: 'Red' }], size: 4, house: USUAL_RULES };

const nameKey = ({ name }: Seat): string => name.trim().toLowerCase();

/** A seat's colour, with a number after it if somebody else goes by that name. */
function usualName(seat: number, others: readonly Seat[]): string {
  const colour = capitalised(colourOf(seat));
  const taken = others.map(nameKey);
  let name = colour;
  for (let count = 2; taken.includes(nameKey({ name })); count += 1) {
    name = `${colour} ${count}`;
  }
  return name;
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

export function seatCounts({ players, minPlayers = players }: Scenario): number[] {
  return range(minPlayers, players);
}

/** Normal bots take the seats that the group does not fill. */
export function partyFor(scenario: Scenario, group: Group = USUAL_GROUP): Party {
  const { id, players, minPlayers = players, targetScore } = scenario;
  const count = Math.min(players, Math.max(minPlayers, group.size));
  return {
    seats: range(0, count - 1).map(
      (seat) => group.seats[seat] ?? { name: usualName(seat, group.seats), bot: 'normal' },
    ),
    house: {
      ...group.house,
      targetScore: group.target?.scenarioId === id ? group.target.points : targetScore,
    },
  };
}

/** The group, once this party has been set up from it. */
export function withParty(group: Group, scenario: Scenario, party: Party): Group {
  const { targetScore: points, ...house } = party.house;
  const count = party.seats.length;
  const otherTarget = group.target?.scenarioId === scenario.id ? undefined : group.target;
  const target =
    points === scenario.targetScore ? otherTarget : { scenarioId: scenario.id, points };
  return {
    seats: [...party.seats, ...group.seats.slice(count)],
    size: partyFor(scenario, group).seats.length === count ? group.size : count,
    house,
    ...(target && { target }),
  };
}

/** A name that is blank or taken gives way to the seat's colour. It can hide in a seat that is not in use. */
export function withTidyNames(group: Group): Group {
  const keys = group.seats.map(nameKey);
  const seats = group.seats.map((seat, index) => {
    const isUsable = nameKey(seat) !== '' && keys.indexOf(nameKey(seat)) === index;
    return {
      ...seat,
      name: isUsable ? seat.name.trim() : usualName(index, group.seats.toSpliced(index, 1)),
    };
  });
  return { ...group, seats };
}

export function whyNotSeats(seats: readonly Seat[]): string | undefined {
  const names = seats.map(nameKey);
  if (names.includes('')) {
    return `Seat ${names.indexOf('') + 1} needs a name.`;
  }
  return new Set(names).size < names.length ? 'Two seats have the same name.' : undefined;
}
