import { assertEvent, assign, setup } from 'xstate';

export interface PlaybackInput {
  /** How long each frame is shown at a speed of 1, in milliseconds. */
  readonly holds: readonly number[];
}

export interface PlaybackContext extends PlaybackInput {
  readonly frame: number;
  readonly speed: number;
  /** Whether somebody has clicked on the game since this frame was shown. */
  readonly wasPlayTried: boolean;
}

export type PlaybackEvent =
  | { type: 'PLAY' | 'PAUSE' | 'TRY_TO_PLAY' }
  | { type: 'SEEK'; frame: number }
  | { type: 'SET_SPEED'; speed: number };

/** The transport under a record that is being watched. */
export const playbackMachine = setup({
  types: {
    context: {} as PlaybackContext,
    input: {} as PlaybackInput,
    events: {} as PlaybackEvent,
  },
  guards: { isAtLastFrame: ({ context }) => context.frame >= context.holds.length - 1 },
  delays: { holdFrame: ({ context }) => (context.holds[context.frame] ?? 0) / context.speed },
  actions: {
    showNextFrame: assign({ frame: ({ context }) => context.frame + 1 }),
    notePlayTried: assign({ wasPlayTried: true }),
    forgetPlayTried: assign({ wasPlayTried: false }),
    showFirstFrame: assign({ frame: 0 }),
    showSoughtFrame: assign(({ event }) => {
      assertEvent(event, 'SEEK');
      return { frame: event.frame };
    }),
    keepSpeed: assign(({ event }) => {
      assertEvent(event, 'SET_SPEED');
      return { speed: event.speed };
    }),
  },
}).createMachine({
  id: 'playback',
  description: 'Shows a record frame by frame. It makes no move, and saves nothing.',
  context: ({ input }) => ({ ...input, frame: 0, speed: 1, wasPlayTried: false }),
  initial: 'playing',
  on: {
    SEEK: { target: '.paused', actions: ['showSoughtFrame', 'forgetPlayTried'] },
    TRY_TO_PLAY: { target: '.paused', actions: 'notePlayTried' },
    SET_SPEED: { actions: 'keepSpeed' },
  },
  states: {
    playing: {
      description: 'Each frame is held for its time, and then the next one shows.',
      entry: 'forgetPlayTried',
      always: { guard: 'isAtLastFrame', target: 'ended' },
      after: { holdFrame: { target: 'playing', reenter: true, actions: 'showNextFrame' } },
      on: { PAUSE: 'paused' },
    },
    paused: {
      description: 'One frame stays.',
      always: { guard: 'isAtLastFrame', target: 'ended' },
      on: { PLAY: 'playing' },
    },
    ended: {
      description: 'The last frame stays.',
      on: { PLAY: { target: 'playing', actions: 'showFirstFrame' } },
    },
  },
});
