import type { Seat } from '../../../machines/wheel';

export const COLOURS = [
  { name: 'Gold', value: '#ffd166' },
  { name: 'Teal', value: '#6fe0cb' },
  { name: 'Coral', value: '#ff9e85' },
  { name: 'Violet', value: '#c7b0ff' },
  { name: 'Blue', value: '#8ecbff' },
  { name: 'Pink', value: '#ffa6d5' },
  { name: 'Green', value: '#b5e86b' },
  { name: 'Silver', value: '#e3e7f2' },
];

/** The studio sets these for the seats of its show. */
export function seatColours(seats: readonly Seat[]): Record<string, string | undefined> {
  return Object.fromEntries(
    seats.map(({ colour }, seat) => [`--seat-${seat}`, COLOURS[colour ?? seat]?.value]),
  );
}

export const seatColour = (seat: number): string => `var(--seat-${seat}, ${COLOURS[seat]?.value})`;
