import { createActor } from 'xstate';
import type { EventObject } from 'xstate';
import { createBotDesk } from './bot-desk';
import type { BotRunner } from './bot-desk';
import { createClock } from './clock';
import type { Clock, Ticker, Timer } from './clock';
import type { Game, GameTypes, RecordedMove, Sender } from './game';
import { admit, refuse } from './gate';
import type { Verdict } from './gate';
import { attachHost, NORMAL_TEMPO } from './host';
import type { Host, Tempo } from './host';
import { createWatcher } from './inspection';
import type { Delivery } from './inspection';
import { pictureOf } from './picture';
import type { Picture, Span } from './picture';
import { newRecord } from './record';
import type { MatchRecord } from './record';

export type Cause =
  | { readonly kind: 'start' | 'pause' }
  | { readonly kind: 'move'; readonly by: Sender }
  | {
      readonly kind: 'refusal';
      readonly by: Sender;
      readonly move: unknown;
      readonly reason: string;
    };

/** One cause from outside, every event that it set off, and the game once all had come to rest. */
export interface Moment<Context = unknown> {
  readonly cause: Cause;
  readonly deliveries: readonly Delivery[];
  readonly picture: Picture<Context>;
}

/** What the world outside lends to a match. With none of it, the match moves only when stepped. */
export interface Surroundings {
  readonly ticker?: Ticker;
  readonly bots?: BotRunner;
  readonly tempo?: () => Tempo;
  readonly onBotFailure?: (message: string) => void;
}

export interface RunListener<Types extends GameTypes> {
  onMoment(moment: Moment<Types['context']>, cues: readonly Types['cue'][]): void;
  onFault(error: unknown): void;
}

/** One actor playing one game from its first move. A match replaces its run to go back in time. */
export interface Run<Types extends GameTypes> {
  readonly clock: Clock;
  readonly log: readonly Moment<Types['context']>[];
  readonly moves: readonly RecordedMove<Types['move']>[];
  picture(): Picture<Types['context']>;
  record(): MatchRecord<Types>;
  play(move: unknown, sender: Sender): Verdict;
  /** Until this is called the run is silent, and a fault in a machine is thrown. */
  listen(listener: RunListener<Types>): void;
  /** Holds the clock and aborts the bots' thinking. */
  hold(): void;
  stop(): void;
}

const spanOf = (timer: Timer | undefined): Span | null =>
  timer ? { startedAt: timer.startedAt, dueAt: timer.dueAt } : null;

export function startRun<Types extends GameTypes>(
  game: Game<Types>,
  { seed, setup }: Pick<MatchRecord<Types>, 'seed' | 'setup'>,
  surroundings: Surroundings,
): Run<Types> {
  const clock = createClock(surroundings.ticker);
  const log: Moment<Types['context']>[] = [];
  const moves: RecordedMove<Types['move']>[] = [];
  let cues: EventObject[] = [];
  let listener: RunListener<Types> | undefined;
  let picture: Picture<Types['context']>;

  const desk = createBotDesk({
    ...surroundings,
    clock,
    moveCount: () => moves.length,
    play: (move) => play(move, 'bot'),
    onBotFailure: surroundings.onBotFailure ?? console.warn,
    onStuck: fault,
  });

  const host: Host = {
    tempo: surroundings.tempo ?? (() => NORMAL_TEMPO),
    startBotTurn: (turn) => desk.start(turn, turn.pause * host.tempo().factor),
    startTimedMove({ move, delay }) {
      const timer = clock.schedule('move', delay, () => play(move, 'timer'));
      return () => clock.cancel(timer);
    },
  };

  const watcher = createWatcher((member) => {
    attachHost(member.system, host);
    member.on('*', (cue: EventObject) => cues.push(cue));
  });

  const actor = createActor(game.machine, {
    id: game.id,
    input: { seed, setup },
    inspect: watcher.inspect,
    clock: {
      setTimeout: (callback: () => void, delay: number) =>
        clock.schedule('pause', delay, () => happen({ kind: 'pause' }, callback)),
      clearTimeout: (timer: Timer) => clock.cancel(timer),
    },
  });
  // `happen` reports faults. Without a subscriber XState would also throw them, out of reach.
  actor.subscribe({ error: () => undefined });

  function fault(error: unknown): void {
    if (!listener) {
      throw error;
    }
    listener.onFault(error);
  }

  function addMoment(cause: Cause): void {
    const moment = { cause, deliveries: watcher.collect(), picture };
    const emitted = cues;
    cues = [];
    log.push(moment);
    listener?.onMoment(moment, emitted);
  }

  /** Every change to the game goes through here. A move that breaks a machine is not recorded. */
  function happen(cause: Cause, act: () => void, move?: RecordedMove<Types['move']>): boolean {
    act();
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') {
      fault(snapshot.error);
      return false;
    }
    if (move) {
      moves.push(move);
    }
    picture = {
      ...pictureOf<Types['context']>(actor),
      time: clock.now(),
      moveCount: moves.length,
      lastMoveAt: moves.at(-1)?.at ?? 0,
      pause: spanOf(clock.next('pause')),
      deadline: spanOf(clock.next('move')),
    };
    addMoment(cause);
    return true;
  }

  function play(candidate: unknown, by: Sender): Verdict {
    const admission = admit(game, actor, picture, candidate, by);
    if (!admission.accepted) {
      addMoment({ kind: 'refusal', by, move: candidate, reason: admission.reason });
      return admission;
    }
    const { move, receiver } = admission;
    const recorded = { at: clock.now(), by, move };
    const survived = happen({ kind: 'move', by }, () => receiver.send(move), recorded);
    return survived ? { accepted: true } : refuse('The game broke on this move.');
  }

  happen({ kind: 'start' }, () => actor.start());

  return {
    clock,
    log,
    moves,
    play,
    picture: () => picture,
    record: () => ({ ...newRecord(game, seed, setup), moves: [...moves], playTime: clock.now() }),
    listen(next) {
      listener = next;
    },
    hold() {
      clock.hold();
      desk.interrupt();
    },
    stop() {
      clock.hold();
      actor.stop();
    },
  };
}
