import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake } from '../harness/side-chart';
import { matchGame } from './boards';

/** `shown` is the log entry that was rewound to, and null in the present. */
const FRESH = { isPaused: false, shown: null, isBroken: false, isHeld: false };

function after(was, step) {
  switch (step.type) {
    case 'PAUSE':
      return { ...was, isPaused: true };
    case 'RESUME':
      return { ...FRESH, isHeld: was.isHeld };
    case 'HOLD':
      return { ...was, isHeld: step.isHeld };
    case 'REWIND':
      return { ...was, shown: step.entry };
    case 'RETURN':
    case 'PLAY_ON':
      return { ...was, shown: null };
    case 'OPEN':
      return was.isBroken ? { ...FRESH, isHeld: was.isHeld } : { ...was, shown: null };
    case 'FAULT':
      return { ...was, isBroken: true };
    default:
      return was;
  }
}

const IN_THE_PRESENT = ['HOLD', 'SKIP_PAUSE', 'UNDO', 'REDO', 'OPEN', 'REWIND', 'FAULT'];

export default defineModel({
  name: 'match',
  game: matchGame([2, 5]),
  searches: [{ name: 'a new match', setup: null, differBy: ({ context }) => context }],
  playOuts: [{ name: 'a restless visitor', setup: null, mostSteps: 300 }],
  account: { open: () => FRESH, update: ({ expected, step }) => after(expected, step) },
  always: ({ snapshot, expected }) => expect(snapshot.context.shownEntry).toBe(expected.shown),
  states: {
    'match.present.live'({ expected, legalMoves }) {
      expect(expected).toEqual(FRESH);
      expectToTake(legalMoves, ['PAUSE', ...IN_THE_PRESENT]);
    },
    'match.present.held'({ expected, legalMoves }) {
      expect(expected).toEqual({ ...FRESH, isHeld: true });
      expectToTake(legalMoves, ['PAUSE', ...IN_THE_PRESENT]);
    },
    'match.present.paused'({ expected, legalMoves }) {
      expect(expected).toMatchObject({ isPaused: true, shown: null, isBroken: false });
      expectToTake(legalMoves, ['RESUME', 'STEP', ...IN_THE_PRESENT]);
    },
    'match.rewound'({ expected, legalMoves }) {
      expect(expected.shown).not.toBeNull();
      expectToTake(legalMoves, ['HOLD', 'REWIND', 'RETURN', 'RESUME', 'PLAY_ON', 'OPEN']);
    },
    'match.broken'({ expected, legalMoves }) {
      expect(expected.isBroken).toBe(true);
      expectToTake(legalMoves, ['HOLD', 'OPEN']);
    },
  },
});
