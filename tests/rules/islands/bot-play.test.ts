import { describe, expect, test } from 'vitest';
import { advance, botViewFor, chooseMove, hintFor, legalMovesFor } from '../../../machines/islands';
import { wordsFor } from '../../../machines/islands/hints/words';
import { createRandom } from '../../../machines/kit';
import { arm, cards, corners, edgesAlong, hexAt, MIDDLE, outward, positionWith } from './positions';

const [HOME] = MIDDLE.corners;
const [WEST, EAST] = [hexAt([-2, 0])!, hexAt([2, 0])!];
const tile = (terrain, number) => ({ terrain, number });
const holding = (hand, more) => ({ hand, seen: cards(hand), ...more });

function viewOf({ position, question = 'action', offer = null, log = [], people = [] }) {
  const seats = [0, 1, 2].map((seat) => ({
    name: 'Seat',
    bot: people.includes(seat) ? undefined : 'hard',
  }));
  return botViewFor({ position, offer, seats, log }, question);
}

function moveOf(bot, { question = 'action', offer = null, ...rest }, seed = 1) {
  const moves = legalMovesFor({ position: rest.position, offer }, question);
  return chooseMove({ bot, view: viewOf({ question, offer, ...rest }), moves, seed });
}

/** Seat 0 has a settlement and a road in the middle, and each rival a settlement on a hex of its own. */
function table({ players, pieces = [], tiles, ...rest }) {
  return positionWith({
    ground: 'desert',
    tiles: {
      [MIDDLE.id]: tile('wood', 8),
      [WEST.id]: tile('ore', 6),
      [EAST.id]: tile('wheat', 6),
      ...tiles,
    },
    board: { hasShips: false },
    pieces: [
      [0, 'settlement', HOME],
      [1, 'settlement', WEST.corners[0]],
      [2, 'settlement', EAST.corners[0]],
      ...pieces,
    ],
    players,
    deck: [],
    ...rest,
  });
}

const toTarget = (targetScore) => ({ targetScore, discardLimit: 7, friendlyRobber: false });

const STRONG = ['hard', 'expert'];

test.each(STRONG)('%s finds a win that takes a card, a trade, a road and a settlement', (bot) => {
  const position = table({
    pieces: [[0, 'road', edgesAlong(arm(HOME, outward(HOME), 1))]],
    players: [{ hand: { ore: 4, wood: 2, brick: 1 }, developments: ['yearOfPlenty'] }],
    house: toTarget(2),
  });
  let situation = { position, question: 'action', offer: null };
  for (let step = 0; step < 6 && situation.question; step += 1) {
    situation = advance(situation, moveOf(bot, situation), createRandom(1));
  }
  expect([situation.question, situation.position.seat]).toEqual([undefined, 0]);
});

test.each(STRONG)('%s takes a win that comes with a free road still to place', (bot) => {
  const position = table({
    pieces: [[0, 'road', edgesAlong(MIDDLE.corners.slice(0, 5))]],
    players: [{}],
    turn: { freeLinks: 2 },
    house: toTarget(3),
  });
  const situation = { position, question: 'freeLink', offer: null };
  expect(advance(situation, moveOf(bot, situation), createRandom(1)).question).toBeUndefined();
});

test('hard sends a ship to the fog, and the words for that say so', () => {
  const line = arm(HOME, outward(HOME), 1);
  const fog = corners[line[1]].hexes.find((hex) => !corners[HOME].hexes.includes(hex));
  const position = positionWith({
    ground: 'sea',
    tiles: { [MIDDLE.id]: tile('wood', 8), [fog]: null },
    pieces: [[0, 'settlement', HOME]],
    players: [{ hand: { wood: 1, sheep: 1 } }],
    deck: [],
  });
  const move = moveOf('hard', { position });
  expect(move).toEqual({ type: 'BUILD', kind: 'ship', at: edgesAlong(line)[0] });
  expect(wordsFor({ view: viewOf({ position }), names: [] }, move, [])).toContain(
    'It lifts the fog there.',
  );
});

test('a hint says what an offer is for, and why one is declined', () => {
  const players = [holding({ wood: 2, wheat: 2, ore: 2 }), holding({ ore: 2, wood: 1 })];
  const reasonIn = (situation) => hintFor({ view: viewOf(situation), names: ['A', 'B'] }).reason;
  const askedFor = (take, more) => ({
    position: table({ players, seat: 1, ...more }),
    question: 'reply',
    offer: { give: cards({ ore: 1 }), take: cards(take), asking: [0], bids: [] },
  });
  expect(reasonIn({ position: table({ players }) })).toMatch(/could then pay for a city/);
  expect(reasonIn(askedFor({ sheep: 1 }))).toBe('You do not have 1 sheep.');
  expect(reasonIn(askedFor({ wood: 1 }, { routeHolder: 1, house: toTarget(5) }))).toBe(
    'B is close to winning.',
  );
});

test.each([1, 2])('hard robs the leader, in seat %i', (leader) => {
  const hand = holding({ sheep: 3 });
  const position = table({ players: [{}, hand, hand], armyHolder: leader, routeHolder: leader });
  expect(moveOf('hard', { position, question: 'villain' })).toEqual({
    type: 'MOVE_ROBBER',
    hex: [WEST, EAST][leader - 1].id,
  });
});

test('hard keeps the price of a city through a seven', () => {
  let situation = {
    position: table({ players: [{ hand: { wood: 3, sheep: 1, wheat: 2, ore: 3 }, discards: 4 }] }),
    question: 'discard',
    offer: null,
  };
  while (situation.question === 'discard') {
    situation = advance(situation, moveOf('hard', situation), createRandom(1));
  }
  expect(situation.position.players[0].hand).toEqual(cards({ wheat: 2, ore: 3 }));
});

test('hard halves the whole bank in one thought, and has nothing to trade for', () => {
  const hand = { wood: 19, brick: 19, sheep: 19, wheat: 19, ore: 19 };
  const discarding = table({ players: [{ hand, discards: 47 }] });
  const hint = hintFor({ view: viewOf({ position: discarding, question: 'discard' }), names: [] });
  expect(hint.later).toHaveLength(46);
  expect(moveOf('hard', { position: table({ players: [{ hand }] }) }).type).toBe('BUILD');
});

test('hard names for Monopoly what it has counted', () => {
  const position = table({
    players: [
      { hand: { wheat: 2 }, developments: ['monopoly'] },
      holding({ ore: 4 }),
      holding({ ore: 3, wood: 1 }),
    ],
  });
  expect(moveOf('hard', { position })).toEqual({ type: 'PLAY_MONOPOLY', resource: 'ore' });
});

describe.each(['normal', 'hard'])('the trading of %s', (bot) => {
  const shortOfOre = { wood: 2, wheat: 2, ore: 2 };
  const woodForOre = { give: cards({ wood: 1 }), take: cards({ ore: 1 }) };
  const keen = { players: [holding(shortOfOre), holding({ ore: 2, wood: 1 })] };

  test('offers a spare card for the one that it lacks, then two, and then stops', () => {
    const after = (offersMade) =>
      moveOf(bot, { position: table({ ...keen, turn: { offersMade } }) });
    expect(after(0)).toEqual({ type: 'OFFER', ...woodForOre });
    expect(after(1)).toEqual({ type: 'OFFER', ...woodForOre, give: cards({ wood: 2 }) });
    expect(after(2).type).not.toBe('OFFER');
  });

  test('does not ask for what nobody is known to hold', () => {
    const position = table({ players: [holding(shortOfOre), { hand: { ore: 2 } }] });
    expect(moveOf(bot, { position }).type).not.toBe('OFFER');
  });

  test('asks a person once in a turn, and not again soon after a refusal', () => {
    const people = [1];
    const refusal = [
      { type: 'offered', seat: 0, ...woodForOre },
      { type: 'declined', seat: 1 },
    ];
    const turns = (count) =>
      Array.from({ length: count }, (_, turn) => ({ type: 'turnBegan', seat: (turn + 1) % 3 }));
    const asks = (asked) =>
      moveOf(bot, { position: table(keen), people, ...asked }).type === 'OFFER';
    expect(asks({})).toBe(true);
    expect(asks({ position: table({ ...keen, turn: { offersMade: 1 } }) })).toBe(false);
    expect(asks({ log: [...refusal, ...turns(3)] })).toBe(false);
    expect(asks({ log: [...refusal, ...turns(9)] })).toBe(true);
  });

  test('makes no offer while a rival is about to win', () => {
    const position = table({ ...keen, routeHolder: 1, house: toTarget(5) });
    expect(moveOf(bot, { position }).type).not.toBe('OFFER');
  });

  const replyTo = (give, take, more) =>
    moveOf(bot, {
      position: table({ ...keen, seat: 1, ...more }),
      question: 'reply',
      offer: { give: cards(give), take: cards(take), asking: [0], bids: [] },
    });

  test('accepts the card that completes a city, and declines to give one up', () => {
    expect(replyTo({ ore: 1 }, { wood: 1 })).toEqual({ type: 'ACCEPT' });
    expect(replyTo({ wood: 1 }, { ore: 2 })).toEqual({ type: 'DECLINE' });
  });

  test('does not feed a player who is about to win', () => {
    expect(replyTo({ ore: 1 }, { wood: 1 }, { routeHolder: 1, house: toTarget(5) })).toEqual({
      type: 'DECLINE',
    });
  });

  test('names its price for a card that is asked for, from what the asker is known to hold', () => {
    expect(replyTo({}, { wood: 1 })).toEqual({ type: 'COUNTER', ...woodForOre });
  });

  test('bids a spare card for one on sale that it needs', () => {
    expect(replyTo({ ore: 1 }, {})).toEqual({ type: 'COUNTER', ...woodForOre });
  });

  test.each([
    ['a card that it lacks', {}, { brick: 1 }, {}],
    ['the cards of its next city', {}, { ore: 2 }, {}],
    ['a player who is about to win', { ore: 1 }, {}, { routeHolder: 1, house: toTarget(5) }],
  ])('declines an open offer that concerns %s', (_, give, take, more) => {
    expect(replyTo(give, take, more)).toEqual({ type: 'DECLINE' });
  });

  test('does not ask those who have declined for the turn', () => {
    const position = table({ ...keen, turn: { notTrading: [1, 2] } });
    expect(moveOf(bot, { position }).type).not.toBe('OFFER');
  });

  test('counters a poor offer with one that would suit it', () => {
    const players = [holding({ wood: 1, wheat: 2, ore: 2 }), holding({ ore: 2, sheep: 1 })];
    const counter = replyTo({ sheep: 1 }, { wood: 1 }, { players, deck: [] });
    expect(counter.type).toBe('COUNTER');
    expect(counter.take.ore).toBe(1);
  });
});

test('a bot that does not exist is named in the error', () => {
  expect(() => moveOf('cunning', { position: table({ players: [] }) })).toThrow(
    'no bot called "cunning"',
  );
});
