/*
 * The small board that every path is played on. Its hexes by id, in columns from the left:
 *
 *                 3 sea
 *     0 wood 5                 7 sea
 *                 4 brick 5
 *     1 wheat 9                8 fog
 *                 5 sheep 5
 *     2 ore 9                  9 fog
 *                 6 gold 6
 */
import { dealPlay, dealSetup } from '../../../machines/islands';
import { createRandom } from '../../../machines/kit';
import { WAIT } from '../harness/model';

const scenario = {
  id: 'cove',
  name: 'The Cove',
  players: 3,
  targetScore: 10,
  grid: '3-4-3',
  sea: [
    [0, -2],
    [1, -2],
  ],
  fog: [
    [1, -1],
    [1, 0],
  ],
  land: [
    { hex: [-1, -1], terrain: 'wood', number: 5 },
    { hex: [-1, 0], terrain: 'wheat', number: 9 },
    { hex: [-1, 1], terrain: 'ore', number: 9 },
    { hex: [0, -1], terrain: 'brick', number: 5 },
    { hex: [0, 0], terrain: 'sheep', number: 5 },
    { hex: [0, 1], terrain: 'gold', number: 6 },
  ],
  fogStack: { terrains: { wood: 1, gold: 1 }, tokens: [8, 10] },
  harbours: [
    { hex: [-1, -1], edge: 'ne', type: 'sheep' },
    { hex: [-1, 1], edge: 's', type: '3:1' },
  ],
  islands: [],
  ships: true,
  reveal: { rule: 'road-or-ship', reward: 'one-card' },
};

export const coveTable = {
  ...dealSetup(scenario, { seed: 1, layout: 'fixed', listedAs: null }),
  fogTerrains: ['wood', 'gold'],
  fogTokens: [8, 10],
};

export const NAMES = ['Red', 'Blue', 'White'];

/** Three people at the cove. Anything not named here replaces that part of the table. */
export function cove({ house = {}, deck = undefined, ...table } = {}) {
  const seats = NAMES.map((name) => ({ name }));
  const setup = dealPlay({ ...coveTable, ...table }, { seats, house }, 1);
  return { ...setup, play: { ...setup.play, deck: deck ?? setup.play.deck } };
}

/** The first seed whose dice begin with these totals, so long as nothing is stolen between them. */
export function seedThatRolls(...totals: number[]) {
  for (let seed = 1; ; seed += 1) {
    const random = createRandom(seed);
    if (totals.every((total) => random.int(1, 6) + random.int(1, 6) === total)) {
      return seed;
    }
  }
}

export const build = (kind: string, at: number) => ({ type: 'BUILD', kind, at });

/** Red has a ship and the sheep harbour, and White has an ore. Blue places next, and then Red. */
export const FOUR_SETTLEMENTS = [
  [build('settlement', 2), build('ship', 19)],
  [build('settlement', 4), build('road', 4)],
  [build('settlement', 23), build('road', 29)],
  [build('settlement', 12), build('road', 13)],
].flat();

/** Blue settles on gold, and finds hex 9. Red gets the price of a card, and a road one short of hex 8. */
export const OPENING = [
  FOUR_SETTLEMENTS,
  [build('settlement', 21), { type: 'TAKE', resource: 'wood' }, build('road', 26), WAIT],
  [build('settlement', 7), build('road', 7)],
].flat();

/** The dice tumble, and then the cards travel. */
export const ROLL = [{ type: 'ROLL' }, WAIT, WAIT];
