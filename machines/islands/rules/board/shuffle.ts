import type { Random } from '../../../kit';
import { isRed, takesToken } from './board';
import type { Tile } from './board';
import type { Hex } from './geometry';
import type { Terrain } from '../vocabulary';

/** Terrain hexes and number tokens, not yet laid out. Spare tokens stay in the bag. */
export interface Stack {
  readonly terrains: readonly Terrain[];
  readonly tokens: readonly number[];
}

const RANDOM_TRIES = 50;
const DESERT: Tile = { terrain: 'desert', number: null };

/** Takes hexes in order, passing over each that touches one already taken. */
function takeApart(hexes: readonly Hex[]): number[] {
  const taken = new Set<number>();
  for (const hex of hexes) {
    if (!hex.neighbours.some((neighbour) => taken.has(neighbour))) {
      taken.add(hex.id);
    }
  }
  return [...taken];
}

/**
 * Many hexes of which no two touch. The most possible is a hard problem, so this is the best of four
 * guesses: each colour of the grid's three-colouring first, and the loneliest hexes first.
 */
export function widestSpread(land: readonly Hex[]): number[] {
  const ids = new Set(land.map((hex) => hex.id));
  const ranks = [
    ...[0, 1, 2].map(
      (colour) =>
        ({ cell: [q, r] }: Hex) =>
          Number((q - r - colour) % 3 !== 0),
    ),
    (hex: Hex) => hex.neighbours.filter((neighbour) => ids.has(neighbour)).length,
  ];
  return ranks
    .map((rank) => takeApart(land.toSorted((one, other) => rank(one) - rank(other))))
    .reduce((best, spread) => (spread.length > best.length ? spread : best));
}

/** How many 6s and 8s must go on the board even if every spare token is one. */
export function fewestReds({ terrains, tokens }: Stack): number {
  const reds = tokens.filter(isRed).length;
  const spares = tokens.length - terrains.filter(takesToken).length;
  return Math.max(0, reds - Math.max(0, spares));
}

function placeReds(land: readonly Hex[], count: number, random: Random): number[] {
  for (let tries = 0; tries < RANDOM_TRIES; tries += 1) {
    const spread = takeApart(random.shuffle(land));
    if (spread.length >= count) {
      return spread.slice(0, count);
    }
  }
  return random.shuffle(widestSpread(land)).slice(0, count);
}

/**
 * A tile for each land hex, by id, with no 6 or 8 touching another. The red numbers are placed
 * first: shuffling everything until it happens to fit would never end on a large board.
 */
export function shuffleLand(
  land: readonly Hex[],
  stack: Stack,
  random: Random,
  mayBeRed = land,
): Map<number, Tile> {
  const fertile = random.shuffle(stack.terrains.filter(takesToken));
  const bag = random.shuffle(stack.tokens);
  const redHexes = placeReds(mayBeRed, bag.slice(0, fertile.length).filter(isRed).length, random);
  const numbers = [
    ...bag.filter(isRed).slice(0, redHexes.length),
    ...bag.filter((number) => !isRed(number)),
  ];
  const otherHexes = land.map((hex) => hex.id).filter((id) => !redHexes.includes(id));
  return new Map(
    [...redHexes, ...random.shuffle(otherHexes)].map((id, index): [number, Tile] => {
      const terrain = fertile[index];
      return [id, terrain ? { terrain, number: numbers[index] ?? null } : DESERT];
    }),
  );
}
