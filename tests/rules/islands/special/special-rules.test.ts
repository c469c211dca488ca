import { describe, expect, test } from 'vitest';
import {
  advance,
  bonusPoints,
  COLOURS,
  COSTS,
  eventFor,
  legalMovesFor,
  marksOf,
  opening,
  totalPoints,
  tradeRates,
  whyIllegal,
} from '../../../../machines/islands';
import { layRules } from '../../../../machines/islands/rules/special/special-rules';
import {
  placeHarbourOnTable,
  placeOnTable,
  removeFromTable,
  whyNotOnTable,
} from '../../../../machines/islands/rules/table-moves';
import { createRandom } from '../../../../machines/kit';
import { cards, corners, edges, hexAt, hexes, MIDDLE, playTurn, positionWith } from '../positions';

const GRID = '5-6-7-8-7-6-5';
const WOOD = { terrain: 'wood', number: null };
const build = (kind, at) => ({ type: 'BUILD', kind, at });
const laid = (rules, land = hexes) => layRules(rules, GRID, land);
const random = createRandom(1);

/** Two islands of one hex each, with one edge of sea between their nearest corners. */
const [HOME, AWAY] = [MIDDLE, hexAt([2, -1])];
const [SHORE, LANDING] = [HOME.corners[2], AWAY.corners[5]];
const CROSSING = corners[SHORE].edges[corners[SHORE].neighbours.indexOf(LANDING)];
const islands = (rules, more = {}) =>
  positionWith({
    ground: 'sea',
    tiles: { [HOME.id]: WOOD, [AWAY.id]: WOOD },
    ...more,
    board: { rules: laid(rules, [HOME, AWAY]), ...more.board },
  });

describe('an opening area', () => {
  const rules = laid({ openingArea: { hexes: [[0, 0]] } });
  const start = opening(positionWith({ board: { rules }, turn: { hasRolled: false } }));

  test('holds the opening to the corners of its hexes', () => {
    const places = legalMovesFor(start, start.question).map(({ at }) => at);
    expect(new Set(places)).toEqual(new Set(MIDDLE.corners));
    expect(whyIllegal(start, start.question, build('settlement', 0))).toEqual({
      code: 'outsideOpeningArea',
    });
  });

  test('does not hold a later settlement', () => {
    const turn = playTurn(
      positionWith({
        board: { rules },
        pieces: [[0, 'road', 0]],
        players: [{ hand: COSTS.settlement }],
      }),
    );
    expect(turn.whyNot(build('settlement', 0))).toBeUndefined();
  });
});

describe('a bonus for new land', () => {
  const rules = { regionBonus: { points: 2 } };
  const far = AWAY.corners[2];
  const withHomes = (position, homes) => ({
    ...position,
    board: { ...position.board, rules: [{ ...position.board.rules[0], homes }] },
  });

  test.each([
    ['the opening island gives nothing', [[0, 'settlement', SHORE]], [SHORE], [1, 0]],
    ['two opening islands give nothing', [[0, 'settlement', [SHORE, far]]], [SHORE, far], [2, 0]],
    ['another island gives 2', [[0, 'settlement', [SHORE, far]]], [SHORE], [4, 0]],
    [
      'a second settlement there gives no more',
      [[0, 'settlement', [SHORE, far, AWAY.corners[0]]]],
      [SHORE],
      [5, 0],
    ],
    [
      'a city keeps it',
      [
        [0, 'settlement', SHORE],
        [0, 'city', far],
      ],
      [SHORE],
      [5, 0],
    ],
    [
      'each who lands gets it',
      [
        [0, 'settlement', far],
        [1, 'settlement', AWAY.corners[0]],
      ],
      [],
      [3, 3],
    ],
    [
      'a rival’s home is new land',
      [
        [0, 'settlement', SHORE],
        [1, 'settlement', [far, HOME.corners[0]]],
      ],
      [SHORE, far],
      [1, 4],
    ],
  ])('%s', (_, pieces, homes, points) => {
    const position = withHomes(islands(rules, { pieces }), homes);
    expect([0, 1].map((seat) => totalPoints(position, seat))).toEqual(points);
  });

  test('an opening settlement makes its island home', () => {
    const { position } = advance(opening(islands(rules)), build('settlement', SHORE), random);
    expect(totalPoints(position, 0)).toBe(1);
  });

  test('only the regions that are named give it, and it can win the game', () => {
    const named = { regionBonus: { points: 3, regions: [[AWAY.cell]] } };
    const house = { targetScore: 5, discardLimit: 7, friendlyRobber: false };
    const pieces = [
      [0, 'settlement', HOME.corners[0]],
      [0, 'ship', CROSSING],
    ];
    const turn = playTurn(islands(named, { pieces, house, players: [{ hand: COSTS.settlement }] }));
    expect(turn.points(0)).toBe(1);
    turn.make(build('settlement', LANDING));
    expect([turn.points(0), turn.isOver()]).toEqual([5, true]);
    expect(bonusPoints(turn.now().board, 'red')).toEqual([{ label: 'New land', points: 3 }]);
    expect(marksOf(turn.now().board)).toMatchObject([{ kind: 'bonus', earnedBy: ['red'] }]);
  });

  test('a corner where two regions meet earns one bonus', () => {
    const regions = [[HOME.cell], [[1, 0]]];
    const board = { rules: laid({ regionBonus: { points: 2, regions } }) };
    expect(totalPoints(positionWith({ board, pieces: [[0, 'settlement', SHORE]] }), 0)).toBe(3);
  });

  test('at a table, a settlement that was taken off leaves no home behind', () => {
    const place = (colour) => (board, at) =>
      placeOnTable(board, { kind: 'settlement', colour, at });
    const cleared = removeFromTable(place('red')(islands(rules).board, far), 'corner', far);
    const board = [HOME.corners[0], HOME.corners[2], far].reduce(place('blue'), cleared);
    expect(bonusPoints(board, 'blue')).toMatchObject([{ points: 2 }]);
  });

  test('at a table, a colour’s first two settlements are its opening', () => {
    const place = (board, at) => placeOnTable(board, { kind: 'settlement', colour: 'red', at });
    const board = [HOME.corners[0], HOME.corners[2], far].reduce(place, islands(rules).board);
    expect(bonusPoints(board, 'red')).toMatchObject([{ points: 2 }]);
  });
});

describe('closed land', () => {
  const closed = (more) => islands({ closedLand: { hexes: [AWAY.cell] } }, more);
  const refusal = 'Nobody may settle on that land, and the robber does not go there.';

  test('takes no settlement, in the opening or later', () => {
    const start = opening(closed());
    expect(new Set(legalMovesFor(start, start.question).map(({ at }) => at))).toEqual(
      new Set(HOME.corners),
    );
    const turn = playTurn(
      closed({ pieces: [[0, 'ship', CROSSING]], players: [{ hand: COSTS.settlement }] }),
    );
    expect(turn.whyNot(build('settlement', LANDING))).toBe(refusal);
  });

  test('takes no robber', () => {
    const turn = playTurn(closed({ turn: { hasRolled: false } }), 7);
    turn.make('ROLL');
    expect(turn.moves('MOVE_ROBBER').map(({ hex }) => hex)).toEqual([HOME.id]);
    expect(turn.whyNot({ type: 'MOVE_ROBBER', hex: AWAY.id })).toBe(refusal);
  });
});

describe('a gift', () => {
  const GIFT_EDGE = AWAY.edges[5];
  const OTHER_EDGE = AWAY.edges[4];
  const near = (gift, more = {}) =>
    islands(
      { gifts: [{ hex: AWAY.cell, edge: 'nw', gift }] },
      {
        pieces: [
          [0, 'settlement', SHORE],
          [0, 'ship', CROSSING],
        ],
        players: [{ hand: cards({ wood: 2, sheep: 2 }) }],
        giftCards: ['knight'],
        ...more,
      },
    );

  test.each([
    ['a ship that is built', [], build('ship', GIFT_EDGE)],
    [
      'a ship that is moved',
      [[0, 'ship', OTHER_EDGE]],
      { type: 'MOVE_SHIP', from: OTHER_EDGE, to: GIFT_EDGE },
    ],
  ])('of a point is taken by %s, for good', (_, more, move) => {
    const turn = playTurn(
      near('point', { pieces: [[0, 'settlement', SHORE], [0, 'ship', CROSSING], ...more] }),
    );
    turn.make(move);
    expect([turn.points(0), marksOf(turn.now().board), turn.canUndo()]).toEqual([2, [], false]);
  });

  test('is not taken by a ship beside it, nor by a road', () => {
    const turn = playTurn(
      near('point', {
        pieces: [
          [0, 'settlement', SHORE],
          [0, 'ship', CROSSING],
          [0, 'road', GIFT_EDGE],
        ],
      }),
    );
    turn.make(build('ship', OTHER_EDGE));
    expect(turn.points(0)).toBe(1);
  });

  test('of a card counts as just bought, leaves the deck alone, and is secret', () => {
    const turn = playTurn(near('card'));
    turn.make(build('ship', GIFT_EDGE));
    expect(turn.now()).toMatchObject({ giftCards: [], deck: ['knight', 'point'] });
    expect(turn.whyNot('PLAY_KNIGHT')).toBe(
      'A card cannot be played in the turn that it was bought.',
    );
    const event = { type: 'giftTaken', seat: 0, gift: 'card', at: GIFT_EDGE, secret: 'knight' };
    expect([0, 1, null].map((seat) => eventFor(event, seat).secret)).toEqual([
      'knight',
      undefined,
      undefined,
    ]);
  });

  test('of a harbour goes on a coast at the taker’s building, and gives its rate at once', () => {
    const turn = playTurn(near('ore'));
    turn.make(build('ship', GIFT_EDGE));
    expect(turn.whyNot('END_TURN')).toBe('Place your new harbour first.');
    expect(new Set(turn.moves('PLACE_HARBOUR').map(({ at }) => at))).toEqual(
      new Set([HOME.edges[1], HOME.edges[2]]),
    );
    turn.make({ type: 'PLACE_HARBOUR', at: HOME.edges[1] });
    expect([turn.question(), tradeRates(turn.now().board, 'red').ore]).toEqual(['action', 2]);
  });

  test('of a harbour shares no corner with another, and waits for a place', () => {
    const harbours = [{ hex: HOME.id, edge: HOME.edges[1], type: '3:1' }];
    const pieces = [
      [0, 'settlement', SHORE],
      [0, 'ship', CROSSING],
      [0, 'road', [HOME.edges[2], HOME.edges[3]]],
    ];
    const hand = cards({ wood: 2, sheep: 2, brick: 1, wheat: 1 });
    const turn = playTurn(near('ore', { pieces, board: { harbours }, players: [{ hand }] }));
    turn.make(build('ship', GIFT_EDGE));
    expect([turn.question(), tradeRates(turn.now().board, 'red').ore]).toEqual(['action', 3]);
    turn.make(build('settlement', HOME.corners[4]));
    const places = turn.moves('PLACE_HARBOUR').map(({ at }) => edges[at].corners);
    expect(places.map((ends) => ends.includes(HOME.corners[4]))).toEqual([true, true]);
  });

  test('at a table is taken and placed in the same way', () => {
    const taken = placeOnTable(near('ore').board, { kind: 'ship', colour: 'red', at: GIFT_EDGE });
    const whyNot = (at) => whyNotOnTable(taken, COLOURS, { type: 'PLACE_HARBOUR', at });
    expect([whyNot(HOME.edges[1]), whyNot(HOME.edges[4])]).toEqual([
      undefined,
      { code: 'noPlaceForHarbour' },
    ]);
    expect(tradeRates(placeHarbourOnTable(taken, HOME.edges[1]), 'red').ore).toBe(2);
  });
});

describe('paired turns', () => {
  const table = (seats, more = {}, rules = { pairedTurns: {} }) => ({
    position: positionWith({ seats, board: { rules: laid(rules) }, ...more }),
    question: 'action',
    offer: null,
  });
  const endTurn = (situation) =>
    advance({ ...situation, question: 'action' }, { type: 'END_TURN' }, random);

  test.each([
    [4, true, '1 roll, 2 roll, 3 roll, 0 roll, 1 roll, 2 roll'],
    [5, true, '3 action, 1 roll, 4 action, 2 roll, 0 action, 3 roll'],
    [6, true, '3 action, 1 roll, 4 action, 2 roll, 5 action, 3 roll'],
    [6, false, '1 roll, 2 roll, 3 roll, 4 roll, 5 roll, 0 roll'],
  ])('with %i seats and the rule %s, the turns go %s', (seats, hasRule, order) => {
    let situation = table(seats, {}, hasRule ? { pairedTurns: {} } : {});
    const turns = Array.from({ length: 6 }, () => {
      situation = endTurn(situation);
      return `${situation.position.seat} ${situation.question}`;
    });
    expect(turns.join(', ')).toBe(order);
  });

  const partner = {
    hand: { wood: 4, sheep: 1, wheat: 1, ore: 1, brick: 1 },
    developments: ['knight', 'monopoly'],
  };
  const paired = endTurn(
    table(5, { pieces: [[3, 'settlement', SHORE]], players: [{}, {}, {}, partner] }),
  );

  test.each([
    [build('road', CROSSING), undefined],
    [{ type: 'BUY_CARD' }, undefined],
    [{ type: 'PLAY_KNIGHT' }, undefined],
    [{ type: 'TRADE_BANK', give: 'wood', take: 'ore' }, undefined],
    [{ type: 'OFFER', give: cards({ wood: 1 }), take: cards({ ore: 1 }) }, 'noOffersWhenPaired'],
    [{ type: 'ROLL' }, 'answerFirst'],
  ])('the partner’s %j is refused for: %s', (move, code) => {
    expect(whyIllegal(paired, paired.question, move)?.code).toBe(code);
  });

  test('the partner plays one card, and no more', () => {
    const played = advance(paired, { type: 'PLAY_MONOPOLY', resource: 'ore' }, random);
    expect(whyIllegal(played, played.question, { type: 'PLAY_KNIGHT' })?.code).toBe(
      'cardAlreadyPlayed',
    );
  });

  test('the partner can win', () => {
    const house = { targetScore: 3, discardLimit: 7, friendlyRobber: false };
    const pieces = [[3, 'settlement', [SHORE, LANDING]]];
    const due = endTurn(table(6, { house, pieces, players: [{}, {}, {}, { hand: COSTS.city }] }));
    const { question, position } = advance(due, build('city', SHORE), random);
    expect([question, position.seat]).toEqual([undefined, 3]);
  });
});

describe('the pirate', () => {
  const afterSeven = (pirate) => {
    const pieces = [[1, 'ship', CROSSING]];
    const turn = playTurn(
      islands(
        {},
        {
          pieces,
          board: { pirate },
          players: [{}, { hand: { ore: 1 } }],
          turn: { hasRolled: false },
        },
      ),
      7,
    );
    turn.make('ROLL');
    return turn;
  };

  test('can be sent to the frame, where it robs nobody', () => {
    const turn = afterSeven(edges[CROSSING].hexes[0]);
    turn.make('PIRATE_TO_FRAME');
    expect([turn.now().board.pirate, turn.question(), turn.hands()[1].ore]).toEqual([
      null,
      'action',
      1,
    ]);
  });

  test('stays on a board without ships', () => {
    const { board } = islands({}, { board: { pirate: 0, hasShips: false } });
    expect(whyNotOnTable(board, COLOURS, { type: 'PIRATE_TO_FRAME' })).toEqual({ code: 'noShips' });
  });

  test('cannot stay on the frame in place of a move', () => {
    expect(afterSeven(null).whyNot('PIRATE_TO_FRAME')).toBe('The pirate is already on the frame.');
  });
});
