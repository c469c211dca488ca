import { expect, test } from 'vitest';
import { advance, dealPlay, legalMovesFor, opening, openPlay } from '../../../../machines/islands';
import { createRandom } from '../../../../machines/kit';
import { throwFrom } from '../../../../machines/islands/rules/dice';
import { setupOf, tally } from '../boards';

function startOf(id, count, house = {}) {
  const seats = Array.from({ length: count }, (_, seat) => ({ name: `Seat ${seat}` }));
  return openPlay(dealPlay(setupOf(id), { seats, house }, 1), 1).position;
}

function throwsOf(house, count, seed) {
  const random = createRandom(seed);
  let { cup } = startOf('base', 4, house);
  return Array.from({ length: count }, () => {
    const [dice, left] = throwFrom(cup, random);
    cup = left;
    return dice;
  });
}

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const isSeven = ([one, other]) => one + other === 7;

test.each([0, 3])('a deck gives each throw once in every 36, with %i calm rounds', (calmRounds) => {
  for (const seed of SEEDS) {
    const throws = throwsOf({ diceDeck: true, calmRounds }, 72, seed).map(String);
    const [first, second] = [throws.slice(0, 36), throws.slice(36)];
    expect([new Set(first).size, new Set(second).size]).toEqual([36, 36]);
    expect(second).not.toEqual(first);
  }
});

test.each([
  [0, false, 0],
  [1, false, 4],
  [3, false, 12],
  [2, true, 8],
])(
  'with %i calm rounds of four (deck: %s), the first seven can be roll %i',
  (calmRounds, diceDeck, first) => {
    const firsts = SEEDS.map((seed) =>
      throwsOf({ calmRounds, diceDeck }, 200, seed).findIndex(isSeven),
    );
    expect(Math.min(...firsts)).toBe(first);
  },
);

test('the charts count calm rounds by rolls, and not by paired turns', () => {
  const random = createRandom(1);
  let situation = opening(startOf('base-6p', 5, { calmRounds: 2, diceDeck: true }));
  let rolls = 0;
  while (situation.position.cup.calmRolls > 0) {
    const [move] = legalMovesFor(situation, situation.question);
    rolls += Number(move.type === 'ROLL');
    situation = advance(situation, move, random);
    expect(situation.question).not.toBe('villain');
  }
  expect([rolls, situation.position.cup.deck.length]).toEqual([10, 26]);
});

test.each([
  ['new-world', 4, 19, { knight: 14, point: 5, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2 }],
  ['new-world', 5, 24, { knight: 20, point: 5, roadBuilding: 3, yearOfPlenty: 3, monopoly: 3 }],
  ['base-6p', 6, 24, { knight: 20, point: 5, roadBuilding: 3, yearOfPlenty: 3, monopoly: 3 }],
])('on %s, %i players have %i of each resource and their own deck', (id, count, pile, counts) => {
  const { bank, deck } = startOf(id, count);
  expect([Object.values(bank), tally(deck)]).toEqual([Array(5).fill(pile), counts]);
});

test('the four cards that are gifts come out of the deck', () => {
  const { deck, giftCards } = startOf('forgotten-tribe-4p', 4);
  expect([deck.length, giftCards.length]).toEqual([21, 4]);
});
