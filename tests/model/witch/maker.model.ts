import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { everyWay, maker, NAMES, secondThoughts, twoDrops, waysOut } from './drafts';

const FAILURE = 'A sample failure';

const EMPTY = {
  stage: 'editing',
  hasTitle: true,
  pictures: 0,
  removed: 0,
  drops: 0,
  complaint: undefined,
  offersZip: false,
  isExporting: false,
  isBackingUp: false,
  hasBackupFailed: false,
  isAsking: false,
};

function ifPlayable(was, changes) {
  if (!was.hasTitle) {
    return { complaint: 'The theme needs a title.' };
  }
  return was.pictures < 4
    ? { complaint: `A game needs 4 characters, and there are ${was.pictures}.` }
    : changes;
}

function after(was, step) {
  const changes = {
    EDIT: { hasTitle: false, pictures: 4, isBackingUp: true },
    REMOVE: { pictures: was.pictures - 1, removed: was.removed + 1, isBackingUp: true },
    UNDO: { pictures: was.pictures + 1, removed: was.removed - 1, isBackingUp: true },
    ADD: { drops: was.drops + 1, complaint: undefined, offersZip: false, isExporting: false },
    'done read': { drops: was.drops - 1, pictures: was.pictures + 4, isBackingUp: true },
    DRAFT_CHANGED: { isBackingUp: true },
    'done backUp': { isBackingUp: false, hasBackupFailed: false },
    'error backUp': { isBackingUp: false, hasBackupFailed: true },
    SAVE: ifPlayable(was, { stage: 'saving', complaint: undefined }),
    'done store': { stage: 'saved' },
    'error store': { stage: 'editing', offersZip: true, complaint: FAILURE, isBackingUp: true },
    EXPORT: ifPlayable(was, { isExporting: true }),
    'done export': { isExporting: false, offersZip: true },
    'error export': { isExporting: false, offersZip: true, complaint: FAILURE },
    CLOSE: was.hasBackupFailed || was.drops > 0 ? { isAsking: true } : { stage: 'closed' },
    DISCARD: { isAsking: true },
    CANCEL: { isAsking: false },
    CONFIRM: { stage: 'discarding' },
    'done discard': { stage: 'closed' },
    'error discard': { stage: 'closed' },
  };
  return { ...was, ...changes[kindOf(step)] };
}

function eventsWhileEditing({ drops, removed, isExporting, isBackingUp, isAsking }) {
  const whenIdle = isExporting ? ['done export', 'error export'] : ['SAVE', 'EXPORT'];
  return [
    ...['ADD', 'EDIT', 'REMOVE', 'DRAFT_CHANGED'],
    ...(removed > 0 ? ['UNDO'] : []),
    ...(drops > 0 ? ['done read'] : whenIdle),
    ...(isBackingUp ? ['done backUp', 'error backUp'] : []),
    ...(isAsking ? ['CONFIRM', 'CANCEL'] : ['CLOSE', 'DISCARD']),
  ];
}

const having =
  (facts) =>
  ({ expected }) =>
    expect(expected).toMatchObject(facts);

const atStage =
  (stage, takes, tells = []) =>
  ({ expected, legalMoves, cues }) => {
    expect([expected.stage, cues]).toEqual([stage, tells]);
    expectToTake(legalMoves, takes);
  };

export default defineModel({
  name: 'theme maker',
  game: maker,
  searches: [everyWay, twoDrops, secondThoughts, waysOut],
  account: { open: () => EMPTY, update: ({ expected, step }) => after(expected, step) },
  always({ snapshot: { context }, expected }) {
    expect(context.draft.pictures).toHaveLength(expected.pictures);
    if (expected.pictures === NAMES.length) {
      expect(context.draft.pictures.map(({ name }) => name)).toEqual(NAMES);
    }
    expect(context.queue).toHaveLength(expected.drops);
    expect(context.problems[0]?.causes[0]).toBe(expected.complaint);
    expect(context.backupFault).toBe(expected.hasBackupFailed ? FAILURE : null);
  },
  states: {
    'witch-maker.editing': (seen) => atStage('editing', eventsWhileEditing(seen.expected))(seen),
    'witch-maker.editing.work.idle.ready': having({ drops: 0, offersZip: false }),
    'witch-maker.editing.work.idle.unsaved': having({ drops: 0, offersZip: true }),
    'witch-maker.editing.work.reading': ({ expected }) => expect(expected.drops).toBeGreaterThan(0),
    'witch-maker.editing.work.exporting': having({ isExporting: true }),
    'witch-maker.editing.backup.idle': having({ isBackingUp: false }),
    'witch-maker.editing.backup.writing': having({ isBackingUp: true }),
    'witch-maker.editing.leaving.staying': having({ isAsking: false }),
    'witch-maker.editing.leaving.confirming': having({ isAsking: true }),
    'witch-maker.saving': atStage('saving', ['done store', 'error store']),
    'witch-maker.discarding': atStage('discarding', ['done discard', 'error discard']),
    'witch-maker.saved': atStage('saved', [], [{ type: 'saved', id: 'own.class' }]),
    'witch-maker.closed': atStage('closed', [], [{ type: 'closed' }]),
  },
});
