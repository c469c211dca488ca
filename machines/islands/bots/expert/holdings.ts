/* What each seat's buildings earn. A turn's plans share few sets of buildings, so it is kept. */
import { sizeOf } from '../../rules/board/board';
import type { Board } from '../../rules/board/board';
import { byId } from '../../rules/board/geometry';
import { tradeRates } from '../../rules/board/harbours';
import { COSTS, plus } from '../../rules/cards';
import type { Cards } from '../../rules/cards';
import { colourOf, seatOf } from '../../rules/position';
import { listed, paceOf } from '../economy';
import type { Income } from '../economy';
import type { Economy } from '../options';
import { groundOf } from './ground';
import type { Ground, Plot } from './ground';

export interface Holding extends Economy {
  /** Where its buildings stand. */
  readonly homes: readonly Plot[];
  readonly settlements: number;
  readonly cities: number;
  readonly pips: number;
  readonly pipsByHex: ReadonlyMap<number, number>;
  readonly features: readonly number[];
}

const SETTLEMENT_AND_ROAD = plus(COSTS.settlement, COSTS.road);
const MIXED_DIET: Cards = { wood: 2, brick: 1.7, sheep: 1.7, wheat: 2.7, ore: 2.5 };

function holdingOf(board: Board, seat: number, homes: readonly Plot[]): Holding {
  const income: Income = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0, gold: 0 };
  const pipsByHex = new Map<number, number>();
  const numbers = new Set<number>();
  let [cities, pips, rollsThatPay, bestUpgrade, bestOreAndWheat] = [0, 0, 0, 0, 0];
  for (const { id, yields } of homes) {
    const building = board.buildings[id];
    const size = building ? sizeOf(building) : 0;
    let [here, oreAndWheat] = [0, 0];
    for (const each of yields) {
      income[each.good] += size * each.pips;
      pipsByHex.set(each.hex, (pipsByHex.get(each.hex) ?? 0) + size * each.pips);
      rollsThatPay += numbers.has(each.number) ? 0 : each.pips;
      numbers.add(each.number);
      here += each.pips;
      oreAndWheat += each.good === 'wood' || each.good === 'brick' ? 0 : each.pips;
    }
    pips += size * here;
    cities += size - 1;
    bestUpgrade = Math.max(bestUpgrade, size === 1 ? here : 0);
    bestOreAndWheat = Math.max(bestOreAndWheat, size === 1 ? oreAndWheat : 0);
  }
  const rates = tradeRates(board, colourOf(seat));
  const settlements = homes.length - cities;
  const earned = listed(income);
  const features = [
    pips / 30,
    ...earned.map((each) => each / 10),
    ...earned.map((each) => each / (each + 3)),
    income.gold / 10,
    paceOf(income, rates, COSTS.city) / 20,
    paceOf(income, rates, SETTLEMENT_AND_ROAD) / 20,
    paceOf(income, rates, COSTS.development) / 20,
    paceOf(income, rates, MIXED_DIET) / 20,
    listed(rates).reduce((sum, rate, kind) => sum + byId(earned, kind) * (1 / rate - 1 / 4), 0) / 3,
    Number(listed(rates).every((rate) => rate < 4)),
    rollsThatPay / 30,
    Math.max(0, ...pipsByHex.values()) / 15,
    bestUpgrade / 12,
    bestOreAndWheat / 12,
    settlements / 4,
    Number(settlements === 0),
    Number(settlements >= 5),
    cities / 3,
    Number(cities >= 4),
  ];
  return { income, rates, homes, settlements, cities, pips, pipsByHex, features };
}

const known = new WeakMap<Board['buildings'], { ground: Ground; holdings: Holding[] }>();

/** By seat. */
export function holdingsOf(board: Board, seats: number): readonly Holding[] {
  const ground = groundOf(board);
  const kept = known.get(board.buildings);
  if (kept?.ground === ground && kept.holdings.length === seats) {
    return kept.holdings;
  }
  const owned = Array.from({ length: seats }, (): Plot[] => []);
  board.buildings.forEach((building, corner) => {
    if (building) {
      owned[seatOf(building.colour)]?.push(byId(ground.plots, corner));
    }
  });
  const holdings = owned.map((homes, seat) => holdingOf(board, seat, homes));
  known.set(board.buildings, { ground, holdings });
  return holdings;
}
