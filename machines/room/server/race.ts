/* Buzzers. The first press to arrive waits a moment for the others, so that a slow line does not lose. */
import type { Ticker } from '../../kit';
import type { MoveRequest, Refused } from '../protocol';

/** Presses that arrive within this many milliseconds of the first are ranked by when they were made. */
export const RACE_WINDOW = 150;

/** A device's move, on its way to the game. */
export interface Press extends MoveRequest {
  readonly id: string | undefined;
  answer(refusal?: Refused): void;
}

export interface Race {
  isOpen(): boolean;
  enter(press: Press): void;
  callOff(): void;
}

interface Options {
  readonly ticker: Ticker;
  send(winner: Press): Refused | undefined;
  /** It has opened or closed. */
  onChange(): void;
}

export function createRace({ ticker, send, onChange }: Options): Race {
  const presses: Press[] = [];
  let cancel: (() => void) | undefined;

  function close(): void {
    const ranked = presses.splice(0).sort((one, other) => one.pressedAt - other.pressedAt);
    const [winner] = ranked;
    const verdict = winner && send(winner);
    // The winning press may have come twice.
    ranked.forEach(({ id, answer }) => answer(id === winner?.id ? verdict : { code: 'beaten' }));
    onChange();
  }

  return {
    isOpen: () => presses.length > 0,
    enter(press) {
      if (presses.push(press) === 1) {
        cancel = ticker.after(RACE_WINDOW, close);
        onChange();
      }
    },
    callOff() {
      cancel?.();
      presses.splice(0).forEach(({ answer }) => answer({ code: 'overtaken' }));
    },
  };
}
