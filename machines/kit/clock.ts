/** Real time. A clock without a ticker moves only when it is told to. */
export interface Ticker {
  now(): number;
  /** Calls back once after `delay` milliseconds, and returns a way to cancel that. */
  after(delay: number, callback: () => void): () => void;
}

export const realTime: Ticker = {
  now: () => performance.now(),
  after(delay, callback) {
    const handle = setTimeout(callback, delay);
    return () => clearTimeout(handle);
  },
};

/** A `pause` only shows something and is not recorded. The others end in a recorded move. */
export type TimerKind = 'pause' | 'move' | 'bot';

export interface Timer {
  readonly kind: TimerKind;
  readonly startedAt: number;
  readonly dueAt: number;
  readonly callback: () => void;
}

/** Play time in whole milliseconds. It starts held, at 0, and never goes back. */
export interface Clock {
  now(): number;
  schedule(kind: TimerKind, delay: number, callback: () => void): Timer;
  cancel(timer: Timer): void;
  /** The timer that is due first; among equals, the one that was set first. */
  next(kind?: TimerKind): Timer | undefined;
  /** Fires a timer now, whether or not it is due. */
  fire(timer: Timer): void;
  /** Moves time forward, firing nothing. */
  jumpTo(time: number): void;
  run(): void;
  hold(): void;
}

export function createClock(ticker?: Ticker): Clock {
  let timers: Timer[] = [];
  let elapsed = 0;
  let runningSince: number | undefined;
  let cancelWakeUp: (() => void) | undefined;

  function now(): number {
    const running = ticker && runningSince !== undefined ? ticker.now() - runningSince : 0;
    return Math.round(elapsed + running);
  }

  function next(kind?: TimerKind): Timer | undefined {
    return timers.find((timer) => kind === undefined || timer.kind === kind);
  }

  // One wake-up at a time, so that a callback which holds the clock stops all later timers.
  function planWakeUp(): void {
    cancelWakeUp?.();
    const timer = runningSince === undefined ? undefined : next();
    cancelWakeUp = timer && ticker?.after(Math.max(0, timer.dueAt - now()), () => fire(timer));
  }

  function cancel(timer: Timer): void {
    timers = timers.filter((other) => other !== timer);
    planWakeUp();
  }

  function fire(timer: Timer): void {
    cancel(timer);
    timer.callback();
  }

  return {
    now,
    next,
    cancel,
    fire,
    schedule(kind, delay, callback) {
      const startedAt = now();
      const timer = { kind, startedAt, dueAt: startedAt + Math.round(delay), callback };
      timers = [...timers, timer].sort((one, other) => one.dueAt - other.dueAt);
      planWakeUp();
      return timer;
    },
    jumpTo(time) {
      elapsed += Math.max(0, time - now());
      planWakeUp();
    },
    run() {
      runningSince ??= ticker?.now();
      planWakeUp();
    },
    hold() {
      elapsed = now();
      runningSince = undefined;
      planWakeUp();
    },
  };
}
