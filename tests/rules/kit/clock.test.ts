import { expect, it } from 'vitest';
import { createClock } from '../../../machines/kit';
import { createTestTicker } from '../../support/ticker';

function startClock() {
  const ticker = createTestTicker();
  const clock = createClock(ticker);
  const fired = [];
  const set = (name, delay, then = () => undefined) =>
    clock.schedule('pause', delay, () => {
      fired.push(`${name}@${clock.now()}`);
      then();
    });
  clock.run();
  return { ticker, clock, fired, set };
}

it('fires timers by due time, equals in the order set, and chained ones too', () => {
  const { ticker, fired, set } = startClock();
  set('late', 300);
  set('first', 100, () => set('chained', 50));
  set('second', 100);
  ticker.advance(1000);
  expect(fired).toEqual(['first@100', 'second@100', 'chained@150', 'late@300']);
});

it('does not count the time for which it is held', () => {
  const { ticker, clock, fired, set } = startClock();
  set('timer', 100);
  ticker.advance(60);
  clock.hold();
  ticker.advance(5000);
  clock.run();
  ticker.advance(39);
  expect(fired).toEqual([]);
  ticker.advance(1);
  expect(fired).toEqual(['timer@100']);
});

it('fires nothing after a timer that holds it, and never a cancelled timer', () => {
  const { ticker, clock, fired, set } = startClock();
  clock.cancel(set('cancelled', 10));
  set('holds', 100, () => clock.hold());
  set('waits', 100);
  ticker.advance(1000);
  expect(fired).toEqual(['holds@100']);
});
