import type { Example } from '../kit';
import { witch } from './game';
import { EMPTY_DRAFT } from './content/draft';
import { makerMachine, NOTHING_READ } from './flows/maker.machine';
import { sampleSetup } from './sample';

export const example: Example = {
  sample: { game: witch, setups: [sampleSetup] },
  others: [
    {
      machine: makerMachine,
      events: [
        { type: 'ADD', files: [] },
        { type: 'xstate.done.actor.read', output: NOTHING_READ },
        { type: 'EDIT', draft: EMPTY_DRAFT },
      ],
    },
  ],
};
