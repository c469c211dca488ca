import { allLegalMoves, MAX_SEED, stateName } from '../../../machines/kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, sampleSetup, winners, witch } from '../../../machines/witch';
import {
  expectToResume,
  openMatch,
  play,
  positionOf,
  settle,
  startMatch,
} from '../../support/matches';
import { reasonOf } from '../../support/states';
import { createTestTicker } from '../../support/ticker';
import { readShippedTheme } from './themes';

// The sample's board:   bonus  0  swap
//                       1      2  1
//                       redo   0  2
const [BONUS, SWAP, REDO] = [0, 2, 6];
const DECOY = 1;

function start(changes = {}, options = {}) {
  const match = startMatch(witch, { ...sampleSetup, players: 1, ...changes }, 1, options);
  const table = () => match.snapshot().context;
  const flip = (...squares) => squares.forEach((square) => play(match, { type: 'FLIP', square }));
  const name = (place) => play(match, { type: 'NAME', name: place });
  const find = (pair) => flip(table().tiles.indexOf(pair), table().tiles.lastIndexOf(pair));
  const finish = (...pairs) =>
    pairs.forEach((pair) => {
      find(pair);
      name(table().setup.pairs[pair].name);
    });
  const state = () => stateName(match.snapshot());
  const refusal = (move) => reasonOf(witch, match.send(move));
  return { match, table, flip, name, find, finish, state, refusal };
}

describe('an attempt', () => {
  test('goes from flip to identify, and a right name keeps the pair', () => {
    const { match, table, flip, name, state } = start();
    flip(1);
    expect(state()).toBe('flip.second');
    flip(7);
    expect([state(), table().scores, match.snapshot().pause]).toEqual([
      'identify.asking',
      [20],
      null,
    ]);
    name(0);
    settle(match);
    expect(state()).toBe('flip.first');
    expect(table()).toMatchObject({ scores: [120], finished: [0], attempts: 1, turned: [] });
  });

  test('unlike tiles cost 5, and turn back after a pause', () => {
    const { match, table, flip, finish, state } = start();
    finish(0);
    flip(3, 4);
    expect([state(), table().turned]).toEqual(['match.unlike', [3, 4]]);
    settle(match);
    expect(table()).toMatchObject({ turned: [], scores: [115], attempts: 2 });
  });

  test('unlike tiles turn back at once for the next tile, and the score stays at 0', () => {
    const { table, flip } = start();
    flip(3, 4, 5);
    expect(table()).toMatchObject({ turned: [5], scores: [0] });
  });

  test('a wrong name costs 20; the match then pays nothing, and the name 40', () => {
    const { match, table, find, name, finish } = start();
    finish(0);
    find(1);
    name(DECOY);
    settle(match);
    expect(table()).toMatchObject({ scores: [120], finished: [0], turned: [] });
    finish(1);
    expect(table().scores).toEqual([160]);
  });

  test('the points come from the set-up', () => {
    const { table, finish } = start({ points: { ...sampleSetup.points, match: 1, firstName: 2 } });
    finish(0);
    expect(table().scores).toEqual([3]);
  });

  test('each illegal move is refused with its reason', () => {
    const { flip, finish, refusal } = start();
    finish(0);
    flip(3);
    expect(refusal({ type: 'FLIP', square: 3 })).toBe('That tile is face up.');
    expect(refusal({ type: 'FLIP', square: 1 })).toBe('That tile is face up.');
    expect(refusal({ type: 'FLIP', square: 9 })).toBe('There is no square 9.');
    expect(refusal({ type: 'NAME', name: 3 })).toBe('Match a pair first.');
    flip(5);
    expect(refusal({ type: 'FLIP', square: 4 })).toBe('Name this pair first.');
    expect(refusal({ type: 'NAME', name: 0 })).toBe('That name is already ticked.');
    expect(refusal({ type: 'NAME', name: -1 })).toBe('There is no name -1 in the list.');
  });

  test('the last name wins, and no bomb can be turned after it', () => {
    const { match, finish, refusal } = start();
    finish(0, 1, 2);
    expect(refusal({ type: 'FLIP', square: REDO })).toBe('The game is won.');
    settle(match);
    expect([witch.isFinished(match.snapshot()), witch.scores(match.snapshot())]).toEqual([
      true,
      [360],
    ]);
  });
});

describe('special tiles', () => {
  test.each([BONUS, SWAP, REDO])(
    'square %i cancels a choice, is no attempt, acts once',
    (square) => {
      const { match, table, flip, refusal } = start();
      flip(8, square);
      expect(table()).toMatchObject({ turned: [], attempts: 0, spent: [square] });
      settle(match);
      expect(refusal({ type: 'FLIP', square })).toBe('That tile is face up.');
    },
  );

  test('the bonus pays 25 and shows its covered neighbours for 5 s, even at a fast pace', () => {
    const ticker = createTestTicker();
    const tempo = () => ({ factor: 0.4, reducedMotion: true });
    const { table, flip, finish } = start({}, { ticker, tempo });
    finish(0);
    flip(BONUS);
    ticker.advance(4999);
    expect(table()).toMatchObject({ targets: [3, 4], scores: [145] });
    ticker.advance(1);
    expect(table().targets).toEqual([]);
  });

  test('the bonus fizzles among face-up tiles', () => {
    const { flip, finish, state } = start({ tiles: ['bonus', 0, 'swap', 0, 1, 1, 'redo', 2, 2] });
    finish(0, 1);
    flip(BONUS);
    expect(state()).toBe('bonus.fizzling');
  });

  test('a swap costs 25, and exchanges four covered picture tiles two by two', () => {
    const { table, flip, finish, refusal } = start();
    finish(0);
    flip(SWAP);
    const { targets, tiles, scores } = table();
    const [a, b, c, d] = targets;
    expect([targets.toSorted(), scores]).toEqual([[3, 4, 5, 8], [95]]);
    expect(targets.map((square) => tiles[square])).toEqual(
      [b, a, d, c].map((square) => sampleSetup.tiles[square]),
    );
    expect(refusal({ type: 'FLIP', square: 3 })).toBe('Wait for the tiles to land.');
  });

  test('a swap exchanges two when only two are covered', () => {
    const { table, flip, finish } = start();
    finish(0, 1);
    flip(SWAP);
    expect(table().targets.toSorted()).toEqual([4, 8]);
  });

  test('a redo covers finished pairs, which pay nothing the second time', () => {
    const { table, flip, finish } = start();
    finish(0, 1);
    flip(REDO);
    expect(table()).toMatchObject({ finished: [], scores: [215] });
    finish(0, 1);
    expect(table()).toMatchObject({ finished: [0, 1], scores: [215] });
  });

  test('a redo covers no more than two pairs', () => {
    const { table, flip, finish } = start({
      pairs: [0, 1, 2, 3].map((name) => ({ name, path: 'a.svg' })),
      tiles: [0, 0, 1, 1, 2, 2, 'redo', 3, 3],
    });
    finish(0, 1, 2);
    flip(REDO);
    expect(table().finished).toHaveLength(1);
  });

  test('a redo fizzles before any pair is finished', () => {
    const { flip, state } = start();
    flip(REDO);
    expect(state()).toBe('bomb.fizzling');
  });
});

describe('several players', () => {
  test.each([
    ['a miss', 1, (game) => game.flip(1, 3)],
    ['a wrong name', 1, (game) => [game.find(0), game.name(DECOY)]],
    ['a swap', 1, (game) => game.flip(SWAP)],
    ['a bomb that fizzles', 1, (game) => game.flip(REDO)],
    ['a right name', 0, (game) => game.finish(0)],
    ['the bonus', 0, (game) => game.flip(BONUS)],
    ['three misses', 0, (game) => game.flip(1, 3, 4, 5, 1, 3)],
  ])('with three players, %s leaves the turn with seat %i', (_, seat, act) => {
    const game = start({ players: 3 });
    act(game);
    settle(game.match);
    expect(game.table().seat).toBe(seat);
  });

  test('a flip that cuts short the pause after a miss is the next player’s to make', () => {
    const { match, table, flip } = start({ players: 2 });
    flip(1, 3);
    const flipAs = (seat) =>
      reasonOf(witch, match.send({ type: 'FLIP', square: 4 }, 'player', seat));
    expect([flipAs(0), flipAs(1)]).toEqual(['Waiting for Player 2 to move.', undefined]);
    expect([table().seat, match.record().moves.map(({ seat }) => seat)]).toEqual([1, [0, 0, 1]]);
  });

  test('the highest score wins, and a tie is shared', () => {
    const { match, table, flip, finish } = start({ players: 4 });
    finish(0);
    flip(3, 4);
    settle(match);
    finish(1);
    flip(REDO);
    finish(0, 1, 2);
    expect([table().scores, winners(table().scores)]).toEqual([[115, 95, 120, 0], [2]]);
    expect(winners([5, 9, 9, 0])).toEqual([1, 2]);
  });
});

test('a set-up that could not be won is refused', () => {
  expect(witch.setupSchema.safeParse(sampleSetup).success).toBe(true);
  const tiles = sampleSetup.tiles.with(1, 2);
  expect(witch.setupSchema.safeParse({ ...sampleSetup, tiles }).success).toBe(false);
});

describe('for any game', async () => {
  const witches = await readShippedTheme();
  const games = fc
    .record({
      seed: fc.integer({ min: 0, max: MAX_SEED }),
      level: fc.constantFrom('easyTiles', 'mediumTiles', 'hardTiles'),
      players: fc.integer({ min: 1, max: 4 }),
    })
    .map(({ seed, ...choice }) => ({ seed, setup: deal(witches, choice, seed) }));

  test('resuming at any cut point equals playing straight through', () => {
    fc.assert(
      fc.property(games, fc.nat(100), ({ seed, setup }, cut) =>
        expectToResume(witch, setup, { seed, cut, limit: 100 }),
      ),
      { numRuns: 25 },
    );
  });

  test('moves that cut pauses short never turn a third tile, and replay to the same game', () => {
    const picks = fc.array(fc.nat(), { minLength: 80, maxLength: 80 });
    fc.assert(
      fc.property(games, picks, ({ seed, setup }, choices) => {
        const match = startMatch(witch, setup, seed);
        for (const choice of choices) {
          const moves = allLegalMoves(witch, match.snapshot());
          if (moves.length === 0) {
            match.skipPause();
          } else {
            play(match, moves[choice % moves.length]);
          }
          expect(match.snapshot().context.turned.length).toBeLessThanOrEqual(2);
        }
        const replayed = openMatch(witch, match.record());
        [match, replayed].forEach(settle);
        expect(positionOf(replayed)).toEqual(positionOf(match));
      }),
      { numRuns: 25 },
    );
  });
});
