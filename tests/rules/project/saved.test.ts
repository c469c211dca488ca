import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { islandsGame, readScenario } from '../../../machines/islands';
import { gameOfRecord, parseRecord, stateName } from '../../../machines/kit';
import { framesOf, frameAfter } from '../../../machines/shell';
import { wheelGame } from '../../../machines/wheel';
import { folderOf, readTheme, readZip, witch } from '../../../machines/witch';
import { readAsPuzzles } from '../../support/lists';
import { savedJson, savedPath, savedText } from '../../support/saved';

const GAMES = [witch, wheelGame, islandsGame];

it.each([
  ['witch-mid', 4, 'flip.second', [120], false],
  ['witch-finished', 12, 'won', [480], true],
  ['wheel-mid', 12, 'Round Turn.TurnHuman', [1000, 0, 0], false],
  ['wheel-finished', 40, 'GameEnd', [2400, 0, 6000], true],
  ['wheel-full-show', 173, 'GameEnd', [0, 0, 89_000], true],
  ['islands-table', 2, 'table fog.hanging pieces dice.resting.producing', [0, 0, 0, 0], false],
  ['islands-mid', 13, 'play turn choosing.acting', [2, 2, 2], false],
  ['islands-finished', 244, 'play won', [12, 5, 4], true],
])('the record %s ends as it did when it was saved', (name, moves, state, scores, isFinished) => {
  const json = savedJson(`records/${name}.json`);
  const game = gameOfRecord(GAMES, json, name);
  const replayed = framesOf(game, parseRecord(game, json, name));
  const last = replayed.frames.at(-1).snapshot;
  expect([last.moveCount, stateName(last), game.scores(last), game.isFinished(last)]).toEqual([
    moves,
    state,
    scores,
    isFinished,
  ]);

  // A viewer can stop after every move, and no pause is left running there.
  const stops = Array.from(
    { length: moves + 1 },
    (_, made) => replayed.frames[frameAfter(replayed, made)].progress,
  );
  expect(stops.map(({ moveCount, pause }) => [moveCount, pause])).toEqual(
    stops.map((_, made) => [made, null]),
  );
});

it('an exported theme opens with its names and pictures', async () => {
  const { bundle } = await readZip(readFileSync(savedPath('theme.zip')), 'theme.zip');
  const theme = await readTheme(folderOf(bundle));
  expect(theme.title).toBe('Reds');
  expect(theme.characters.map(({ name }) => name).sort()).toEqual(['Red', 'Rosso', 'Rouge', '红']);
  expect([...bundle.files.keys()].filter((path) => path.endsWith('.png'))).toHaveLength(12);
});

it('a theme in a newer format is refused as such', async () => {
  const { bundle } = await readZip(readFileSync(savedPath('theme.zip')), 'theme.zip');
  const files = new Map(bundle.files).set('gameConfig.json', Buffer.from('{"formatVersion":2}'));
  await expect(readTheme(folderOf({ ...bundle, files }))).rejects.toThrow(
    'formatVersion: a newer Statecade made this theme',
  );
});

it('an exported list opens with its name, order and puzzles', async () => {
  expect(await readAsPuzzles(savedText('puzzles.json'))).toMatchObject({
    draft: { name: 'Toys and treats', order: 'inOrder' },
    puzzles: [
      { category: 'TOYS', answer: 'A RED KITE' },
      { category: 'FOOD', answer: 'CRÈME BRÛLÉE' },
      { category: 'TOYS', answer: 'A TIN DRUM' },
      { category: 'TOYS', answer: 'A WOODEN SLED' },
    ],
  });
});

it('a scenario opens', () => {
  expect(readScenario(savedText('scenario.json'), 'scenario.json')).toMatchObject({
    id: 'fog-islands-3p',
    players: 3,
  });
});

it('no sample has been regenerated', () => {
  const hash = createHash('sha256');
  readdirSync(savedPath(''), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(json|zip)$/.test(name))
    .sort()
    .forEach((name) => hash.update(readFileSync(savedPath(name))));
  expect(hash.digest('hex').slice(0, 16)).toBe('7503bd77a2bef4c4');
});
