import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { hint, hintGame, searches } from './hint-paths';

const NOTHING = { isThinking: false, hint: null, place: 0, cause: null };
const PUT_AWAY = ['DISMISS', 'POSITION_CHANGED'];

function after(was, step) {
  const outcomes = {
    // Asking again for a hint that shows only repeats it.
    ASK: was.hint ? was : { isThinking: true },
    MARK: { hint, place: step.place },
    'done search': { hint },
    'error search': { cause: 'its worker was lost' },
    wait: { cause: 'it took too long' },
  };
  return { ...NOTHING, ...outcomes[kindOf(step)] };
}

export default defineModel({
  name: 'hint',
  game: hintGame,
  searches,
  account: { open: () => NOTHING, update: ({ expected, step }) => after(expected, step) },
  always: ({ snapshot, expected: { hint, place, cause } }) =>
    expect(snapshot.context).toEqual({ hint, place, cause }),
  states: {
    'islands-hint.idle'({ expected, legalMoves }) {
      expect(expected).toEqual(NOTHING);
      expectToTake(legalMoves, ['ASK']);
    },
    'islands-hint.thinking'({ expected, legalMoves, snapshot }) {
      expect([expected.isThinking, snapshot.pause?.dueAt - snapshot.pause?.startedAt]).toEqual([
        true,
        10_000,
      ]);
      expectToTake(legalMoves, ['done search', 'error search', ...PUT_AWAY]);
    },
    'islands-hint.shown'({ expected, legalMoves }) {
      expect(expected.hint).toBe(hint);
      expectToTake(legalMoves, ['ASK', 'MARK', ...PUT_AWAY]);
    },
    'islands-hint.failed'({ expected, legalMoves }) {
      expect(expected.cause).not.toBeNull();
      expectToTake(legalMoves, ['ASK', ...PUT_AWAY]);
    },
  },
});
