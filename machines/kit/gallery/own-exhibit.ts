import type { Exhibit } from './exhibit';
import { inspectorMachine } from '../inspector.machine';
import { createLobbyMachine } from '../lobby.machine';
import { matchMachine } from '../match.machine';
import { playbackMachine } from '../playback.machine';
import { recordsMachine } from '../records.machine';

/** The kit's own machines. A function, so that a bundle which never calls it holds none of this. */
export function kitExhibit(): Exhibit {
  const lobby = createLobbyMachine({ load: () => Promise.resolve(null), deal: () => undefined });
  return {
    others: [
      { machine: matchMachine, events: [{ type: 'REWIND', moment: 3 }] },
      {
        machine: lobby,
        input: { choice: 'medium', hasMatch: false },
        events: [
          { type: 'NEW_GAME', choice: 'hard' },
          { type: 'OPEN', record: 'A sample record' },
        ],
      },
      {
        machine: recordsMachine,
        events: [
          { type: 'READ', source: 'record.json', isOnlyToWatch: false },
          { type: 'DELETE', key: 'save.sample' },
        ],
      },
      {
        machine: playbackMachine,
        input: { holds: [2000, 2000, 2000, 2000] },
        events: [
          { type: 'SEEK', frame: 1 },
          { type: 'SET_SPEED', speed: 2 },
        ],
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
