import { sizeOf } from './board';
import type { Board } from './board';
import { byId, geometryOf } from './geometry';
import type { Colour, Resource } from '../vocabulary';

/** Cards that a colour is owed. Gold stands for cards of its choice. */
export interface Claim {
  readonly colour: Colour;
  readonly good: Resource | 'gold';
  count: number;
}

export interface Production {
  /** The hexes that produce, whether or not anyone has built there. */
  readonly hexes: readonly number[];
  /** The hex that would have produced, but for the robber. */
  readonly blocked: number | null;
  readonly claims: readonly Readonly<Claim>[];
}

const numbered = new WeakMap<Board['tiles'], number[][]>();

/** The tiles change only when fog lifts, so they are sorted by their numbers once. */
function hexesNumbered(tiles: Board['tiles'], total: number): readonly number[] {
  let byNumber = numbered.get(tiles);
  if (!byNumber) {
    byNumber = [];
    for (const [hex, tile] of tiles.entries()) {
      (byNumber[tile?.number ?? 0] ??= []).push(hex);
    }
    numbered.set(tiles, byNumber);
  }
  return byNumber[total] ?? [];
}

/** What a roll is worth to each colour, before any shortage in the bank. */
export function productionOf(board: Board, total: number): Production {
  const hexes: number[] = [];
  const claims: Claim[] = [];
  let blocked: number | null = null;

  function addClaim(colour: Colour, good: Claim['good'], count: number): void {
    const claim = claims.find((other) => other.colour === colour && other.good === good);
    if (claim) {
      claim.count += count;
    } else {
      claims.push({ colour, good, count });
    }
  }

  for (const id of hexesNumbered(board.tiles, total)) {
    const tile = board.tiles[id];
    if (!tile || tile.terrain === 'sea' || tile.terrain === 'desert') {
      continue;
    }
    if (id === board.robber) {
      blocked = id;
      continue;
    }
    hexes.push(id);
    for (const corner of byId(geometryOf(board.grid).hexes, id).corners) {
      const building = board.buildings[corner];
      if (building) {
        addClaim(building.colour, tile.terrain, sizeOf(building));
      }
    }
  }
  return { hexes, blocked, claims };
}
