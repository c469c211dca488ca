/* Offers that leave a side open, and declining for the rest of a turn. */
import { describe, expect, test } from 'vitest';
import { advance, playOf } from '../../../../machines/islands';
import { settle, startMatch } from '../../../support/matches';
import { cards, oneTurn, positionWith, startOfTurn } from '../positions';

const terms = (give, take) => ({ give: cards(give), take: cards(take) });
const offer = (give, take) => ({ type: 'OFFER', ...terms(give, take) });
const open = (give, take) => ({ ...offer(give, take), isOpen: true });
const counter = (give, take) => ({ type: 'COUNTER', ...terms(give, take) });
const [ACCEPT, DECLINE] = [{ type: 'ACCEPT' }, { type: 'DECLINE' }];
const FOR_TURN = { type: 'DECLINE', forTurn: true };
const [WOOD, ORE] = [{ wood: 1 }, { ore: 1 }];
const [ANN, BO, CY] = [0, 1, 2];

/** It is Ann's turn. She holds two wood, and each rival an ore. */
function table({ tradesInTurn = false, bosHand = ORE } = {}) {
  const players = [{ hand: { wood: 2 } }, { hand: bosHand }, { hand: ORE }];
  const match = startMatch(oneTurn, { ...startOfTurn(positionWith({ players })), tradesInTurn });
  const send = (seat, move) => match.send(move, 'inspector', seat);
  return {
    view: (seat = null) => oneTurn.viewFor(match.snapshot(), seat),
    hands: () => playOf(match.snapshot()).position.players.map(({ hand }) => hand),
    refusal: (seat, move) => send(seat, move).refusal?.code,
    make(...steps) {
      for (const [seat, move] of steps) {
        expect(send(seat, move)).toEqual({ accepted: true });
        settle(match);
      }
    },
  };
}

test('who has declined for a turn is asked again in the next', () => {
  const position = positionWith({ turn: { notTrading: [CY] } });
  const next = advance({ position, offer: null, question: 'action' }, { type: 'END_TURN' }, null);
  expect(next.position).toMatchObject({ seat: BO, turn: { notTrading: [] } });
});

describe.each([
  ['at once', false],
  ['in turn', true],
])('offers that are answered %s', (_, tradesInTurn) => {
  const selling = [ANN, open(WOOD, {})];
  const buying = [ANN, open({}, ORE)];

  // prettier-ignore
  test.each([
    ['what is given may be left open', [], buying, undefined],
    ['what is taken may be left open', [], selling, undefined],
    ['both sides may not be left open', [], [ANN, open({}, {})], 'notOneSideOpen'],
    ['an open offer may not name both sides', [], [ANN, open(WOOD, ORE)], 'notOneSideOpen'],
    ['an open offer sells only what is held', [], [ANN, open({ wood: 3 }, {})], 'cannotPay'],
    ['an empty side that is not called open is a gift', [], [ANN, offer(WOOD, {})], 'gift'],
    ['cards on sale cannot just be taken', [selling], [BO, ACCEPT], 'offerIsOpen'],
    ['cards that are asked for cannot just be given', [buying], [BO, ACCEPT], 'offerIsOpen'],
    ['a counter-offer cannot give for nothing', [buying], [BO, counter(ORE, {})], 'gift'],
    ['a counter-offer cannot take for nothing', [selling], [BO, counter({}, WOOD)], 'gift'],
    ['a counter-offer cannot be open', [selling], [BO, { ...counter({}, WOOD), isOpen: true }], 'gift'],
    ['a counter-offer names the price', [buying], [BO, counter(ORE, WOOD)], undefined],
    ['the offerer cannot decline for the turn', [buying, [BO, counter(ORE, WOOD)]], [ANN, FOR_TURN], 'ownOffer'],
    ['nobody is left to ask', [buying, [BO, FOR_TURN], [CY, FOR_TURN]], selling, 'nobodyToAsk'],
    ['who declined for the turn has no say', [buying, [BO, FOR_TURN], [CY, DECLINE], selling], [BO, counter(ORE, WOOD)], tradesInTurn ? 'notYourTurn' : 'notYourSeat'],
  ])('%s', (_name, before, [seat, move], refusal) => {
    const game = table({ tradesInTurn });
    game.make(...before);
    expect(game.refusal(seat, move)).toBe(refusal);
  });

  test('an open offer ends in a trade on a rival’s terms', () => {
    const game = table({ tradesInTurn });
    game.make(buying);
    expect(game.view(BO).moves).toEqual([DECLINE]);
    game.make([BO, counter(ORE, { wood: 2 })], [ANN, { ...ACCEPT, partner: BO }]);
    expect(game.hands()).toEqual([cards(ORE), cards({ wood: 2 }), cards(ORE)]);
  });

  test('a plain decline is asked again, and one for the turn is not', () => {
    const game = table({ tradesInTurn });
    game.make(buying, [BO, FOR_TURN], [CY, DECLINE], [ANN, offer(WOOD, ORE)]);
    expect(game.view().offer.asking).toEqual([CY]);
    expect(game.view().toMove).not.toContain(BO);
    expect(game.view().log).toContainEqual({ type: 'declined', seat: BO, forTurn: true });
  });

  test('declining for the turn says nothing of the hand', () => {
    const [withOre, withSheep] = [ORE, { sheep: 1 }].map((bosHand) => {
      const game = table({ tradesInTurn, bosHand });
      game.make(buying, [BO, FOR_TURN], [CY, DECLINE], buying);
      // The bank's piles are public, and this table fills the hands from them.
      return [ANN, CY, null].map((seat) => {
        const { position, offer: asked, toMove, log, moves, standings } = game.view(seat);
        return [{ ...position, bank: null }, asked, toMove, log, moves, standings];
      });
    });
    expect(withOre).toEqual(withSheep);
  });
});
