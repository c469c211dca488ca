import { describe, expect, test } from 'vitest';
import { adviceFor, BOTS } from '../../../../machines/islands';
import { cards, corner, edge, HOME, request, sorted } from './requests';

const moveFor = (changes) => adviceFor(request(changes), 'line 1').move;
const bySeed = (changes) =>
  Array.from({ length: 40 }, (_, seed) => moveFor({ level: 'random', seed, ...changes }));

const CITY = { wheat: 2, ore: 3 };
const COAST = corner([0, -1], 'n');
const SAILOR = [
  { seat: 0, kind: 'settlement', at: COAST },
  { seat: 0, kind: 'ship', at: edge([0, -1], 'n') },
];
const RICH_RIVALS = { 1: { cards: 2 }, 2: { cards: 1 } };

describe('the answer', () => {
  test.each([
    ['an empty hand ends the turn', {}, { type: 'END_TURN' }],
    ['the dice are rolled', { question: 'roll', turn: { hasRolled: false } }, { type: 'ROLL' }],
    [
      'a discard comes out of turn',
      { question: 'discard', owed: 4, hand: { ore: 8 }, turn: { seat: 2 } },
      { type: 'DISCARD', resource: 'ore' },
    ],
    [
      'a pick completes the winning city',
      {
        question: 'pick',
        owed: 1,
        hand: { wheat: 1, ore: 3 },
        targetScore: 3,
        developments: ['point'],
      },
      { type: 'TAKE', resource: 'wheat' },
    ],
    [
      'the bank trades at a harbour’s rate',
      {
        hand: { ...CITY, ore: 2, sheep: 2 },
        targetScore: 3,
        more: [{ seat: 0, kind: 'settlement', at: COAST }],
        harbours: [{ at: edge([0, -1], 'n').toReversed(), type: 'sheep' }],
      },
      { type: 'TRADE_BANK', give: 'sheep', take: 'ore' },
    ],
    [
      'a rival without cards is no victim',
      { question: 'victim', robber: [0, 0], players: { 2: { cards: 1 } } },
      { type: 'STEAL', from: 2 },
    ],
    ['a new card is not played', { newDevelopments: ['yearOfPlenty'] }, { type: 'END_TURN' }],
    [
      'a second card is not played',
      { developments: ['yearOfPlenty'], turn: { hasPlayedCard: true } },
      { type: 'END_TURN' },
    ],
  ])('%s', (_, changes, move) => {
    expect(moveFor(changes)).toEqual(move);
  });

  test('names a corner by its three hexes', () => {
    const { at, ...rest } = moveFor({ hand: CITY });
    expect([rest, sorted(at)]).toEqual([{ type: 'BUILD', kind: 'city' }, sorted(HOME)]);
  });

  test('puts the opening road at the anchor, whoever’s turn is given', () => {
    for (const { at } of bySeed({ question: 'openingLink', anchor: HOME, turn: { seat: 1 } })) {
      expect(sorted(HOME)).toEqual(expect.arrayContaining(sorted(at)));
    }
  });

  test('sails on into sea that nobody listed', () => {
    const more = [
      ...SAILOR,
      { seat: 0, kind: 'ship', at: edge([0, -2], 'se') },
      { seat: 0, kind: 'ship', at: edge([0, -2], 'ne') },
    ];
    const moves = bySeed({ question: 'freeLink', owed: 1, ships: true, more });
    expect(moves.map(({ at }) => sorted(at))).toContainEqual(sorted(edge([0, -3], 'se')));
  });

  test.each([
    ['is not told', {}, false],
    ['is told that none has moved', { hasMovedShip: false }, true],
    ['is told that the ship is new', { hasMovedShip: false, newShips: [SAILOR[1].at] }, false],
  ])('moves a ship or not when it %s', (_, turn, sails) => {
    const moves = bySeed({ ships: true, more: SAILOR, turn });
    expect(moves.some(({ type }) => type === 'MOVE_SHIP')).toBe(sails);
  });

  test('robs for the pirate when the robber has nobody to choose from', () => {
    const more = [
      { seat: 1, kind: 'ship', at: edge([0, -2], 's') },
      { seat: 2, kind: 'ship', at: edge([0, -2], 'n') },
    ];
    const pirate = { ships: true, pirate: [0, -2], more, players: RICH_RIVALS };
    const moves = bySeed({ question: 'victim', robber: [1, 0], ...pirate });
    expect(new Set(moves.map(({ from }) => from))).toEqual(new Set([1, 2]));
  });

  function offerFrom(level, offers) {
    const position = request({ hand: { wheat: 2, ore: 2, brick: 1 }, level, offers });
    position.players[1] = { ...position.players[1], cards: 1, known: cards({ ore: 1 }) };
    position.bank.ore -= 1;
    return adviceFor(position, 'line 1').move;
  }

  test('is an offer if that is allowed', () => {
    expect(offerFrom('hard', true)).toEqual({
      type: 'OFFER',
      give: cards({ brick: 1 }),
      take: cards({ ore: 1 }),
    });
  });

  test.each(BOTS)('of %s is no offer otherwise', (level) => {
    expect(offerFrom(level, false).type).not.toBe('OFFER');
  });

  test('is that of the last bot if no level is named, whatever was asked in between', () => {
    const opening = { question: 'openingSettlement' };
    const first = adviceFor(request({ ...opening, level: BOTS.at(-1) }), 'line 1');
    moveFor({ ships: true, more: SAILOR, hand: CITY });
    expect(adviceFor(request({ ...opening, level: undefined }), 'line 3')).toEqual(first);
  });

  test('gives the seat that leads the better chance', () => {
    const chanceWith = (seat) => {
      const more = [corner([0, -1], 'n'), corner([0, 1], 's'), corner([1, 0], 'se')].map((at) => ({
        seat,
        kind: 'city',
        at,
      }));
      return adviceFor(request({ more }), 'line 1').chance;
    };
    expect(chanceWith(0)).toBeGreaterThan(0.5);
    expect(chanceWith(1)).toBeLessThan(0.25);
  });
});

const piece = (kind, at, seat = 0) => ({ more: [{ seat, kind, at }] });
const land = (...more) => ({ hexes: [...request().hexes, ...more] });
const harbours = (...edges) => ({ harbours: edges.map((at) => ({ at, type: '3:1' })) });
const OPEN_SEA = [0, -3];

describe('a bad position names the key at fault', () => {
  test.each([
    ['an unknown bot', { level: 'genius' }, 'level: '],
    ['a seed in quotes', { seed: '1' }, 'seed: '],
    ['an unknown question', { question: 'reply' }, 'question: '],
    ['a missing key', { bank: undefined }, 'bank: it is missing'],
    ['a wrong type', { turn: { hasRolled: 'yes' } }, 'turn.hasRolled: '],
    ['a negative count', { hand: { wood: -1, ore: 1 } }, 'hand.wood: '],
    ['an unknown resource', { hand: { gold: 1 } }, 'hand: '],
    ['no land', { hexes: [] }, 'hexes: there is no land'],
    ['a seven', land({ at: [0, 2], terrain: 'ore', number: 7 }), 'hexes[7].number: '],
    ['a numbered desert', land({ at: [0, 2], terrain: 'desert', number: 5 }), 'hexes[7].number: '],
    ['a hex listed twice', land({ at: [0, 0], terrain: 'desert' }), 'hexes[7].at: hex (0,0) is'],
    ['fog on land', { fog: [[0, 0]] }, 'fog[0]: hex (0,0) is listed twice'],
    ['a vast board', land({ at: [1e12, 0], terrain: 'desert' }), 'hexes: a board can be at most'],
    ['a distant pirate', { pirate: [0, 500] }, 'pirate: a board can be at most'],
    ['a robber at sea', { robber: [0, -2] }, 'robber: hex (0,-2) is not land'],
    ['a pirate on land', { pirate: [0, 0] }, 'pirate: hex (0,0) is not sea'],
    ['an inland harbour', harbours(edge([0, 0], 'n')), 'harbours[0].at: a harbour must lie'],
    ['a harbour at sea', harbours(edge(OPEN_SEA, 'n')), 'harbours[0].at: a harbour must lie'],
    ['two harbours on an edge', harbours(edge([0, 1], 's'), edge([0, 2], 'n')), 'harbours[1].at: '],
    ['hexes that do not meet', piece('city', [...edge([0, 0], 'n'), [0, 1]]), 'pieces[3].at: hex'],
    ['a hex named twice', piece('road', Array(2).fill([0, 0])), 'pieces[3].at: hex'],
    ['a road on a corner', piece('road', HOME), 'pieces[3].at: expected an edge'],
    ['two pieces on a place', piece('city', HOME.toReversed()), 'pieces[3].at: there is already'],
    ['buildings side by side', piece('city', corner([0, 0], 'ne')), 'pieces[3].at: there is a b'],
    ['a road at sea', piece('road', edge(OPEN_SEA, 'n')), 'pieces[3].at: a road must touch land'],
    ['a ship without ships', piece('ship', edge([0, 1], 's')), 'pieces[3].kind: '],
    ['a ship inland', { ...piece('ship', edge([0, 0], 's')), ships: true }, 'pieces[3].at: a ship'],
    [
      'a sixteenth road',
      {
        more: [
          [0, -1],
          [1, 0],
          [-1, 1],
        ].flatMap((cell) =>
          ['n', 'ne', 'se', 's', 'sw', 'nw'].map((side) => piece('road', edge(cell, side)).more[0]),
        ),
      },
      'pieces[18]: seat 0 already has all 15',
    ],
    ['no such seat', { seat: 3 }, 'seat: there is no seat 3'],
    ['no such turn', { turn: { seat: 3 } }, 'turn.seat: there is no seat 3'],
    ['no such owner', piece('road', edge([0, 0], 'n'), 9), 'pieces[3].seat: there is no seat 9'],
    ['no such holder', { armyHolder: 3 }, 'armyHolder: there is no seat 3'],
    ['a wrong count of cards', { players: { 0: { cards: 2 } } }, 'players[0].cards: it is 2'],
    ['known cards not held', { players: { 1: { known: cards({ ore: 1 }) } } }, 'players[1].known'],
    ['too much of a kind', { hand: CITY, bank: request().bank }, 'bank.wheat: '],
    ['cards that are nowhere', { bank: cards({ ore: 3 }) }, 'bank: '],
    ['a wrong count of developments', { players: { 0: { developments: 1 } } }, 'players[0].dev'],
    ['three monopolies', { developments: Array(3).fill('monopoly') }, 'developments: 3 monopoly'],
    ['a played point', { players: { 1: { played: ['point'] } } }, 'players[1].played: '],
    ['more than the deck', { players: { 1: { developments: 26 } } }, 'players: '],
    ['acting out of turn', { turn: { seat: 1 } }, 'turn.seat: '],
    ['acting before the roll', { turn: { hasRolled: false } }, 'turn.hasRolled: '],
    ['rolling twice', { question: 'roll' }, 'turn.hasRolled: '],
    ['no anchor', { question: 'openingLink' }, 'anchor: expected a corner'],
    ['a rival’s anchor', { question: 'openingLink', anchor: corner([0, 0], 'se') }, 'anchor: seat'],
    ['nothing owed', { question: 'pick' }, 'owed: '],
    ['three free roads', { question: 'freeLink', owed: 3 }, 'owed: '],
    ['discarding more than is held', { question: 'discard', owed: 6, hand: CITY }, 'owed: '],
    ['nobody to rob', { question: 'victim', robber: [0, 0] }, 'question: victim has no legal'],
    ['nowhere to build', { question: 'freeLink', owed: 1, pieces: [] }, 'question: freeLink has'],
    [
      'an opening that is over',
      {
        question: 'openingSettlement',
        more: [COAST, corner([0, 1], 's'), corner([1, 0], 'se')].map(
          (at) => piece('city', at).more[0],
        ),
      },
      'question: it is openingSettlement, and the opening is over',
    ],
  ])('%s', (_, changes, message) => {
    expect(() => moveFor(changes)).toThrow(`line 1: ${message}`);
  });

  test.each([[null], [[]], [7]])('%j is no position', (value) => {
    expect(() => adviceFor(value, 'line 1')).toThrow('line 1: expected object');
  });
});
