import { isLand, isSea } from './board';
import type { Board, Harbour } from './board';
import { byId, geometryOf } from './geometry';
import { ownedBy } from './owned';
import type { Colour, HarbourType, Resource } from '../vocabulary';

/** How many cards of each kind the bank asks for one of another. */
export type Rates = Record<Resource, number>;

export const BANK_RATE = 4;
const ANY_KIND_RATE = 3;
export const BEST_RATE = 2;

/** Whether a harbour is known to lie between land and sea. Off the grid counts as sea. */
function isOpen(board: Board, harbour: Harbour): boolean {
  return byId(geometryOf(board.grid).edges, harbour.edge).hexes.every((hex) =>
    hex === harbour.hex ? isLand(board, hex) : isSea(board, hex),
  );
}

export function openHarbours(board: Board): Harbour[] {
  return board.harbours.filter((harbour) => isOpen(board, harbour));
}

const laid = new WeakMap<Board['harbours'], { grid: string; byCorner: readonly Harbour[][] }>();

/** Harbours seldom change, so the corners that they serve are found once. */
function harboursByCorner({ grid, harbours }: Board): readonly Harbour[][] {
  const known = laid.get(harbours);
  if (known && known.grid === grid) {
    return known.byCorner;
  }
  const byCorner = geometryOf(grid).corners.map(({ edges }) =>
    harbours.filter(({ edge }) => edges.includes(edge)),
  );
  laid.set(harbours, { grid, byCorner });
  return byCorner;
}

export function tradeRates(board: Board, colour: Colour): Rates {
  const byCorner = harboursByCorner(board);
  const held: HarbourType[] = [];
  for (const corner of ownedBy(board.buildings, colour).places) {
    for (const harbour of byId(byCorner, corner)) {
      if (isOpen(board, harbour)) {
        held.push(harbour.type);
      }
    }
  }
  const usual = held.some((type) => type === '3:1') ? ANY_KIND_RATE : BANK_RATE;
  const rates = { wood: usual, brick: usual, sheep: usual, wheat: usual, ore: usual };
  for (const type of held) {
    if (type !== '3:1') {
      rates[type] = BEST_RATE;
    }
  }
  return rates;
}
