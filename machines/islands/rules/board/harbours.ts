import { belongsTo, isLand, isSea } from './board';
import type { Board, Harbour } from './board';
import { byId, geometryOf } from './geometry';
import type { Colour, Resource } from '../vocabulary';

/** How many cards of each kind the bank asks for one of another. */
export type Rates = Record<Resource, number>;

export const BANK_RATE = 4;

/** Whether a harbour is known to lie between land and sea. Off the grid counts as sea. */
function isOpen(board: Board, harbour: Harbour): boolean {
  return byId(geometryOf(board.grid).edges, harbour.edge).hexes.every((hex) =>
    hex === harbour.hex ? isLand(board, hex) : isSea(board, hex),
  );
}

export function openHarbours(board: Board): Harbour[] {
  return board.harbours.filter((harbour) => isOpen(board, harbour));
}

export function tradeRates(board: Board, colour: Colour): Rates {
  const { edges } = geometryOf(board.grid);
  const held = board.harbours
    .filter(
      (harbour) =>
        byId(edges, harbour.edge).corners.some((corner) =>
          belongsTo(board.buildings[corner], colour),
        ) && isOpen(board, harbour),
    )
    .map(({ type }) => type);
  const usual = held.includes('3:1') ? 3 : BANK_RATE;
  const rateOf = (resource: Resource): number => (held.includes(resource) ? 2 : usual);
  return {
    wood: rateOf('wood'),
    brick: rateOf('brick'),
    sheep: rateOf('sheep'),
    wheat: rateOf('wheat'),
    ore: rateOf('ore'),
  };
}
