import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { BIRDS, library, WARNING } from './library';

const TASKS = ['PLAY', 'IMPORT', 'EDIT', 'EXPORT', 'DELETE'];

function after({ isListing, cards, ...was }, step) {
  const task = { ...was, plays: undefined };
  const kind = kindOf(step);
  const failure = { shows: 'failure', complaint: 'A sample failure' };
  const next = {
    'done list': { ...task, isListing: false, cards: 1 },
    THEMES_CHANGED: { ...task, isListing: true },
    IMPORT: { shows: 'import', about: { title: 'class.zip' } },
    'done import': {
      shows: 'imported',
      about: { title: 'Class 3' },
      complaint: WARNING,
      isListing: true,
    },
    EDIT: { shows: 'opening', about: { id: BIRDS.id } },
    'done open': { shows: 'maker' },
    CLOSE_MAKER: { shows: 'hint', isListing: true },
    PLAY:
      step.id === BIRDS.id && cards > 0
        ? { shows: 'unsaved work', about: BIRDS }
        : { ...task, about: { id: step.id }, plays: step.id },
    EXPORT: { shows: 'export', about: { id: BIRDS.id } },
    'done export': { shows: 'hint' },
    DELETE: { shows: 'question', about: BIRDS },
    CANCEL: { shows: 'hint' },
    CONFIRM:
      task.shows === 'question'
        ? { shows: 'deletion', about: BIRDS }
        : { shows: 'hint', plays: BIRDS.id },
    'done delete': { shows: 'deleted', about: BIRDS, isListing: true },
  };
  return { isListing, cards, ...(kind.startsWith('error') ? failure : next[kind]) };
}

/** Whatever the task, the list goes its own way. */
const showing =
  (shows, takes) =>
  ({ expected, legalMoves }) => {
    expect(expected.shows).toBe(shows);
    expectToTake(legalMoves, [
      ...takes,
      'THEMES_CHANGED',
      ...(expected.isListing ? ['done list'] : []),
    ]);
  };

export default defineModel({
  name: 'theme library',
  game: library,
  searches: [
    { name: 'a library that is opening', setup: null, differBy: ({ context }) => context.problems },
  ],
  account: {
    open: () => ({ shows: 'hint', isListing: true, cards: 0 }),
    update: ({ expected, step }) => after(expected, step),
  },
  always({ snapshot: { context }, expected, cues }) {
    expect(cues.map(({ id }) => id)).toEqual(expected.plays ? [expected.plays] : []);
    expect(context).toMatchObject(expected.about ?? {});
    expect(context.listing.themes).toHaveLength(expected.cards);
    expect(context.problems[0]?.causes[0]).toBe(expected.complaint);
    expect(context.opened !== null).toBe(expected.shows === 'maker');
  },
  states: {
    'witch-library.list.loading': ({ expected }) => expect(expected.isListing).toBe(true),
    'witch-library.list.loaded': ({ expected }) => expect(expected.isListing).toBe(false),
    'witch-library.task.choosing.ready': showing('hint', TASKS),
    'witch-library.task.choosing.imported': showing('imported', TASKS),
    'witch-library.task.choosing.deleted': showing('deleted', TASKS),
    'witch-library.task.choosing.failed': showing('failure', TASKS),
    'witch-library.task.importing': showing('import', ['done import', 'error import']),
    'witch-library.task.opening': showing('opening', ['done open', 'error open']),
    'witch-library.task.making': showing('maker', ['CLOSE_MAKER']),
    'witch-library.task.confirmingPlay': showing('unsaved work', ['CONFIRM', 'EDIT', 'CANCEL']),
    'witch-library.task.exporting': showing('export', ['done export', 'error export']),
    'witch-library.task.confirmingDelete': showing('question', ['CONFIRM', 'CANCEL']),
    'witch-library.task.deleting': showing('deletion', ['done delete', 'error delete']),
  },
});
