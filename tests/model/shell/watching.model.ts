import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake } from '../harness/side-chart';
import { watchingGame } from './boards';

function after(was, { type, record, cameFrom }) {
  if (type === 'WATCH' || type === 'REVIEW') {
    return { record, cameFrom, hasLeft: false, askedTo: type };
  }
  return type === 'CLOSE' && was.cameFrom ? { ...was, hasLeft: true } : { record: null };
}

export default [
  defineModel({
    name: 'watching',
    game: watchingGame,
    searches: [{ name: 'a match', setup: null, differBy: ({ context }) => context.cameFrom }],
    account: {
      open: () => ({ record: null }),
      update: ({ expected, step }) => after(expected, step),
    },
    always({ snapshot, expected, cues }) {
      expect(snapshot.context.record).toBe(expected.record);
      expect(cues).toEqual(expected.hasLeft ? [{ type: `go to ${expected.cameFrom}` }] : []);
    },
    states: {
      'watching.playing'({ expected, legalMoves }) {
        expect(expected.record).toBeNull();
        expectToTake(legalMoves, ['WATCH', 'REVIEW']);
      },
      'watching.replaying'({ expected, legalMoves }) {
        expect(expected).toMatchObject({ hasLeft: false, askedTo: 'WATCH' });
        expectToTake(legalMoves, ['WATCH', 'REVIEW', 'CLOSE', 'PLAY_ON']);
      },
      'watching.reviewing'({ expected, legalMoves }) {
        expect(expected).toMatchObject({ hasLeft: false, askedTo: 'REVIEW' });
        expectToTake(legalMoves, ['WATCH', 'REVIEW', 'CLOSE', 'PLAY_ON']);
      },
      'watching.leaving'({ expected, legalMoves }) {
        expect(expected.hasLeft).toBe(true);
        expectToTake(legalMoves, []);
      },
    },
  }),
];
