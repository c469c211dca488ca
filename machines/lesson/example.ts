import type { Example } from '../kit';
import { lessonMachine } from './lesson.machine';

export const example: Example = {
  others: [
    {
      machine: lessonMachine,
      events: [
        { type: 'END_LOAD', fails: false },
        { type: 'BREAK', guard: 'isRightName' },
        { type: 'xstate.done.actor.test', output: { pathCount: 1, failure: null } },
      ],
    },
  ],
};
