import { allLegalMoves } from '../../../machines/kit';
import { describe, expect, test } from 'vitest';
import {
  countCards,
  dealPlay,
  islandsGame,
  playOf,
  questionIn,
  readScenario,
  sampleSetup,
} from '../../../machines/islands';
import { produce } from '../../../machines/islands/rules/turn/income';
import { lootOf } from '../../../machines/islands/rules/turn/robbery';
import { play, settle, startMatch } from '../../support/matches';
import {
  arm,
  cards,
  corners,
  edges,
  edgesAlong,
  hexAt,
  MIDDLE,
  outward,
  playTurn,
  positionWith,
} from './positions';

const [A, , B, , C] = MIDDLE.corners;
const AWAY = arm(A, outward(A), 3);
const middleIs = (terrain, number = 8) => ({ [MIDDLE.id]: { terrain, number } });
const take = (resource) => ({ type: 'TAKE', resource });
const holding = (...developments) => ({ developments });
const UNROLLED = { hasRolled: false };

describe('rulings on the bank', () => {
  test('the bank cannot pay a resource in full', () => {
    const start = { tiles: middleIs('ore'), bank: cards({ ore: 2 }) };
    const oreAfter = (...pieces) =>
      produce(positionWith({ ...start, pieces }), 8).players.map(({ hand }) => hand.ore);
    expect(oreAfter([0, 'city', A], [1, 'settlement', B])).toEqual([0, 0, 0]);
    expect(oreAfter([0, 'city', [A, B]])).toEqual([2, 0, 0]);
    expect(oreAfter([0, 'settlement', A], [1, 'settlement', B])).toEqual([1, 1, 0]);
  });

  test('gold and a short bank', () => {
    const ore = hexAt([3, -3])!;
    const pieces = [
      [0, 'settlement', A],
      [1, 'settlement', B],
      [2, 'city', C],
      [0, 'settlement', ore.corners[0]],
    ];
    const tiles = { ...middleIs('gold'), [ore.id]: { terrain: 'ore', number: 8 } };
    const turn = playTurn(
      positionWith({
        tiles,
        pieces,
        seat: 1,
        turn: UNROLLED,
        bank: cards({ ore: 1, wood: 1, wheat: 1 }),
      }),
    );
    turn.make('ROLL');
    expect(turn.whyNot(take('ore'))).toBe('The bank has no ore.');
    turn.make(take('wood'), take('wheat'));
    expect(turn.hands()).toEqual([cards({ ore: 1 }), cards({ wood: 1 }), cards({ wheat: 1 })]);
    expect(turn.question()).toBe('action');
  });

  test('cards in bank and hands', () => {
    const turn = playTurn(
      positionWith({ players: [{ hand: { wood: 4 } }, { hand: { ore: 19 } }] }),
    );
    expect(turn.whyNot({ type: 'TRADE_BANK', give: 'wood', take: 'ore' })).toBe(
      'The bank has no ore.',
    );
    turn.make({ type: 'TRADE_BANK', give: 'wood', take: 'sheep' });
    expect(turn.now().bank).toEqual({ wood: 19, brick: 19, sheep: 18, wheat: 19, ore: 0 });
  });

  test('a gift, or like for like', () => {
    const turn = playTurn(positionWith({ players: [{ hand: { wood: 5 } }] }));
    const offer = (give, take) =>
      turn.whyNot({ type: 'OFFER', give: cards(give), take: cards(take) });
    expect([offer({ wood: 1 }, {}), offer({}, { ore: 1 })]).toEqual(
      Array(2).fill(expect.stringMatching(/gift/)),
    );
    expect(offer({ wood: 2 }, { wood: 1, ore: 1 })).toMatch(/Like for like/);
    expect(turn.whyNot({ type: 'TRADE_BANK', give: 'wood', take: 'wood' })).toMatch(
      /Like for like/,
    );
  });

  test('an offer goes to the whole table, and may be countered once', () => {
    const turn = playTurn(
      positionWith({ players: [{ hand: { wood: 2 } }, {}, { hand: { ore: 1 } }] }),
    );
    turn.make({ type: 'OFFER', give: cards({ wood: 1 }), take: cards({ ore: 1 }) });
    expect(turn.whyNot('ACCEPT')).toMatch(/do not have the cards/);
    const counter = { type: 'COUNTER', give: cards({ ore: 1 }), take: cards({ wood: 2 }) };
    turn.make('DECLINE', counter);
    expect(turn.whyNot(counter)).toMatch(/Take an answer/);
    turn.make('ACCEPT');
    expect(turn.hands()).toEqual([cards({ ore: 1 }), cards({}), cards({ wood: 2 })]);
  });
});

describe('rulings on cards', () => {
  test('development cards', () => {
    const price = { sheep: 2, wheat: 2, ore: 2 };
    const buying = playTurn(positionWith({ players: [{ hand: price }] }));
    buying.make('BUY_CARD', 'BUY_CARD');
    expect(buying.whyNot('PLAY_KNIGHT')).toMatch(/in the turn that it was bought/);
    expect(buying.points(0)).toBe(1);

    const early = playTurn(
      positionWith({ turn: UNROLLED, players: [holding('knight', 'knight')] }),
    );
    early.make('PLAY_KNIGHT', { type: 'MOVE_ROBBER', hex: 0 }, 'ROLL');
    expect(early.whyNot('PLAY_KNIGHT')).toMatch(/Only one/);
  });

  test('Road Building', () => {
    const start = (roads) =>
      playTurn(
        positionWith({
          pieces: [
            [0, 'settlement', A],
            [0, 'road', edges.slice(0, roads).map(({ id }) => id)],
          ],
          players: [holding('roadBuilding')],
          tiles: { [MIDDLE.id]: { terrain: 'sea', number: null } },
        }),
      );
    const both = start(0);
    both.make('PLAY_ROAD_BUILDING', { type: 'BUILD', kind: 'ship', at: MIDDLE.edges[0] });
    expect(both.whyNot('END_TURN')).toMatch(/free road or ship first/);
    both.make({ type: 'BUILD', kind: 'road', at: edgesAlong(AWAY)[0] });
    expect(both.question()).toBe('action');

    const onLand = (roads) =>
      playTurn({ ...start(roads).now(), board: { ...start(roads).now().board, hasShips: false } });
    const one = onLand(14);
    one.make('PLAY_ROAD_BUILDING', { type: 'BUILD', kind: 'road', at: edgesAlong(AWAY)[0] });
    expect(one.question()).toBe('action');
    expect(onLand(15).whyNot('PLAY_ROAD_BUILDING')).toMatch(/no road or ship/);
  });

  test('Monopoly; Year of Plenty', () => {
    const players = [holding('monopoly'), { hand: { ore: 2, wood: 1 } }, { hand: { ore: 3 } }];
    for (const [resource, count] of [
      ['ore', 5],
      ['sheep', 0],
    ]) {
      const turn = playTurn(positionWith({ players }));
      const { bank } = turn.now();
      turn.make({ type: 'PLAY_MONOPOLY', resource });
      expect([turn.hands()[0], turn.now().bank]).toEqual([cards({ [resource]: count }), bank]);
    }
    const plenty = playTurn(
      positionWith({ players: [holding('yearOfPlenty')], bank: cards({ wheat: 1 }) }),
    );
    plenty.make('PLAY_YEAR_OF_PLENTY', take('wheat'));
    expect([plenty.hands()[0], plenty.question()]).toEqual([cards({ wheat: 1 }), 'action']);
  });

  test('the target is reached off-turn', () => {
    const ahead = {
      house: { targetScore: 3, discardLimit: 7 },
      pieces: [[1, 'city', A]],
      players: [{}, holding('point')],
      turn: UNROLLED,
    };
    expect(playTurn(positionWith({ ...ahead, seat: 0 })).isOver()).toBe(false);
    expect(playTurn(positionWith({ ...ahead, seat: 1 })).isOver()).toBe(true);
  });
});

describe('rulings on the robber and the pirate', () => {
  test('discards', () => {
    const players = [
      { hand: { wood: 7 }, ...holding('knight', 'point') },
      { hand: { ore: 8 } },
      { hand: { sheep: 9 } },
    ];
    const turn = playTurn(positionWith({ players, turn: UNROLLED }), 7);
    turn.make('ROLL');
    while (turn.question() === 'discard') {
      turn.make(turn.moves('DISCARD')[0]);
    }
    expect(turn.hands().map(countCards)).toEqual([7, 4, 5]);
    const knight = playTurn(positionWith({ players }));
    knight.make('PLAY_KNIGHT');
    expect(knight.question()).toBe('villain');
  });

  test('robber', () => {
    const players = [{ ...holding('knight'), hand: { wood: 2 } }, { hand: { ore: 3, wheat: 1 } }];
    const sea = edges[MIDDLE.edges[0]].hexes.find((hex) => hex !== MIDDLE.id);
    const board = {
      robber: 0,
      harbours: [{ hex: MIDDLE.id, edge: MIDDLE.edges[0], type: 'wood' }],
    };
    const tiles = { ...middleIs('desert', null), [sea]: { terrain: 'sea', number: null } };
    const position = positionWith({
      tiles,
      board,
      players,
      pieces: [
        [0, 'settlement', A],
        [1, 'settlement', B],
      ],
    });
    expect(lootOf(position, 1)).toEqual(['wheat', 'ore', 'ore', 'ore']);
    const turn = playTurn(position);
    turn.make('PLAY_KNIGHT');
    expect(turn.whyNot({ type: 'MOVE_ROBBER', hex: 0 })).toMatch(/must move to another/);
    turn.make({ type: 'MOVE_ROBBER', hex: MIDDLE.id });
    expect(turn.hands().map(countCards)).toEqual([3, 3, 0]);
    expect(turn.whyNot({ type: 'TRADE_BANK', give: 'wood', take: 'sheep' })).toBeUndefined();
  });

  test('a friendly robber spares those with two points, unless it has nowhere else to go', () => {
    const start = {
      house: { targetScore: 10, discardLimit: 7, friendlyRobber: true },
      pieces: [[1, 'city', A]],
      players: [holding('knight')],
    };
    const hexesOffered = (more) => {
      const turn = playTurn(positionWith({ ...start, ...more }));
      turn.make('PLAY_KNIGHT');
      return turn.moves('MOVE_ROBBER').map(({ hex }) => hex);
    };
    expect(hexesOffered({})).not.toContain(MIDDLE.id);
    expect(hexesOffered({ ground: 'sea', tiles: middleIs('ore') })).toEqual([MIDDLE.id]);
  });

  test('pirate beside a settlement', () => {
    const players = [
      { ...holding('knight'), hand: { wood: 3, brick: 2, sheep: 2, wheat: 1 } },
      { hand: { ore: 1 } },
    ];
    const pieces = [
      [0, 'road', edgesAlong(AWAY)[0]],
      [1, 'settlement', B],
    ];
    const turn = playTurn(positionWith({ tiles: middleIs('sea', null), pieces, players }));
    turn.make('PLAY_KNIGHT', { type: 'MOVE_PIRATE', hex: MIDDLE.id });
    expect(turn.hands()[1].ore).toBe(1);
    turn.make(
      { type: 'BUILD', kind: 'settlement', at: A },
      { type: 'BUILD', kind: 'road', at: MIDDLE.edges[0] },
    );
    expect(turn.whyNot({ type: 'BUILD', kind: 'ship', at: MIDDLE.edges[5] })).toMatch(
      /pirate bars/,
    );
  });
});

describe('discovery by an opening, free or moved piece', () => {
  const [first, second] = edgesAlong(AWAY);
  const fog = corners[AWAY[1]].hexes.find((hex) => !corners[A].hexes.includes(hex));
  const foggy = (terrain, more) =>
    positionWith({
      tiles: { [fog]: null },
      board: { fogTerrains: [terrain], fogTokens: [5] },
      ...more,
    });

  test('a free piece reveals and pays, and a gold pick comes before the next', () => {
    const turn = playTurn(
      foggy('gold', { pieces: [[0, 'settlement', A]], players: [holding('roadBuilding')] }),
    );
    turn.make('PLAY_ROAD_BUILDING', { type: 'BUILD', kind: 'road', at: first });
    expect([turn.now().board.tiles[fog], turn.question()]).toEqual([
      { terrain: 'gold', number: 5 },
      'pick',
    ]);
    turn.make(take('ore'), { type: 'BUILD', kind: 'road', at: second });
    expect(turn.hands()[0]).toEqual(cards({ ore: 1 }));
  });

  test.each([
    ['wheat', { wheat: 1 }],
    ['desert', {}],
  ])('a moved ship that finds %s is paid %j', (terrain, pay) => {
    const turn = playTurn(
      foggy(terrain, {
        ground: 'sea',
        pieces: [
          [0, 'settlement', A],
          [0, 'ship', MIDDLE.edges[0]],
        ],
      }),
    );
    turn.make({ type: 'MOVE_SHIP', from: MIDDLE.edges[0], to: first });
    expect([turn.now().board.tiles[fog].terrain, turn.hands()[0]]).toEqual([terrain, cards(pay)]);
  });

  test('an opening piece reveals and pays, in snake order, and cannot be taken back', () => {
    const setup = dealPlay(
      { ...sampleSetup, fogTerrains: ['ore', 'ore', 'ore'], fogTokens: [4, 4, 4] },
      { seats: [{ name: 'Ann' }, { name: 'Bo' }] },
      1,
    );
    const match = startMatch(islandsGame, setup);
    const order = [];
    while (questionIn(match.snapshot()) !== 'roll') {
      order.push(playOf(match.snapshot()).position.seat);
      play(match, allLegalMoves(islandsGame, match.snapshot()).at(-1));
      settle(match);
      const last = playOf(match.snapshot()).log.at(-1);
      if (last.why === 'discovery' || last.kind === 'settlement') {
        expect(match.canUndo()).toBe(last.kind === 'settlement');
      }
    }
    expect(order).toEqual([0, 0, 1, 1, 1, 1, 0, 0]);
    const { log } = playOf(match.snapshot());
    const found = log.filter(({ type }) => type === 'discovered');
    expect(found.length).toBeGreaterThan(0);
    expect(log.filter(({ why }) => why === 'discovery')).toMatchObject(
      found.map(({ seat }) => ({ seat, cards: cards({ ore: 1 }) })),
    );
    expect(log.filter(({ why }) => why === 'opening').map(({ seat }) => seat)).toEqual([1, 0]);
  });
});

test('a scenario with too little land for the opening is refused when it loads', () => {
  const crowded = JSON.stringify({ ...sampleSetup.scenario, players: 3 });
  expect(() => readScenario(crowded, 'rock.json')).toThrow(
    /rock\.json: land: too little for the opening/,
  );
});
