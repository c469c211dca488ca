import type { Exhibit } from './exhibit';
import { inspectorMachine } from '../inspector.machine';
import { createLobbyMachine } from '../lobby.machine';
import { matchMachine } from '../match.machine';

/** The kit's own machines. A function, so that a bundle which never calls it holds none of this. */
export function kitExhibit(): Exhibit {
  const lobby = createLobbyMachine({ load: () => Promise.resolve(null), deal: () => undefined });
  return {
    others: [
      { machine: matchMachine, events: [{ type: 'REWIND', moment: 3 }] },
      {
        machine: lobby,
        input: { choice: 'medium', hasMatch: false },
        events: [{ type: 'NEW_GAME', choice: 'hard' }],
      },
      {
        machine: inspectorMachine,
        events: [
          { type: 'PIN_CHART', chart: 'match' },
          {
            type: 'TOGGLE_BREAKPOINT',
            breakpoint: { kind: 'state', chart: 'match', name: 'match.rewound' },
          },
          { type: 'HIT', breakpoint: { kind: 'state', chart: 'match', name: 'match.rewound' } },
          { type: 'OPEN_RECORD', file: 'record.json' },
        ],
      },
    ],
  };
}
