import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { everyWay, maker, twoDrops } from './drafts';

const EMPTY = { doing: 'editing', hasTitle: true, pictures: 0, waiting: 0, complaint: undefined };

function trySaving(was) {
  if (!was.hasTitle) {
    return { doing: 'editing', complaint: 'The theme needs a title.' };
  }
  return was.pictures < 4
    ? { doing: 'editing', complaint: 'A game needs 4 characters, and there are 0.' }
    : { doing: 'saving', complaint: undefined };
}

function after(was, step) {
  const changes = {
    EDIT: { hasTitle: false, pictures: 4 },
    ADD: { doing: 'editing', waiting: was.waiting + 1, complaint: undefined },
    'done read': { waiting: was.waiting - 1, pictures: was.pictures + 4 },
    SAVE: trySaving(was),
    'done store': { doing: 'nothing more' },
    'error store': { doing: 'offering a zip', complaint: 'A sample failure' },
  };
  return { ...was, ...changes[kindOf(step)] };
}

export default defineModel({
  name: 'theme maker',
  game: maker,
  searches: [everyWay, twoDrops],
  account: { open: () => EMPTY, update: ({ expected, step }) => after(expected, step) },
  always({ snapshot: { context }, expected }) {
    expect([context.draft.pictures.length, context.queue.length]).toEqual([
      expected.pictures,
      expected.waiting,
    ]);
    expect(context.problems[0]?.causes[0]).toBe(expected.complaint);
  },
  states: {
    'witch-maker.editing.ready'({ expected, legalMoves }) {
      expect(expected).toMatchObject({ doing: 'editing', waiting: 0 });
      expectToTake(legalMoves, ['ADD', 'EDIT', 'SAVE']);
    },
    'witch-maker.editing.reading'({ expected, legalMoves }) {
      expect(expected.waiting).toBeGreaterThan(0);
      expectToTake(legalMoves, ['ADD', 'EDIT', 'done read']);
    },
    'witch-maker.editing.unsaved'({ expected, legalMoves }) {
      expect(expected.doing).toBe('offering a zip');
      expectToTake(legalMoves, ['ADD', 'EDIT', 'SAVE']);
    },
    'witch-maker.saving'({ expected, legalMoves }) {
      expect(expected.doing).toBe('saving');
      expectToTake(legalMoves, ['done store', 'error store']);
    },
    'witch-maker.saved': ({ expected }) => expect(expected.doing).toBe('nothing more'),
  },
});
