import {
  allLegalMoves,
  createRandom,
  newRecord,
  parseRecord,
  stateName,
} from '../../../machines/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fogHexes, islandsGame, sampleSetup, tableOf } from '../../../machines/islands';
import {
  expectToResume,
  openMatch,
  play,
  playRandomly,
  positionOf,
  settle,
  startMatch,
} from '../../support/matches';
import { setupOf, SHIPPED } from './boards';

const contextOf = (match) => tableOf(match.snapshot()).context;
const stateOf = (match) => stateName(match.snapshot());

test.each(['fog-islands-3p', 'fog-islands-desert-3p'])(
  'in %s, the fog gives exactly its stacks, in any order',
  (id) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const setup = setupOf(id, 'shuffled', seed);
        const match = startMatch(islandsGame, setup, seed);
        const order = createRandom(seed).shuffle(fogHexes(contextOf(match).board));
        order.forEach((hex) => play(match, { type: 'REVEAL', hex }));
        settle(match);

        const found = order.map((hex) => contextOf(match).board.tiles[hex]);
        expect(found.map((tile) => tile.terrain)).toEqual(setup.fogTerrains);
        expect(found.map((tile) => tile.number === null)).toEqual(
          setup.fogTerrains.map((terrain) => ['sea', 'desert'].includes(terrain)),
        );
        expect(found.flatMap((tile) => tile.number ?? [])).toEqual(setup.fogTokens.slice(0, 10));
        expect(stateOf(match)).toContain('fog.cleared');
      }),
      { numRuns: 40 },
    );
  },
);

test('revealing is a state, and the same hex cannot be revealed again during it', () => {
  const match = startMatch(islandsGame, sampleSetup);
  play(match, { type: 'REVEAL', hex: 7 });
  expect(stateOf(match)).toContain('fog.revealing');
  expect(match.send({ type: 'REVEAL', hex: 7 }).accepted).toBe(false);
  expect(contextOf(match).lifting).toEqual([7]);
  settle(match);
  expect(stateOf(match)).toContain('fog.hanging');
  expect(contextOf(match).lifting).toEqual([]);
});

test('the dice cannot be thrown while they roll, and only a seven lands in its own state', () => {
  const match = startMatch(islandsGame, sampleSetup);
  const totals = new Set();
  for (let rolls = 0; rolls < 300; rolls += 1) {
    play(match, { type: 'ROLL' });
    expect(match.send({ type: 'ROLL' }).refusal).toEqual({ code: 'stillRolling' });
    settle(match);
    const { total } = contextOf(match).roll;
    expect(stateOf(match)).toContain(total === 7 ? 'resting.seven' : 'resting.producing');
    totals.add(total);
  }
  expect(totals).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]));
});

test('undo takes back every move, to the start', () => {
  const match = startMatch(islandsGame, sampleSetup);
  const positions = [];
  for (let moves = 1; moves <= 60; moves += 1) {
    positions.push(positionOf(match));
    playRandomly(match, 3, moves);
  }
  for (const position of positions.toReversed()) {
    match.undo();
    expect(positionOf(match)).toEqual(position);
  }
  expect(match.canUndo()).toBe(false);
});

test.each([...SHIPPED.slice(0, 3), 'forgotten-tribe-4p'])('%s resumes at any cut point', (id) => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), (seed, cut) =>
      expectToResume(islandsGame, setupOf(id, 'shuffled', seed), { seed, cut, limit: 40 }),
    ),
    { numRuns: 10 },
  );
});

test('moves made during pauses replay to the same game', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const hurried = startMatch(islandsGame, sampleSetup, seed);
      for (let moves = 0; moves < 20; moves += 1) {
        const legal = allLegalMoves(islandsGame, hurried.snapshot());
        const type = random.pick([...new Set(legal.map((move) => move.type))]);
        play(hurried, random.pick(legal.filter((move) => move.type === type)));
      }
      const replayed = openMatch(islandsGame, hurried.record());
      [hurried, replayed].forEach(settle);
      expect(positionOf(replayed)).toEqual(positionOf(hurried));
    }),
    { numRuns: 30 },
  );
});

test('a record whose fog stack does not fit its board is refused', () => {
  const record = newRecord(islandsGame, 1, { ...sampleSetup, fogTerrains: [] });
  expect(() => parseRecord(islandsGame, record, 'save')).toThrow(/do not fit the grid/);
});
