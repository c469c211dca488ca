import type { Exhibit } from './exhibit';
import { createLobbyMachine } from './lobby.machine';
import { matchMachine } from './match.machine';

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
    ],
  };
}
