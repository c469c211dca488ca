import { expect } from 'vitest';
import { loneGame } from '../../../machines/inspector';
import { playbackMachine } from '../../../machines/shell';
import { defineModel, WAIT } from '../harness/model';
import { expectToTake } from '../harness/side-chart';

const HOLDS = [400, 1000, 600];
const LAST = HOLDS.length - 1;
const events = [
  ...HOLDS.map((_, frame) => ({ type: 'SEEK', frame })),
  { type: 'SET_SPEED', speed: 2 },
];

function after(was, step) {
  const changes = {
    [WAIT.type]: { frame: was.frame + 1, heldAt: was.speed },
    PLAY: {
      isPlaying: true,
      wasPlayTried: false,
      frame: was.frame === LAST ? 0 : was.frame,
      heldAt: was.speed,
    },
    PAUSE: { isPlaying: false },
    TRY_TO_PLAY: { isPlaying: false, wasPlayTried: true },
    SEEK: { wasPlayTried: false, isPlaying: false, frame: step.frame },
    // The frame on the screen keeps the time that it was given.
    SET_SPEED: { speed: step.speed },
  };
  return { ...was, ...changes[step.type] };
}

export default [
  defineModel({
    name: 'playback',
    game: loneGame({ machine: playbackMachine, input: { holds: HOLDS }, events }),
    searches: [
      {
        name: 'three frames',
        setup: null,
        differBy: ({ context }) => [context.frame, context.speed],
      },
    ],
    account: {
      open: () => ({ isPlaying: true, frame: 0, speed: 1, heldAt: 1, wasPlayTried: false }),
      update: ({ expected, step }) => after(expected, step),
    },
    always: ({ snapshot, expected: { frame, speed, wasPlayTried } }) =>
      expect(snapshot.context).toMatchObject({ frame, speed, wasPlayTried }),
    states: {
      'playback.playing'({ expected, snapshot: { pause }, legalMoves }) {
        expect([expected.isPlaying, expected.frame < LAST]).toEqual([true, true]);
        expect(pause.dueAt - pause.startedAt).toBe(HOLDS[expected.frame] / expected.heldAt);
        expectToTake(legalMoves, ['PAUSE', 'SEEK', 'SET_SPEED', 'TRY_TO_PLAY']);
      },
      'playback.paused'({ expected, snapshot, legalMoves }) {
        expect([expected.isPlaying, expected.frame < LAST]).toEqual([false, true]);
        expect(snapshot.pause).toBeNull();
        expectToTake(legalMoves, ['PLAY', 'SEEK', 'SET_SPEED', 'TRY_TO_PLAY']);
      },
      'playback.ended'({ expected, snapshot, legalMoves }) {
        expect([expected.frame, snapshot.pause]).toEqual([LAST, null]);
        expectToTake(legalMoves, ['PLAY', 'SEEK', 'SET_SPEED', 'TRY_TO_PLAY']);
      },
    },
  }),
];
