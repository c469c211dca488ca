import type { Ticker } from '../../machines/kit';

/** Real time, as a test moves it. */
export function createTestTicker(): Ticker & { advance(milliseconds: number): void } {
  let time = 0;
  let waiting: { at: number; callback: () => void }[] = [];
  return {
    now: () => time,
    after(delay, callback) {
      const entry = { at: time + delay, callback };
      waiting = [...waiting, entry].sort((one, other) => one.at - other.at);
      return () => {
        waiting = waiting.filter((other) => other !== entry);
      };
    },
    advance(milliseconds) {
      const until = time + milliseconds;
      while (waiting[0] && waiting[0].at <= until) {
        const { at, callback } = waiting.shift()!;
        time = at;
        callback();
      }
      time = until;
    },
  };
}
