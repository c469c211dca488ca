/* The model of a small chart of the screen, written as two tables. */
import { expect } from 'vitest';
import { defineModel } from './model';
import { expectToTake, kindOf } from './side-chart';

/**
 * The account holds what the player is `doing`, the chart's context, and what the last step emitted.
 * `changesBy` gives, for each kind of event, what it changes in the account.
 * `states` gives, for each state, what is being done there and the events that it takes.
 */
export function flowModel(
  game,
  opened,
  changesBy,
  states,
  { differBy = ({ context }) => context } = {},
) {
  const check =
    ([doing, kinds]) =>
    ({ expected, legalMoves }) => {
      expect(doing).toBe(expected.doing);
      expectToTake(legalMoves, typeof kinds === 'function' ? kinds(expected) : kinds);
    };
  return defineModel({
    name: game.id,
    game,
    searches: [{ name: 'its start', setup: null, differBy }],
    playOuts: [{ name: 'its start', setup: null, mostSteps: 200 }],
    account: {
      open: () => ({ context: {}, cues: [], ...opened }),
      update: ({ expected, step }) => ({
        ...expected,
        cues: [],
        ...changesBy(step, expected)[kindOf(step)],
      }),
    },
    always({ snapshot, cues, expected }) {
      expect([snapshot.context, cues]).toEqual([expected.context, expected.cues]);
    },
    states: Object.fromEntries(
      Object.entries(states).map(([state, row]) => [`${game.id}.${state}`, check(row)]),
    ),
  });
}
