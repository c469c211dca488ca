import type { EventObject } from 'xstate';
import type { Clock, Ticker, Timer } from './clock';
import { BOT_TIME_LIMIT } from './host';
import type { BotTurn } from './host';
import { seedFromText } from './seed-from-text';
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

interface BotTurnsOptions {
  readonly clock: Clock;
  readonly ticker?: Ticker;
  readonly bots?: BotRunner;
  moveCount(): number;
  /** Makes a move for a seat. If that is refused, it gives the reason. */
  play(move: unknown, seat: number): string | undefined;
  onBotFailure(message: string): void;
  /** Even the fallback was refused, so the game cannot go on. */
  onStuck(error: Error): void;
}

export interface BotTurns {
  /** Waits `delay` on the clock, asks the bot, and plays its move. Returns a way to cancel. */
  start(turn: BotTurn, delay: number): () => void;
  /** Aborts all thinking. Each bot is asked afresh when the clock next runs or steps. */
  interrupt(): void;
}

interface OpenTurn {
  readonly turn: BotTurn;
  timer?: Timer;
  thinking?: AbortController;
}

export function createBotTurns(options: BotTurnsOptions): BotTurns {
  const { clock, ticker, bots } = options;
  const openTurns = new Set<OpenTurn>();

  function stopThinking(open: OpenTurn): void {
    open.thinking?.abort();
    open.thinking = undefined;
  }

  function playFallback({ turn }: OpenTurn, cause: string): void {
    options.onBotFailure(`The bot "${turn.bot}" was replaced for one move: ${cause}`);
    const reason = options.play(turn.fallback, turn.seat);
    if (reason !== undefined) {
      options.onStuck(new Error(`The bot "${turn.bot}" has no legal move: ${reason}`));
    }
  }

  function playAnswer(open: OpenTurn, move: unknown): void {
    const reason = options.play(move, open.turn.seat);
    if (reason !== undefined) {
      playFallback(open, `its move was refused (${reason})`);
    }
  }

  function awaitAnswer(open: OpenTurn, thinking: AbortController, answer: Promise<unknown>): void {
    open.thinking = thinking;
    const cancelLimit = ticker?.after(BOT_TIME_LIMIT, () => {
      stopThinking(open);
      playFallback(open, 'it took too long');
    });
    thinking.signal.addEventListener('abort', () => cancelLimit?.());
    function ifStillWanted(act: () => void): void {
      if (!thinking.signal.aborted) {
        cancelLimit?.();
        open.thinking = undefined;
        act();
      }
    }
    answer.then(
      (move) => ifStillWanted(() => playAnswer(open, move)),
      (error: unknown) => ifStillWanted(() => playFallback(open, messageOf(error))),
    );
  }

  function ask(open: OpenTurn, runner: BotRunner): void {
    const { bot, view, moves } = open.turn;
    const seed = seedFromText(JSON.stringify([options.moveCount(), view]));
    const thinking = new AbortController();
    let answer: unknown;
    try {
      answer = runner.choose({ bot, view, moves, seed }, thinking.signal);
    } catch (error) {
      playFallback(open, messageOf(error));
      return;
    }
    if (answer instanceof Promise) {
      awaitAnswer(open, thinking, answer);
    } else {
      playAnswer(open, answer);
    }
  }

  function askAfter(open: OpenTurn, delay: number): void {
    open.timer = bots && clock.schedule('bot', delay, () => ask(open, bots));
  }

  return {
    start(turn, delay) {
      const open: OpenTurn = { turn };
      openTurns.add(open);
      askAfter(open, delay);
      return () => {
        openTurns.delete(open);
        stopThinking(open);
        if (open.timer) {
          clock.cancel(open.timer);
        }
      };
    },
    interrupt() {
      for (const open of openTurns) {
        if (open.thinking) {
          stopThinking(open);
          askAfter(open, 0);
        }
      }
    },
  };
}
