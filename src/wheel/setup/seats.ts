import { BOT_NAMES } from '../../../machines/wheel';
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
