import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { islandsGame, samplePlay, sampleSetup } from '../../../machines/islands';
import {
  allLegalMoves,
  createRandom,
  MAX_MOVES,
  parseRecord,
  parseRecordFile,
} from '../../../machines/kit';
import { wheelGame } from '../../../machines/wheel';
import { witch } from '../../../machines/witch';
import { openMatch, startMatch } from '../../support/matches';
import { savedJson } from '../../support/saved';

const WHEEL_SHOW = savedJson('records/wheel-full-show.json').setup;

test.each([
  ['a game of the islands', islandsGame, samplePlay],
  ['a table, where pauses overlap', islandsGame, sampleSetup],
  ['a full show', wheelGame, WHEEL_SHOW],
  ['a memory game', witch, savedJson('records/witch-mid.json').setup],
])('in %s, an old entry is worked out again exactly as it was', (_, game, setup) => {
  const random = createRandom(5);
  const match = startMatch(game, setup);
  const seen = [match.log()[0]].map(({ snapshot, deliveries }) => ({ snapshot, deliveries }));
  match.subscribe({ onEntry: ({ snapshot, deliveries }) => seen.push({ snapshot, deliveries }) });
  while (seen.length < 900) {
    const moves = allLegalMoves(game, match.snapshot());
    if (match.snapshot().pause && (moves.length === 0 || random.int(0, 2) > 0)) {
      match.skipPause();
    } else {
      // Now and then a refusal, which is an entry too.
      match.send(moves.length > 0 && random.int(0, 9) > 0 ? random.pick(moves) : {}, 'inspector');
    }
  }

  expect(match.log()[1].snapshot, 'The first snapshots were let go').not.toBe(seen[1].snapshot);
  for (const [place, { snapshot, deliveries }] of match.log().entries()) {
    expect(
      JSON.stringify({ snapshot, deliveries }) === JSON.stringify(seen[place]),
      `entry ${place}`,
    ).toBe(true);
  }
});

test('a record of 6,400 moves replays, and rewinds to any point', () => {
  const file = 'tests/fixtures/islands/records/islands-6400-moves.json';
  const record = parseRecord(islandsGame, JSON.parse(readFileSync(file, 'utf8')), file);
  const match = openMatch(islandsGame, record);
  expect(match.snapshot().moveCount).toBe(6400);
  const entry = match.log().findLastIndex(({ progress }) => progress.moveCount === 300);
  match.rewindTo(entry);
  const shorter = openMatch(islandsGame, { ...record, moves: record.moves.slice(0, 300) });
  expect(match.snapshot().children[0].context).toEqual(shorter.snapshot().children[0].context);
});

test('a record with too many moves is refused before any is read', () => {
  const record = {
    ...savedJson('records/islands-table.json'),
    moves: Array(MAX_MOVES + 1).fill(1),
  };
  expect(() => parseRecordFile(JSON.stringify(record), 'long.json')).toThrow(
    /^long.json: it has 20,001 moves, and the limit is 20,000$/,
  );
});
