import { fromCallback } from 'xstate';
import type { AnyActorRef, EventObject } from 'xstate';

/** How fast things are shown. It never changes what happens. */
export interface Tempo {
  /** Multiplies every paced delay: above 1 is slower. */
  readonly factor: number;
  readonly reducedMotion: boolean;
}

export const NORMAL_TEMPO: Tempo = { factor: 1, reducedMotion: false };

/** Real time that a bot may think for, in milliseconds. */
export const BOT_TIME_LIMIT = 10_000;

export interface BotTurn<View = unknown, Move = EventObject> {
  readonly seat: number;
  /** Which bot sits there. */
  readonly bot: string;
  /** What its seat can see, as JSON. */
  readonly view: View;
  readonly moves: readonly Move[];
  /** A legal move, made in the bot's place if it throws, overruns or is refused. */
  readonly fallback: Move;
  /** How long it waits before it thinks, at normal pace, in milliseconds. */
  readonly pause: number;
}

export interface TimedMove {
  readonly move: EventObject;
  readonly delay: number;
}

/** What a running match offers to its machines. Each request returns a way to cancel it. */
export interface Host {
  tempo(): Tempo;
  startBotTurn(turn: BotTurn): () => void;
  startTimedMove(timed: TimedMove): () => void;
}

type ActorSystem = AnyActorRef['system'];

// Keyed by actor system, as `machine.provide` would not reach child machines. A machine that runs
// outside a match has no host: it keeps normal pace, and waits for its moves to be sent.
const hosts = new WeakMap<ActorSystem, Host>();

export function attachHost(system: ActorSystem, host: Host): void {
  hosts.set(system, host);
}

/** Invoke this where a bot may be to move, with null if a person is. Leaving the state cancels its thinking. */
export const botTurn = fromCallback<EventObject, BotTurn | null>(({ input, system }) =>
  input ? hosts.get(system)?.startBotTurn(input) : undefined,
);

/** Invoke this for a timer that changes the game. It ends in a move, which is recorded. Null sets none. */
export const timedMove = fromCallback<EventObject, TimedMove | null>(({ input, system }) =>
  input ? hosts.get(system)?.startTimedMove(input) : undefined,
);

/** A named delay that follows the player's pace. Use a plain number for one that must not. */
export function paced(
  milliseconds: number,
  withReducedMotion = milliseconds,
): (scope: { system: ActorSystem }) => number {
  return ({ system }) => {
    const { factor, reducedMotion } = hosts.get(system)?.tempo() ?? NORMAL_TEMPO;
    return (reducedMotion ? withReducedMotion : milliseconds) * factor;
  };
}
