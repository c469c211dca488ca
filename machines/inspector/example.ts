import type { Example } from '../kit';
import { inspectorMachine } from './inspector.machine';
import { panelsMachine } from './panels.machine';
import { runnerMachine } from './runner.machine';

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
    {
      machine: panelsMachine,
      events: [
        { type: 'SHOW', panel: 'Context' },
        { type: 'CHOOSE', part: { chart: 'match', id: 'match.rewound' } },
        { type: 'COMPOSE', eventType: 'REWIND' },
      ],
    },
    {
      machine: runnerMachine,
      events: [
        ...[true, false].map((needsInput) => ({
          type: 'xstate.done.actor.load',
          output: { needsInput },
        })),
        { type: 'START', input: null },
        { type: 'COULD_NOT_START', problem: 'It has no user.' },
        { type: 'FILE_BROKE', problem: 'A bracket is missing.' },
      ],
    },
  ],
};
