import { BOT_NAMES, MAX_SEATS } from '../../../machines/wheel';
import type { Difficulty, Personality, Seat } from '../../../machines/wheel';

export const MAX_NAME_LENGTH = 20;

export type Role = 'person' | Personality;

export const roleOf = (seat: Seat): Role => seat.bot?.personality ?? 'person';

export function seatFor(name: string, role: Role, difficulty: Difficulty): Seat {
  return role === 'person' ? { name } : { name, bot: { personality: role, difficulty } };
}

export function freeBotName(seats: readonly Seat[]): string {
  return BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? 'Bot';
}

/** Names a blank seat and numbers a repeated name, so that the hosts can tell everyone apart. */
export function withDistinctNames(seats: readonly Seat[]): Seat[] {
  const taken = new Set<string>();
  return seats.map((seat, index) => {
    const wanted = seat.name.trim() || `Player ${index + 1}`;
    let name = wanted;
    for (let count = 2; taken.has(name); count += 1) {
      name = `${wanted} ${count}`;
    }
    taken.add(name);
    return { ...seat, name };
  });
}

export const withColour = (seat: Seat, colour: number | undefined): Seat =>
  colour === undefined ? seat : { ...seat, colour };

const coloursOf = (seats: readonly Seat[]): number[] =>
  seats.map(({ colour }, place) => colour ?? place);

/** A seat names its colour only if that is not its place's own. */
function inColours(seats: readonly Seat[], colours: readonly number[]): Seat[] {
  return seats.map(({ name, bot }, place) =>
    withColour(
      bot ? { name, bot } : { name },
      colours[place] === place ? undefined : colours[place],
    ),
  );
}

/** A seat that has the colour already takes the other's in exchange. */
export function recoloured(seats: readonly Seat[], place: number, colour: number): Seat[] {
  const colours = coloursOf(seats);
  return inColours(
    seats,
    colours.map((each) => (each === colour ? (colours[place] ?? each) : each)).with(place, colour),
  );
}

export function withSeatAdded(seats: readonly Seat[], seat: Seat): Seat[] {
  const colours = coloursOf(seats);
  const free = [...Array(MAX_SEATS).keys()].find((colour) => !colours.includes(colour));
  return inColours([...seats, seat], [...colours, free ?? 0]);
}

/** Until a colour is chosen, the colours stay with the places. After that, they stay with the seats. */
export function withSeatRemoved(seats: readonly Seat[], place: number): Seat[] {
  const others = seats.toSpliced(place, 1);
  return seats.some(({ colour }) => colour !== undefined)
    ? inColours(others, coloursOf(seats).toSpliced(place, 1))
    : others;
}
