import type { Random } from '../../kit';
import { isRed, TOKENS } from '../rules/board/board';
import { byId, geometryOf } from '../rules/board/geometry';
import { changed } from './drawing';
import type { Drawing, LandTile } from './drawing';
import { wantsNumber } from './ground';
import { fitted, leastBy, TOKEN_MIX } from './mixes';
import type { Token } from './mixes';

const SWAPS_A_HEX = 120;
/** Of the 36 ways to roll, no corner should be paid by more. */
const MOST_WAYS_AT_A_CORNER = 11;
const FAULTS = { redsTouch: 1000, twinsTouch: 30, richCorner: 20, richGold: 20 };

const waysToRoll = (token: Token): number => 6 - Math.abs(7 - token);
const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, more) => sum + more, 0);

/** Gives a measure of how unfair a token for each of these tiles would be. */
function judgeFor(grid: string, tiles: readonly LandTile[]): (tokens: readonly Token[]) => number {
  const { hexAt, edges, corners } = geometryOf(grid);
  const places = new Map(tiles.map(({ hex }, place) => [hexAt(hex)?.id, place]));
  const placesAround = ({ hexes }: { hexes: readonly number[] }): number[] =>
    hexes.flatMap((hex) => places.get(hex) ?? []);
  const pairs = edges.map(placesAround).filter(({ length }) => length === 2);
  const trios = corners.map(placesAround).filter(({ length }) => length === 3);
  const kinds = [...new Set(tiles.map(({ terrain }) => terrain))].map((terrain) => ({
    terrain,
    group: tiles.flatMap((tile, place) => (tile.terrain === terrain ? [place] : [])),
  }));

  return (tokens) => {
    const ways = tokens.map(waysToRoll);
    const waysOf = (group: number[]): number => sumOf(group.map((place) => byId(ways, place)));
    const mean = sumOf(ways) / ways.length;
    let faults = 0;
    for (const pair of pairs) {
      const [one, other] = [byId(tokens, byId(pair, 0)), byId(tokens, byId(pair, 1))];
      faults += isRed(one) && isRed(other) ? FAULTS.redsTouch : 0;
      faults += one === other ? FAULTS.twinsTouch : 0;
    }
    for (const trio of trios) {
      faults += FAULTS.richCorner * Math.max(0, waysOf(trio) - MOST_WAYS_AT_A_CORNER);
    }
    for (const { terrain, group } of kinds) {
      const reds = group.filter((place) => isRed(byId(tokens, place))).length;
      faults += (waysOf(group) - mean * group.length) ** 2;
      faults += terrain === 'gold' ? FAULTS.richGold * reds : 0;
    }
    return faults;
  };
}

/**
 * Gives a number to each hex that lacks one, so that the map comes near the usual mix. The new tokens
 * are then swapped for as long as that keeps red numbers and twins apart, spoils no corner, and evens
 * out the resources.
 */
export function fillNumbers(drawing: Drawing, random: Random): Drawing {
  const { grid, land } = drawing.scenario;
  const wanting = land.filter((tile) => wantsNumber(drawing, tile));
  const tiles = wanting.filter(({ number }) => number === undefined);
  const placed = wanting.flatMap(({ number }) => number ?? []);
  const judge = judgeFor(grid, [...wanting.filter((tile) => !tiles.includes(tile)), ...tiles]);
  const unfairness = (added: readonly Token[]): number => judge([...placed, ...added]);
  let tokens = random.shuffle(fitted(placed, wanting.length, TOKEN_MIX).slice(placed.length));
  let least = unfairness(tokens);
  for (let swaps = 0; swaps < SWAPS_A_HEX * tiles.length; swaps += 1) {
    const [one, other] = [random.int(0, tiles.length - 1), random.int(0, tiles.length - 1)];
    const swapped = tokens.with(one, byId(tokens, other)).with(other, byId(tokens, one));
    const faults = unfairness(swapped);
    if (faults <= least) {
      [tokens, least] = [swapped, faults];
    }
  }
  // A few hexes have too few tokens to swap, and a red one may have to give way to a plain one.
  for (const place of tokens.keys()) {
    if (unfairness(tokens) >= FAULTS.redsTouch && isRed(byId(tokens, place))) {
      tokens = leastBy(
        TOKENS.map((token) => tokens.with(place, token)),
        unfairness,
      );
    }
  }
  return changed(drawing, {
    land: land.map((tile) =>
      tiles.includes(tile) ? { ...tile, number: byId(tokens, tiles.indexOf(tile)) } : tile,
    ),
  });
}

/** Gives every hex that takes a number a new one. */
export function dealNumbers(drawing: Drawing, random: Random): Drawing {
  const land = drawing.scenario.land.map(({ hex, terrain }) => ({ hex, terrain }));
  return fillNumbers(changed(drawing, { land }), random);
}
