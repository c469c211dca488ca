import { expect } from 'vitest';
import { hintMachine } from '../../../machines/islands/hint.machine';
import { loneGame } from '../../../machines/kit';
import { defineModel } from '../harness/model';
import { done, expectToTake, failed, kindOf } from '../harness/side-chart';

const hint = { move: { type: 'ROLL' }, later: [], advice: 'Roll.', reason: 'It is time.' };
const NOTHING = { isThinking: false, hint: null, cause: null };
const PUT_AWAY = ['DISMISS', 'POSITION_CHANGED'];

function after(was, step) {
  const outcomes = {
    // Asking again for a hint that shows only repeats it.
    ASK: was.hint ? { hint } : { isThinking: true },
    'done search': { hint },
    'error search': { cause: 'its worker was lost' },
    wait: { cause: 'it took too long' },
  };
  return { ...NOTHING, ...outcomes[kindOf(step)] };
}

export default defineModel({
  name: 'hint',
  game: loneGame({
    machine: hintMachine,
    events: [done('search', hint), failed('search', 'its worker was lost')],
  }),
  searches: [{ name: 'no hint', setup: null }],
  account: { open: () => NOTHING, update: ({ expected, step }) => after(expected, step) },
  always: ({ picture, expected: { hint, cause } }) =>
    expect(picture.context).toEqual({ hint, cause }),
  states: {
    'islands-hint.idle'({ expected, legalMoves }) {
      expect(expected).toEqual(NOTHING);
      expectToTake(legalMoves, ['ASK']);
    },
    'islands-hint.thinking'({ expected, legalMoves, picture }) {
      expect([expected.isThinking, picture.pause?.dueAt - picture.pause?.startedAt]).toEqual([
        true,
        10_000,
      ]);
      expectToTake(legalMoves, ['done search', 'error search', ...PUT_AWAY]);
    },
    'islands-hint.shown'({ expected, legalMoves }) {
      expect(expected.hint).toBe(hint);
      expectToTake(legalMoves, ['ASK', ...PUT_AWAY]);
    },
    'islands-hint.failed'({ expected, legalMoves }) {
      expect(expected.cause).not.toBeNull();
      expectToTake(legalMoves, ['ASK', ...PUT_AWAY]);
    },
  },
});
