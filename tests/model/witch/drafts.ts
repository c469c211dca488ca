import { loneGame } from '../../../machines/inspector';
import { makerMachine } from '../../../machines/witch';
import { hasTag, isIn } from '../../support/states';
import type { Search } from '../harness/model';
import { done, only } from '../harness/side-chart';

const picture = (name) => ({
  basename: name,
  fileName: `${name}.jpg`,
  name,
  group: null,
  description: '',
  altText: '',
});

/** Enough for the easiest level. */
export const NAMES = ['Anna', 'Ben', 'Cleo', 'Dora'];

const ADD = { type: 'ADD', files: NAMES.map((name) => `${name}.jpg`) };
const READ = done('read', { pictures: NAMES.map(picture), problems: [] });

export const maker = loneGame({
  machine: makerMachine,
  events: [
    ADD,
    READ,
    done('store', 'own.class'),
    { type: 'REMOVE', basename: 'Ben' },
    {
      type: 'EDIT',
      draft: {
        title: '',
        question: 'Who?',
        levels: [{ label: 'EASY', pairs: 4 }],
        pictures: NAMES.map(picture),
      },
    },
  ],
});

export const everyWay: Search = {
  name: 'an empty draft',
  setup: null,
  moves: only([
    'ADD',
    'done read',
    'EDIT',
    'SAVE',
    'done store',
    'error store',
    'EXPORT',
    'done export',
    'error export',
  ]),
  differBy: ({ context }) => [
    context.draft.title,
    context.draft.pictures.length > 0,
    Math.min(2, context.queue.length),
  ],
};

/** If the second drop were lost, a search would see a snapshot that it knows, and not check this way to it. */
export const twoDrops: Search = {
  name: 'a second drop while the first is read',
  setup: null,
  lead: [ADD, ADD, READ, READ],
  stopWhen: () => true,
};

export const secondThoughts: Search = {
  name: 'a picture that is removed, and put back',
  setup: null,
  lead: [ADD, READ, { type: 'REMOVE', basename: 'Ben' }, { type: 'SAVE' }, { type: 'UNDO' }],
  stopWhen: () => true,
};

export const waysOut: Search = {
  name: 'backups, closing and discarding',
  setup: null,
  moves: (_, legal) => legal.filter((move) => !['SAVE', 'EXPORT', 'REMOVE'].includes(move.type)),
  differBy: ({ context }) => [context.backupFault, context.queue.length > 0],
  stopWhen: ({ context }) => context.queue.length > 1,
};

/** What one person can do in order, with nothing begun while the maker is busy or asking. */
export const oneThingAtATime: Search = {
  ...everyWay,
  moves(snapshot, legal) {
    const isWaiting = ['work.reading', 'work.exporting', 'leaving.confirming'].some((state) =>
      isIn(snapshot, `editing.${state}`),
    );
    const kinds = isWaiting
      ? ['done read', 'CONFIRM']
      : [
          'ADD',
          'SAVE',
          'error store',
          'DISCARD',
          ...(hasTag(snapshot, 'offersZip') ? ['EXPORT'] : []),
        ];
    return only(kinds)(snapshot, legal);
  },
};
