/* What a colour's buildings earn, and how quickly that turns into things. */
import { sizeOf } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import type { Cards } from '../rules/cards';
import { byId, geometryOf } from '../rules/board/geometry';
import type { Rates } from '../rules/board/harbours';
import { seatOf } from '../rules/position';
import { COLOURS, RESOURCES } from '../rules/vocabulary';
import type { Colour, Resource } from '../rules/vocabulary';
import { pipsOfNumber } from './prospects';

/** Cards for every 36 rolls. */
export type Income = Record<Resource | 'gold', number>;

export interface Earnings {
  readonly income: Income;
  /** The pips of every seat, whatever their kind. */
  readonly pipsBySeat: readonly number[];
}

/** The robber will move on, so a hex under it still counts for `blockedShare` of its pips. */
export function earningsOf(board: Board, colour: Colour, blockedShare: number): Earnings {
  const { corners } = geometryOf(board.grid);
  const income = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0, gold: 0 };
  const pipsBySeat = COLOURS.map(() => 0);
  for (let corner = 0; corner < corners.length; corner += 1) {
    const building = board.buildings[corner];
    if (!building) {
      continue;
    }
    const seat = seatOf(building.colour);
    for (const hex of byId(corners, corner).hexes) {
      const tile = board.tiles[hex];
      if (tile && tile.terrain !== 'sea' && tile.terrain !== 'desert') {
        const pips =
          sizeOf(building) * pipsOfNumber(tile.number) * (hex === board.robber ? blockedShare : 1);
        pipsBySeat[seat] = (pipsBySeat[seat] ?? 0) + pips;
        if (building.colour === colour) {
          income[tile.terrain] += pips;
        }
      }
    }
  }
  return { income, pipsBySeat };
}

/** A hand or a price as a list, in the order of `RESOURCES`, which is quicker to loop over. */
export function listed({ wood, brick, sheep, wheat, ore }: Cards): number[] {
  return [wood, brick, sheep, wheat, ore];
}

/**
 * How much of an income could be spent on one price over and over, if what is spare were traded
 * with the bank for what is short. It rewards balance and harbours by what they really save.
 */
export function paceOf(income: Income, rates: Rates, price: Cards): number {
  const [earned, asked, rate] = [listed(income), listed(price), listed(rates)];
  // The balance falls ever more steeply with the count, so Newton's method closes in from above.
  let count = Infinity;
  for (let round = 0; round < RESOURCES.length; round += 1) {
    let [supply, demand] = [income.gold, 0];
    for (let kind = 0; kind < earned.length; kind += 1) {
      const [has, needs] = [earned[kind] ?? 0, asked[kind] ?? 0];
      const share = needs > 0 && has < count * needs ? 1 : 1 / (rate[kind] ?? 1);
      supply += share * has;
      demand += share * needs;
    }
    if (supply / demand >= count) {
      break;
    }
    count = supply / demand;
  }
  return count * asked.reduce((sum, cards) => sum + cards);
}
