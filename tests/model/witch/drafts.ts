import { loneGame } from '../../../machines/inspector';
import { makerMachine } from '../../../machines/witch';
import type { Search } from '../harness/model';
import { done } from '../harness/side-chart';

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
  differBy: ({ context }) => [
    context.draft.title,
    context.draft.pictures.length > 0,
    Math.min(2, context.queue.length),
  ],
};

/** If the second drop were lost, a search would see a moment that it knows, and not check this way to it. */
export const twoDrops: Search = {
  name: 'a second drop while the first is read',
  setup: null,
  lead: [ADD, ADD, READ, READ],
  stopWhen: () => true,
};

/** What one person can do in order, with no drop or edit while pictures are read. */
export const oneThingAtATime: Search = {
  ...everyWay,
  moves: ({ context }, legal) =>
    legal.filter(({ type }) =>
      context.queue.length > 0 ? type.includes('done') : type !== 'EDIT',
    ),
};
