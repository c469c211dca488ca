import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { statecade } from '../../support/command';

const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
afterAll(() => rmSync(folder, { recursive: true }));

const json = (...args) => JSON.parse(statecade([...args, '--json']).stdout);

it.each([
  ['witch', 'stand-in,stand-in', 'hardTiles', 'won'],
  ['wheel', 'hard,easy:bold', 'full', 'GameEnd'],
])('simulates %s, and replays a record of it', (game, players, format, state) => {
  const result = json(
    'simulate',
    game,
    '--games',
    '2',
    '--seed',
    '5',
    '--players',
    players,
    '--format',
    format,
    '--out',
    folder,
  );
  const replays = [5, 6].map((seed) => json('replay', join(folder, `${game}-${seed}.json`)));
  expect(replays).toMatchObject(Array(2).fill({ game, finished: true, state }));
  // In the second game the seats have rotated.
  const [first, second] = replays.map(({ scores }) =>
    scores.map((score) => Number(score === Math.max(...scores))),
  );
  expect(result).toMatchObject({
    games: 2,
    finished: 2,
    wins: [first[0] + second[1], first[1] + second[0]],
    moves: replays[0].moves + replays[1].moves,
  });
});

it('names what is wrong with a record, and exits with 1', () => {
  statecade(['simulate', 'witch', '--games', '1', '--out', folder]);
  const record = JSON.parse(readFileSync(join(folder, 'witch-1.json'), 'utf8'));
  for (const [bad, message] of [
    [{ ...record, moves: [record.moves[0], record.moves[0]] }, /moves\[1\]: FLIP is illegal here/],
    [{ ...record, game: 'chess' }, /"chess", and there is no such game/],
    [null, /not a Statecade record/],
  ]) {
    writeFileSync(join(folder, 'bad.json'), JSON.stringify(bad));
    expect(statecade(['replay', join(folder, 'bad.json')])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
});

it('exits with 2 for a bot that there is not', () => {
  expect(statecade(['simulate', 'wheel', '--players', 'hard,genius'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no wheel bot called "genius"'),
  });
});
