import type { EventObject } from 'xstate';
import type { Clock, Ticker, Timer } from './clock';
import type { Verdict } from './gate';
import { BOT_TIME_LIMIT } from './host';
import type { BotTurn } from './host';
import { seedFromText } from './random';
import { messageOf } from './reading';

/** All that a bot is given. */
export interface BotRequest<View = unknown, Move = EventObject> {
  readonly bot: string;
  readonly view: View;
  readonly moves: readonly Move[];
  /** For the bot's own chance. It is made from the view, so it says nothing of the game's seed. */
  readonly seed: number;
}

export interface BotRunner {
  /** The bot's move, or a promise of it. `signal` aborts when the answer is no longer wanted. */
  choose(request: BotRequest, signal: AbortSignal): unknown;
}

interface BotDeskOptions {
  readonly clock: Clock;
  readonly ticker?: Ticker;
  readonly bots?: BotRunner;
  moveCount(): number;
  play(move: unknown): Verdict;
  onBotFailure(message: string): void;
  /** Even the fallback was refused, so the game cannot go on. */
  onStuck(error: Error): void;
}

export interface BotDesk {
  /** Waits `delay` on the clock, asks the bot, and plays its move. Returns a way to cancel. */
  start(turn: BotTurn, delay: number): () => void;
  /** Aborts all thinking. Each bot is asked afresh when the clock next runs or steps. */
  interrupt(): void;
}

interface Sitting {
  readonly turn: BotTurn;
  timer?: Timer;
  thinking?: AbortController;
}

export function createBotDesk(options: BotDeskOptions): BotDesk {
  const { clock, ticker, bots } = options;
  const sittings = new Set<Sitting>();

  function stopThinking(sitting: Sitting): void {
    sitting.thinking?.abort();
    sitting.thinking = undefined;
  }

  function playFallback({ turn }: Sitting, cause: string): void {
    options.onBotFailure(`The bot "${turn.bot}" was replaced for one move: ${cause}`);
    const verdict = options.play(turn.fallback);
    if (!verdict.accepted) {
      options.onStuck(new Error(`The bot "${turn.bot}" has no legal move: ${verdict.reason}`));
    }
  }

  function playAnswer(sitting: Sitting, move: unknown): void {
    const verdict = options.play(move);
    if (!verdict.accepted) {
      playFallback(sitting, `its move was refused (${verdict.reason})`);
    }
  }

  function awaitAnswer(
    sitting: Sitting,
    thinking: AbortController,
    answer: Promise<unknown>,
  ): void {
    sitting.thinking = thinking;
    const cancelLimit = ticker?.after(BOT_TIME_LIMIT, () => {
      stopThinking(sitting);
      playFallback(sitting, 'it took too long');
    });
    thinking.signal.addEventListener('abort', () => cancelLimit?.());
    function ifStillWanted(act: () => void): void {
      if (!thinking.signal.aborted) {
        cancelLimit?.();
        sitting.thinking = undefined;
        act();
      }
    }
    answer.then(
      (move) => ifStillWanted(() => playAnswer(sitting, move)),
      (error: unknown) => ifStillWanted(() => playFallback(sitting, messageOf(error))),
    );
  }

  function ask(sitting: Sitting, runner: BotRunner): void {
    const { bot, view, moves } = sitting.turn;
    const seed = seedFromText(JSON.stringify([options.moveCount(), view]));
    const thinking = new AbortController();
    let answer: unknown;
    try {
      answer = runner.choose({ bot, view, moves, seed }, thinking.signal);
    } catch (error) {
      playFallback(sitting, messageOf(error));
      return;
    }
    if (answer instanceof Promise) {
      awaitAnswer(sitting, thinking, answer);
    } else {
      playAnswer(sitting, answer);
    }
  }

  function askAfter(sitting: Sitting, delay: number): void {
    sitting.timer = bots && clock.schedule('bot', delay, () => ask(sitting, bots));
  }

  return {
    start(turn, delay) {
      const sitting: Sitting = { turn };
      sittings.add(sitting);
      askAfter(sitting, delay);
      return () => {
        sittings.delete(sitting);
        stopThinking(sitting);
        if (sitting.timer) {
          clock.cancel(sitting.timer);
        }
      };
    },
    interrupt() {
      for (const sitting of sittings) {
        if (sitting.thinking) {
          stopThinking(sitting);
          askAfter(sitting, 0);
        }
      }
    },
  };
}
