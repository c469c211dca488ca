import { expect, test } from 'vitest';
import { planMerge } from '../../../src/app/backup/merge';
import { beginEdits, itemOf, nextEdit, placeOf, revisionOf } from '../../../src/app/storage/edits';

const holding = (items, settings = {}) => ({ items, settings });
const result = (score) => ({ score, attempts: 7, time: 1 });
const written = ({ items }) => items.map(({ id, value }) => [id, value]);
const game = (...moves) => [
  itemOf('games', 'a', { moveCount: moves.length }),
  itemOf('records', 'a', JSON.stringify({ seed: 1, moves: moves.map((move) => ({ move })) })),
];

test('keeping both gives a copy an id that nothing else in the backup has', () => {
  const backup = holding([itemOf('lists', 'my', 'first'), itemOf('lists', 'my-2', 'second')]);
  expect(written(planMerge(holding([itemOf('lists', 'my', 'third')]), backup, 'both'))).toEqual([
    ['my-3', 'first'],
    ['my-2', 'second'],
  ]);
});

test.each([
  ['further', [1, 2, 3], ['a', 'a'], 0],
  ['less far', [1], [], 0],
  ['another way', [1, 5], ['a-2', 'a-2'], 1],
])('a game that the backup has played %s', (_, moves, ids, conflictCount) => {
  const { items, conflicts } = planMerge(holding(game(1, 2)), holding(game(...moves)), 'both');
  expect([items.map(({ id }) => id), conflicts.length]).toEqual([ids, conflictCount]);
});

test.each(['both', 'backup'])('the higher best score stays, whoever has it (%s)', (keeping) => {
  const bests = (easy, hard) => ({
    bests: JSON.stringify({ results: { easy: result(easy), hard: result(hard) } }),
  });
  const merge = planMerge(holding([], bests(100, 800)), holding([], bests(900, 200)), keeping);
  expect(merge).toMatchObject({ settings: bests(900, 800), conflicts: [] });
});

test('a theme that is replaced leaves its pictures for saved games', () => {
  const theme = (path) => itemOf('themes', 'own', { files: new Map([[path, path]]) });
  const { items } = planMerge(holding([theme('old')]), holding([theme('new')]), 'backup');
  expect([...items[0].value.retired.keys()]).toEqual(['old']);
  expect(planMerge(holding(items), holding([theme('new')]), 'both').conflicts).toEqual([]);
});

test('an edit never goes over another editor’s, even in its own copy', async () => {
  const stored = new Map([['list', itemOf('lists', 'list', '', 'theirs 1')]]);
  const items = { get: async (_, id) => stored.get(id) };
  let edit = beginEdits('list', 'older');
  async function write() {
    edit = nextEdit(edit);
    const { id } = await placeOf(items, 'lists', edit);
    stored.set(id, itemOf('lists', id, '', revisionOf(edit)));
    return id;
  }
  const copy = await write();
  expect(await write()).toBe(copy);
  stored.set(copy, itemOf('lists', copy, '', 'theirs 2'));
  const second = await write();
  expect([await write(), stored.size]).toEqual([second, 3]);
});
