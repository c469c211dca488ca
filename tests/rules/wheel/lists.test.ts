import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import {
  EMPTY_DRAFT,
  listsMachine,
  checkTyped,
  importList,
  withTyped,
  writeList,
} from '../../../machines/wheel';

const add = (draft, text) =>
  importList(draft, {
    text,
    file: 'list',
    earlier: draft.puzzles,
    earlierSkipped: draft.skipped,
    corrections: {},
  });
const { draft } = add(EMPTY_DRAFT, 'A kite,Toys\n123,Toys\nA ball,Toys');

test('a second paste adds to the list, without repeats', () => {
  const { puzzles, skipped } = add(draft, 'a ball\na drum').draft;
  expect(puzzles.map(({ answer }) => answer)).toEqual(['A KITE', 'A BALL', 'A DRUM']);
  expect(skipped).toMatchObject([{ line: 1, reason: 'it repeats puzzle 2' }]);
});

test('a typed puzzle may replace itself or mend a row, but not repeat another', () => {
  const typed = { text: 'a kite', category: 'Sky' };
  expect(checkTyped(draft, typed)).toBe('it repeats puzzle 1');
  expect(withTyped(draft, { ...typed, replaces: draft.puzzles[0] }).puzzles[0]?.category).toBe(
    'SKY',
  );
  const mended = withTyped(draft, { text: 'Room 123', category: '', mends: draft.skipped[0] });
  expect([mended.puzzles.length, mended.skipped]).toEqual([3, []]);
});

test('an export reads back the same', () => {
  const puzzles = ['PUZZLE', '1. "YES", I SAID; NO', '- CRÈME & R&D;'].map((answer) => ({
    category: '<CATEGORY>',
    answer,
  }));
  const list = { name: 'Friday’s "quiz"', order: 'inOrder', puzzles } as const;
  expect(add(EMPTY_DRAFT, writeList(list)).draft).toMatchObject(list);
});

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
