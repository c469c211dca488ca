import type { Example } from '../kit';
import { EMPTY_DRAFT } from './content/draft';
import { NO_PAIRS_READ } from './content/read-pairs';
import { libraryMachine, NEW_DRAFT, NEW_THEME, NOTHING_LISTED } from './flows/library.machine';
import { makerMachine, NOTHING_READ } from './flows/maker.machine';
import { pairListMachine } from './flows/pair-list.machine';
import { witch } from './game';
import { sampleSetup } from './sample';

export const example: Example = {
  sample: { game: witch, setups: [sampleSetup] },
  others: [
    {
      machine: libraryMachine,
      events: [
        { type: 'xstate.done.actor.list', output: { ...NOTHING_LISTED, unsaved: ['own.birds'] } },
        { type: 'IMPORT', file: { name: 'birds.zip' } },
        { type: 'xstate.done.actor.import', output: { title: 'Birds', warnings: [] } },
        { type: 'EDIT', id: NEW_THEME },
        { type: 'xstate.done.actor.open', output: NEW_DRAFT },
        { type: 'PLAY', id: 'own.birds', title: 'Birds' },
        { type: 'EXPORT', id: 'own.birds' },
        { type: 'DELETE', id: 'own.birds', title: 'Birds' },
      ],
    },
    {
      machine: makerMachine,
      events: [
        { type: 'ADD', files: [] },
        { type: 'xstate.done.actor.read', output: NOTHING_READ },
        { type: 'EDIT', draft: EMPTY_DRAFT },
        { type: 'REMOVE', basename: 'robin' },
      ],
    },
    {
      machine: pairListMachine,
      events: [
        { type: 'READ', content: 'dog, perro', file: 'The paste' },
        { type: 'xstate.done.actor.read', output: NO_PAIRS_READ },
        { type: 'CHOOSE', choices: { header: 0 } },
      ],
    },
  ],
};
