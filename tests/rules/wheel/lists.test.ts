import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import {
  checkTyped,
  EMPTY_DRAFT,
  importList,
  listsMachine,
  sortOut,
  withRowUsed,
  withTyped,
  writeList,
} from '../../../machines/wheel';

const add = async (draft, content, choices = undefined) =>
  (await importList(draft, { content, file: 'list', choices })).draft;
const answersOf = (list) => sortOut(list).puzzles.map(({ puzzle }) => puzzle.answer);
const draft = await add(EMPTY_DRAFT, 'A kite,Toys\n123,Toys\nA ball,Toys');

test('a second paste adds to the list without repeats, and reading it again leaves the first alone', async () => {
  const both = await add(draft, 'a ball\na drum');
  expect(answersOf(both)).toEqual(['A KITE', 'A BALL', 'A DRUM']);
  expect(sortOut(both).skipped.map(({ reason }) => reason)).toEqual([
    'it has no letter',
    'it repeats line 3',
  ]);
  expect(answersOf(await add(both, 'a ball\na drum', { layout: 'words' }))).toEqual([
    'A KITE',
    'A BALL',
    'A',
    'BALL',
    'DRUM',
  ]);
});

test('a typed puzzle may replace itself or mend a row in its place, but not repeat another', () => {
  const typed = { text: 'a kite', category: 'Sky' };
  expect(checkTyped(draft, typed)).toBe('the list has it already');
  expect(checkTyped(draft, { ...typed, index: 0 })).toEqual({ answer: 'A KITE', category: 'SKY' });
  expect(answersOf(withTyped(draft, { text: 'Room 123', category: '', index: 1 }))).toEqual([
    'A KITE',
    'ROOM 123',
    'A BALL',
  ]);
});

test('one step makes a puzzle of a header, or leaves a puzzle out', async () => {
  const headed = await add(EMPTY_DRAFT, 'Answer,Clue\nA kite,Toys');
  expect([0, 1].map((index) => answersOf(withRowUsed(headed, index, index === 0)))).toEqual([
    ['ANSWER', 'A KITE'],
    [],
  ]);
});

test('what was changed by hand outlives another reading', async () => {
  const text = 'owl\tbúho\noak\troble\nelm\tolmo';
  let list = withRowUsed(await add(EMPTY_DRAFT, text), 0, false);
  list = withTyped(withTyped(list, { text: 'ash', category: '', index: 1 }), {
    text: 'yew',
    category: '',
  });
  expect(answersOf(await add(list, text, { columns: { puzzle: 1, category: 0 } }))).toEqual([
    'ASH',
    'OLMO',
    'YEW',
  ]);
});

test('a change of language starts again from what was typed', async () => {
  const list = await add(EMPTY_DRAFT, 'kedi');
  expect(['en', 'tr', 'ru'].map((language) => answersOf({ ...list, language }))).toEqual([
    ['KEDI'],
    ['KEDİ'],
    [],
  ]);
});

test.each(['sv', { letters: 'abcdefgilmnoprsuyzæ', vowels: 'aeiouyæ' }])(
  'an export reads back the same, in %j',
  async (language) => {
    const rows = ['PUZZLE', '1. "YES", I SAID; NO', '- CRÈME & R&D;', '1234'].map((text) => ({
      category: '<CATEGORY>',
      text,
    }));
    const list = { name: 'Friday’s "quiz"', order: 'inOrder', language, rows };
    expect(await add(EMPTY_DRAFT, writeList(list))).toMatchObject(list);
  },
);

test('the chart keeps a draft through a bad file, a refused save and a change of mind', async () => {
  const failing = (cause) => fromPromise(() => Promise.reject(new Error(cause)));
  const actors = { readSource: failing('not text'), storeList: failing('full') };
  const actor = createActor(listsMachine.provide({ actors }), { input: undefined }).start();
  const ready = () => waitFor(actor, (snapshot) => snapshot.matches({ editing: 'ready' }));
  actor.send({ type: 'OPEN', draft: EMPTY_DRAFT });
  expect(actor.getSnapshot().can({ type: 'SAVE' })).toBe(false);
  actor.send({ type: 'EDIT', draft });
  actor.send({ type: 'READ', source: { text: '' } });
  expect((await ready()).context).toMatchObject({ draft, problem: { causes: ['not text'] } });
  actor.send({ type: 'SAVE' });
  expect((await ready()).context).toMatchObject({ draft, problem: { causes: ['full'] } });
  actor.send({ type: 'BACK' });
  actor.send({ type: 'CANCEL' });
  expect((await ready()).context.draft).toBe(draft);
  actor.send({ type: 'BACK' });
  actor.send({ type: 'CONFIRM' });
  expect(actor.getSnapshot().context.draft).toBe(EMPTY_DRAFT);
});
