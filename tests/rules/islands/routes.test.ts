import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longestRoute } from '../../../machines/islands/rules/board/longest-route';
import { holderOf } from '../../../machines/islands/rules/points';
import {
  arm,
  corners,
  edges,
  edgesAlong,
  hexAt,
  MIDDLE,
  outward,
  playTurn,
  positionWith,
} from './positions';

const routeOf = (...pieces) => longestRoute(positionWith({ pieces }).board, 'red');
const [HUB] = MIDDLE.corners;
const tail = (corner, length) => arm(corner, outward(corner), length);
const LINE = [...arm(HUB, 0, 3).toReversed(), ...arm(HUB, 1, 3).slice(1)];
const SETTLEMENT = { wood: 1, brick: 1, sheep: 1, wheat: 1 };

describe('rulings on routes', () => {
  test('six roads round a hex; with a tail of one; two neighbouring hexes both ringed', () => {
    expect(routeOf([0, 'road', MIDDLE.edges])).toBe(6);
    expect(routeOf([0, 'road', [...MIDDLE.edges, ...edgesAlong(tail(HUB, 1))]])).toBe(7);
    expect(routeOf([0, 'road', [...MIDDLE.edges, ...hexAt([0, 1])!.edges]])).toBe(11);
  });

  test('a fork with arms of 3, 3 and 2', () => {
    expect(
      routeOf([0, 'road', [3, 3, 2].flatMap((length, side) => edgesAlong(arm(HUB, side, length)))]),
    ).toBe(6);
  });

  test('an opponent settles inside a route', () => {
    const pieces = [
      [1, 'road', edgesAlong(LINE)],
      [0, 'road', edgesAlong(arm(HUB, 2, 1))],
    ];
    const turn = playTurn(
      positionWith({ pieces, players: [{ hand: SETTLEMENT }], routeHolder: 1 }),
    );
    turn.make({ type: 'BUILD', kind: 'settlement', at: HUB });
    expect([turn.now().players[1].route, turn.now().routeHolder]).toEqual([3, null]);
    expect(routeOf([0, 'road', MIDDLE.edges], [1, 'settlement', HUB])).toBe(6);
    expect(routeOf([0, 'road', edgesAlong(LINE)], [0, 'city', HUB])).toBe(6);
  });

  test("a route ends at opponents' buildings", () => {
    const pieces = [
      [0, 'road', edgesAlong(LINE.slice(0, 6))],
      [1, 'settlement', [LINE[0], LINE[5]]],
    ];
    expect(routeOf(...pieces)).toBe(5);
    const turn = playTurn(positionWith({ pieces, players: [{ hand: SETTLEMENT }] }));
    expect(turn.whyNot({ type: 'BUILD', kind: 'road', at: edgesAlong(LINE)[5] })).toMatch(
      /not through a rival/,
    );
  });

  test('a rival equals the holder of route or army', () => {
    const far = edgesAlong(LINE);
    const pieces = [
      [1, 'road', hexAt([3, -3])!.edges.slice(1)],
      [0, 'road', far.slice(0, 4)],
    ];
    const players = [
      { hand: { wood: 2, brick: 2 }, knights: 2, developments: ['knight'] },
      { knights: 3 },
    ];
    const turn = playTurn(positionWith({ pieces, players, routeHolder: 1, armyHolder: 1 }));
    turn.make({ type: 'BUILD', kind: 'road', at: far[4] }, 'PLAY_KNIGHT', {
      type: 'MOVE_ROBBER',
      hex: 0,
    });
    expect(turn.now()).toMatchObject({ routeHolder: 1, armyHolder: 1 });
    turn.make({ type: 'BUILD', kind: 'road', at: far[5] });
    expect(turn.now().routeHolder).toBe(0);
  });

  test.each([
    [[5, 5, 3], 0],
    [[4, 6, 5], 1],
    [[4, 6, 6], null],
    [[4, 4, 2], null],
  ])('after a cut leaves routes of %j, the first seat’s award goes to %s', (routes, holder) => {
    expect(holderOf(routes, 0, 5)).toBe(holder);
  });

  test('a road meets a ship at a bare corner', () => {
    const pieces = [
      [0, 'road', edgesAlong(LINE).slice(0, 3)],
      [0, 'ship', edgesAlong(LINE).slice(3)],
    ];
    const turn = playTurn(positionWith({ pieces, players: [{ hand: SETTLEMENT }] }));
    expect(turn.now().players[0].route).toBe(3);
    turn.make({ type: 'BUILD', kind: 'settlement', at: HUB });
    expect([turn.now().players[0].route, turn.now().routeHolder]).toEqual([6, 0]);
  });
});

describe('rulings on ships', () => {
  const movable = (...pieces) =>
    [
      ...new Set(
        playTurn(positionWith({ ground: 'sea', pieces }))
          .moves('MOVE_SHIP')
          .map(({ from }) => from),
      ),
    ].sort();
  const ships = [0, 'ship', edgesAlong(LINE)];

  test('a line of ships joins two of your buildings', () => {
    expect(movable(ships, [0, 'settlement', LINE[0]])).toEqual([edgesAlong(LINE)[5]]);
    expect(movable(ships, [0, 'settlement', [LINE[0], LINE[6]]])).toEqual([]);
    expect(movable(ships, [0, 'settlement', [LINE[0], LINE[6]]], [1, 'settlement', HUB])).toEqual(
      [],
    );
  });

  test('ship loops', () => {
    const ring = [0, 'ship', MIDDLE.edges];
    expect(movable(ring, [0, 'settlement', HUB])).toEqual(
      [MIDDLE.edges[0], MIDDLE.edges[5]].sort(),
    );
    const [stem, otherStem] = [tail(HUB, 2), tail(MIDDLE.corners[3], 2)];
    const stemmed = [ring, [0, 'ship', edgesAlong(stem)], [0, 'settlement', stem[2]]];
    expect(movable(...stemmed)).toEqual([...MIDDLE.edges].sort());
    expect(
      movable(...stemmed, [0, 'ship', edgesAlong(otherStem)], [0, 'settlement', otherStem[2]]),
    ).toEqual([]);
  });

  test('moving a ship', () => {
    const line = edgesAlong(LINE);
    const pieces = [
      [0, 'ship', line.slice(0, 5)],
      [0, 'settlement', LINE[0]],
      [1, 'ship', hexAt([3, -3])!.edges.slice(1)],
    ];
    const turn = playTurn(
      positionWith({
        ground: 'sea',
        pieces,
        routeHolder: 0,
        players: [{ hand: { wood: 1, sheep: 1 } }],
      }),
    );
    expect(turn.whyNot({ type: 'MOVE_SHIP', from: line[4], to: line[5] })).toMatch(/must join/);
    const beside = corners[LINE[4]].edges.find((edge) => !line.includes(edge));
    turn.make({ type: 'MOVE_SHIP', from: line[4], to: beside });
    expect(turn.now().routeHolder).toBe(0);
    expect(turn.whyNot({ type: 'MOVE_SHIP', from: beside, to: line[4] })).toMatch(/Only one ship/);
  });

  test('a ship that is new, or beside the pirate, stays', () => {
    const [first, second] = edgesAlong(LINE);
    const start = {
      ground: 'sea',
      pieces: [
        [0, 'settlement', LINE[0]],
        [0, 'ship', first],
      ],
      players: [{ hand: { wood: 1, sheep: 1 } }],
    };
    const turn = playTurn(positionWith(start));
    turn.make({ type: 'BUILD', kind: 'ship', at: second });
    expect(turn.moves('MOVE_SHIP')).toEqual([]);
    expect(
      playTurn(positionWith({ ...start, board: { pirate: edges[first].hexes[0] } })).moves(
        'MOVE_SHIP',
      ),
    ).toEqual([]);
  });
});

/** Grows every chain of pieces one piece at a time, as lists, and keeps the longest. It shares no code with the rules. */
function bruteForce({ links, buildings }) {
  const own = edges.filter(({ id }) => links[id]?.colour === 'red');
  let chains = own.flatMap((edge) => edge.corners.map((end) => ({ used: [edge.id], end })));
  let longest = 0;
  while (chains.length > 0) {
    longest += 1;
    chains = chains.flatMap(({ used, end }) =>
      own
        .filter((edge) => edge.corners.includes(end) && !used.includes(edge.id))
        .filter(({ id }) =>
          buildings[end]
            ? buildings[end].colour === 'red'
            : links[id].kind === links[used.at(-1)].kind,
        )
        .map((edge) => ({
          used: [...used, edge.id],
          end: edge.corners[0] + edge.corners[1] - end,
        })),
    );
  }
  return longest;
}

test('the longest route agrees with brute force on random networks of roads and ships', () => {
  const patch = [
    [0, 0],
    [0, 1],
    [1, 0],
    [-1, 1],
  ].map((cell) => hexAt(cell)!);
  const someOf = (ids, choices) =>
    fc.tuple(
      ...[...new Set(ids)].map((id) =>
        fc.constantFrom(...choices).map((piece) => piece && [...piece, id]),
      ),
    );
  const red = (kind) => [0, kind];
  const links = someOf(
    patch.flatMap((hex) => hex.edges),
    [red('road'), red('road'), red('road'), red('road'), red('ship'), [1, 'road'], null],
  );
  const buildings = someOf(
    patch.flatMap((hex) => hex.corners),
    [null, null, null, null, red('settlement'), [1, 'settlement']],
  );
  fc.assert(
    fc.property(links, buildings, (...lists) => {
      const { board } = positionWith({ pieces: lists.flat().filter(Boolean) });
      expect(longestRoute(board, 'red')).toBe(bruteForce(board));
    }),
    { numRuns: 500 },
  );
});
