import { expect, test } from 'vitest';
import { chooseMove, seatViewOf } from '../../../machines/islands';
import { arm, corners, hexAt, MIDDLE, outward, positionWith } from './positions';

const [CORNER] = MIDDLE.corners;

/** Every move that it makes over several seeds: more than one means a tie. */
function choicesOf(position, question, moves) {
  const view = { ...seatViewOf({ position, offer: null }, 0), question };
  const seeds = [...Array(12).keys()];
  return [...new Set(seeds.map((seed) => chooseMove({ bot: 'greedy', view, moves, seed })))];
}

test('greedy counts the cards that its second settlement pays, and none for the first', () => {
  const [bare, fertile] = [hexAt([-2, 0])!, MIDDLE].map((hex) => ({
    type: 'BUILD',
    kind: 'settlement',
    at: hex.corners[0],
  }));
  const start = { ground: 'desert', tiles: { [MIDDLE.id]: { terrain: 'ore', number: null } } };
  const pieces = [0, 1, 2].map((seat) => [seat, 'settlement', hexAt([3, -3])!.corners[2 * seat]]);
  const choices = (position) => choicesOf(position, 'openingSettlement', [bare, fertile]);
  expect(choices(positionWith(start))).toHaveLength(2);
  expect(choices(positionWith({ ...start, pieces }))).toEqual([fertile]);
});

test('greedy keeps the pirate out of its own way to the fog', () => {
  const line = arm(CORNER, outward(CORNER), 1);
  const fog = corners[line[1]].hexes.find((hex) => !corners[CORNER].hexes.includes(hex));
  const position = positionWith({
    ground: 'sea',
    tiles: { [fog]: null },
    pieces: [[0, 'settlement', CORNER]],
  });
  const inTheWay = corners[CORNER].hexes.find((hex) => hex !== MIDDLE.id);
  const [near, far] = [inTheWay, 0].map((hex) => ({ type: 'MOVE_PIRATE', hex }));
  expect(choicesOf(position, 'villain', [near, far])).toEqual([far]);
});
