import { assertEvent, assign, setup } from 'xstate';

export type MatchEvent =
  | { type: 'PAUSE' }
  | { type: 'RESUME' }
  /** Whether something else has the player's attention: a dialog, say, or another tab. */
  | { type: 'HOLD'; isHeld: boolean }
  | { type: 'STEP' }
  | { type: 'SKIP_PAUSE' }
  /** A player takes back one move of their own. The host takes back the last that a person made. */
  | { type: 'UNDO'; isHosts?: boolean }
  | { type: 'REDO' }
  | { type: 'REWIND'; entry: number }
  | { type: 'RETURN' }
  | { type: 'PLAY_ON' }
  | { type: 'OPEN' }
  | { type: 'FAULT' };

export interface MatchContext {
  /** The place in the log that is on screen, or null for the present. */
  readonly shownEntry: number | null;
  readonly isHeld: boolean;
}

const providedByMatch = (): void => undefined;

/** A match's own flow. `createMatch` provides the actions that touch the game. */
export const matchMachine = setup({
  types: { context: {} as MatchContext, events: {} as MatchEvent },
  guards: { isHeld: ({ context }) => context.isHeld, isFree: ({ context }) => !context.isHeld },
  actions: {
    noteHold: assign(({ event }) => {
      assertEvent(event, 'HOLD');
      return { isHeld: event.isHeld };
    }),
    runClock: providedByMatch,
    holdClock: providedByMatch,
    fireNextTimer: providedByMatch,
    endPause: providedByMatch,
    takeBackMove: providedByMatch,
    putBackMove: providedByMatch,
    replayToShownEntry: providedByMatch,
    switchToOpenedRecord: providedByMatch,
    showEntry: assign(({ event }) => {
      assertEvent(event, 'REWIND');
      return { shownEntry: event.entry };
    }),
    showPresent: assign({ shownEntry: null }),
  },
}).createMachine({
  id: 'match',
  description: 'Runs any game: live, paused, or looking back at its log.',
  context: { shownEntry: null, isHeld: false },
  initial: 'present',
  on: { HOLD: { actions: 'noteHold' } },
  states: {
    present: {
      description: 'The screen shows the game as it is, and moves pass the gate.',
      entry: 'showPresent',
      initial: 'live',
      states: {
        live: {
          description: 'The clock runs, and with it pauses, deadlines and bots.',
          entry: 'runClock',
          exit: 'holdClock',
          always: { guard: 'isHeld', target: 'held' },
          on: { PAUSE: 'paused' },
        },
        held: {
          description: 'The player is away, or behind a dialog. The clock waits for them.',
          always: { guard: 'isFree', target: 'live' },
          on: { PAUSE: 'paused' },
        },
        paused: {
          description: 'Timers and bots wait. A step lets one through.',
          on: { RESUME: 'live', STEP: { actions: 'fireNextTimer' } },
        },
        asBefore: {
          description: 'Live or paused, whichever it was.',
          type: 'history',
          target: 'live',
        },
      },
      on: {
        SKIP_PAUSE: { actions: 'endPause' },
        UNDO: { actions: 'takeBackMove' },
        REDO: { actions: 'putBackMove' },
        OPEN: { actions: 'switchToOpenedRecord' },
        REWIND: { target: 'rewound', actions: 'showEntry' },
        FAULT: 'broken',
      },
    },
    rewound: {
      description: 'The screen shows an earlier snapshot. The game itself waits, untouched.',
      entry: 'holdClock',
      on: {
        REWIND: { actions: 'showEntry' },
        RETURN: 'present.asBefore',
        RESUME: 'present.live',
        PLAY_ON: { target: 'present.asBefore', actions: 'replayToShownEntry' },
        OPEN: { target: 'present.asBefore', actions: 'switchToOpenedRecord' },
      },
    },
    broken: {
      description: 'A machine threw. The record holds every move up to that one.',
      on: { OPEN: { target: 'present', actions: 'switchToOpenedRecord' } },
    },
  },
});
