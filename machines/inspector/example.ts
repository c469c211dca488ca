import type { Example } from '../kit';
import { inspectorMachine } from './inspector.machine';

const breakpoint = { kind: 'state', chart: 'match', name: 'match.rewound' };

export const example: Example = {
  others: [
    {
      machine: inspectorMachine,
      events: [
        { type: 'PIN_CHART', chart: 'match' },
        { type: 'TOGGLE_BREAKPOINT', breakpoint },
        { type: 'HIT', breakpoint },
        { type: 'OPEN_RECORD', file: 'record.json' },
      ],
    },
  ],
};
