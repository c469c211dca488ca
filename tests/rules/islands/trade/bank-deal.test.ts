import { expect, test } from 'vitest';
import { bankDealFor, whyNotWhole } from '../../../../src/islands/play/trade/bank-deal';
import { cards } from '../positions';

const RATES = { wood: 4, brick: 4, sheep: 2, wheat: 3, ore: 4 };
const dealFor = (give, take) => bankDealFor({ give: cards(give), take: cards(take) }, RATES);

test.each([
  ['one card stands for the whole rate', { wood: 1 }, { ore: 1 }, { wood: 4 }],
  ['a harbour lowers it', { sheep: 1 }, { ore: 1 }, { sheep: 2 }],
  ['no more than the rate is taken', { sheep: 5 }, { ore: 1 }, { sheep: 2 }],
  ['each wanted card is paid for', { wheat: 1 }, { ore: 1, wood: 1 }, { wheat: 6 }],
])('%s', (_, give, take, price) => {
  const deal = dealFor(give, take);
  expect(deal.give).toEqual(cards(price));
  expect(deal.moves.map((move) => move.take).sort()).toEqual(Object.keys(take));
});

test('the bank has no deal for two kinds, or for an open side', () => {
  expect(dealFor({ wood: 1, sheep: 1 }, { ore: 1 })).toBeUndefined();
  expect(dealFor({ wood: 1 }, {})).toBeUndefined();
  expect(dealFor({}, { ore: 1 })).toBeUndefined();
});

test.each([
  [{ sheep: 4 }, { ore: 2 }, undefined],
  [{ sheep: 3 }, { ore: 2 }, 'The bank asks 4 sheep, and you have 3.'],
  [{ sheep: 4 }, { ore: 1 }, 'The bank has only 1 ore.'],
  [{ sheep: 4 }, {}, 'The bank has no ore.'],
])('two ore for sheep, with %o in hand and %o in the bank', (hand, bank, reason) => {
  expect(whyNotWhole(dealFor({ sheep: 1 }, { ore: 2 }), cards(hand), cards(bank))).toBe(reason);
});
