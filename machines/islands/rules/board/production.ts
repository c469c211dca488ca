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

  for (const { id, corners } of geometryOf(board.grid).hexes) {
    const tile = byId(board.tiles, id);
    if (tile?.number !== total || tile.terrain === 'sea' || tile.terrain === 'desert') {
      continue;
    }
    if (id === board.robber) {
      blocked = id;
      continue;
    }
    hexes.push(id);
    for (const corner of corners) {
      const building = board.buildings[corner];
      if (building) {
        addClaim(building.colour, tile.terrain, sizeOf(building));
      }
    }
  }
  return { hexes, blocked, claims };
}
