import { expect, test } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { hintMachine } from '../../../machines/islands';
import { BOT_TIME_LIMIT } from '../../../machines/kit';

test('a search that overruns is cancelled, says so, and can be tried again', () => {
  const signals = [];
  const findHint = fromPromise(({ signal }) => new Promise(() => signals.push(signal)));
  const clock = new SimulatedClock();
  const actor = createActor(hintMachine.provide({ actors: { findHint } }), { clock }).start();
  actor.send({ type: 'ASK' });
  clock.increment(BOT_TIME_LIMIT);
  expect(actor.getSnapshot()).toMatchObject({
    value: 'failed',
    context: { cause: 'it took too long' },
  });

  actor.send({ type: 'ASK' });
  expect(actor.getSnapshot()).toMatchObject({ value: 'thinking', context: { cause: null } });
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
});
