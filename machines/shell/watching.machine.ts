import { assertEvent, assign, setup } from 'xstate';
import type { MatchRecord } from '../kit';

export interface WatchingContext {
  readonly record: MatchRecord | null;
  /** The address to return to, if the record was opened on another page. */
  readonly cameFrom: string | null;
}

export type WatchingEvent =
  | { type: 'WATCH' | 'REVIEW'; record: MatchRecord; cameFrom: string | null }
  | { type: 'CLOSE' | 'PLAY_ON' };

/** Whether a game's page shows its own match, a replay or a review. The page provides the way back. */
export const watchingMachine = setup({
  types: { context: {} as WatchingContext, events: {} as WatchingEvent },
  guards: { cameFromElsewhere: ({ context }) => context.cameFrom !== null },
  actions: {
    goBack: () => undefined,
    keepRecord: assign(({ event }) => {
      assertEvent(event, ['WATCH', 'REVIEW']);
      return { record: event.record, cameFrom: event.cameFrom };
    }),
    forgetRecord: assign({ record: null, cameFrom: null }),
  },
}).createMachine({
  id: 'watching',
  description:
    "Gives a game's page to its match, or to a replay or a review that can change nothing.",
  context: { record: null, cameFrom: null },
  initial: 'playing',
  on: {
    WATCH: { target: '.replaying', actions: 'keepRecord' },
    REVIEW: { target: '.reviewing', actions: 'keepRecord' },
  },
  states: {
    playing: { description: 'The match has the screen, and takes moves.', entry: 'forgetRecord' },
    replaying: {
      description: 'A record is shown, read-only. The match waits behind it.',
      on: {
        CLOSE: [{ guard: 'cameFromElsewhere', target: 'leaving' }, { target: 'playing' }],
        PLAY_ON: 'playing',
      },
    },
    reviewing: {
      description: 'A finished game is gone through, to see where it turned. The match waits.',
      on: {
        CLOSE: [{ guard: 'cameFromElsewhere', target: 'leaving' }, { target: 'playing' }],
        PLAY_ON: 'playing',
      },
    },
    leaving: {
      description: 'The page that the record was opened on comes back.',
      type: 'final',
      entry: 'goBack',
    },
  },
});
