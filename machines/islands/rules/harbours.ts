import { isLand, isSea } from './board';
import type { Board, Harbour } from './board';
import { byId, geometryOf } from './geometry';
import { RESOURCES } from './vocabulary';
import type { Colour, Resource } from './vocabulary';

/** How many cards of each kind the bank asks for one of another. */
export type Rates = Record<Resource, number>;

export const BANK_RATE = 4;

/** The harbours that are known to lie between land and sea. Off the grid counts as sea. */
export function openHarbours(board: Board): Harbour[] {
  const { edges } = geometryOf(board.grid);
  return board.harbours.filter((harbour) =>
    byId(edges, harbour.edge).hexes.every((hex) =>
      hex === harbour.hex ? isLand(board, hex) : isSea(board, hex),
    ),
  );
}

export function tradeRates(board: Board, colour: Colour): Rates {
  const { edges } = geometryOf(board.grid);
  const held = openHarbours(board)
    .filter(({ edge }) =>
      byId(edges, edge).corners.some((corner) => board.buildings[corner]?.colour === colour),
    )
    .map(({ type }) => type);
  const usual = held.includes('3:1') ? 3 : BANK_RATE;
  const rates = { wood: usual, brick: usual, sheep: usual, wheat: usual, ore: usual };
  for (const resource of RESOURCES) {
    if (held.includes(resource)) {
      rates[resource] = 2;
    }
  }
  return rates;
}
