import type { Example } from '../kit';
import { EMPTY_DRAFT } from './content/list-draft';
import { wheelGame } from './game';
import { listsMachine } from './lists.machine';
import { sampleSetup, sampleShow } from './sample';

const draft = {
  ...EMPTY_DRAFT,
  puzzles: [{ category: 'THING', answer: 'A KITE' }],
  isChanged: true,
};

export const example: Example = {
  sample: { game: wheelGame, setups: [sampleSetup, sampleShow] },
  others: [
    {
      machine: listsMachine,
      events: [
        { type: 'READ', source: { text: 'A kite,Thing' } },
        { type: 'OPEN', draft: EMPTY_DRAFT },
        { type: 'EDIT', draft },
        { type: 'CHOOSE', listId: null },
        { type: 'DELETE', listId: 'example' },
        { type: 'xstate.done.actor.load', output: [] },
        { type: 'xstate.done.actor.read', output: { draft, problem: null } },
      ],
    },
  ],
};
