import { createActor } from 'xstate';
import type { EventObject } from 'xstate';
import { createBotTurns } from './bot-turns';
import type { BotRunner } from './bot-turns';
import { createClock } from './clock';
import type { Clock, Ticker, Timer } from './clock';
import { isDeskMove } from './desk';
import type { Game, GameTypes, RecordedMove } from './game';
import { admit } from './gate';
import type { SentMove } from './gate';
import { attachHost, NORMAL_TEMPO } from './host';
import type { Host, Tempo, TimedMove } from './host';
import { createWatcher } from './inspection';
import { createLastEntryLog, createLog } from './log';
import type { Cause, LogEntry } from './log';
import { newRecord } from './record';
import type { MatchRecord } from './record';
import { refusalText, refuse } from './refusal';
import type { Verdict } from './refusal';
import { rerun } from './rerun';
import { snapshotOf } from './snapshot';
import type { Snapshot, Span } from './snapshot';

/** What the world outside lends to a match. With none of it, the match moves only when stepped. */
export interface Environment {
  readonly ticker?: Ticker;
  readonly bots?: BotRunner;
  readonly tempo?: () => Tempo;
  readonly onBotFailure?: (message: string) => void;
  /** The log keeps only its last entry, where nobody can rewind. */
  readonly forgetsPast?: boolean;
}

export interface RunListener<Types extends GameTypes> {
  onEntry(entry: LogEntry<Types['context']>, cues: readonly Types['cue'][]): void;
  onFault(error: unknown): void;
}

/** One actor playing one game from its first move. A match replaces its run to go back in time. */
export interface Run<Types extends GameTypes> {
  readonly clock: Clock;
  readonly log: readonly LogEntry<Types['context']>[];
  readonly moves: readonly RecordedMove<Types['move']>[];
  snapshot(): Snapshot<Types['context']>;
  record(): MatchRecord<Types>;
  play(sent: SentMove): Verdict<Types>;
  noteHelp(): void;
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
  start: Pick<MatchRecord<Types>, 'seed' | 'setup' | 'isAssisted'>,
  environment: Environment,
): Run<Types> {
  const { seed, setup } = start;
  const clock = createClock(environment.ticker);
  const actorOptions = { id: game.id, input: { seed, setup } };
  const log = environment.forgetsPast
    ? createLastEntryLog<Types['context']>()
    : createLog<Types['context']>((from, causes) =>
        rerun(game.machine, actorOptions, from, causes),
      );
  /** In the order in which they began. */
  const pauses = new Set<Timer>();
  const moves: RecordedMove<Types['move']>[] = [];
  const timedMoves = new Set<TimedMove>();
  let cues: EventObject[] = [];
  let isAssisted = start.isAssisted ?? false;
  let listener: RunListener<Types> | undefined;
  let snapshot: Snapshot<Types['context']>;

  const botTurns = createBotTurns({
    ...environment,
    clock,
    moveCount: () => moves.length,
    play(move, seat) {
      const verdict = play({ move, by: 'bot', seat });
      return verdict.accepted ? undefined : refusalText(game, verdict.refusal);
    },
    onBotFailure: environment.onBotFailure ?? console.warn,
    onStuck: fault,
  });

  const host: Host = {
    tempo: environment.tempo ?? (() => NORMAL_TEMPO),
    startBotTurn: (turn) => botTurns.start(turn, turn.pause * host.tempo().factor),
    startTimedMove(timed) {
      const { move, delay } = timed;
      const timer = clock.schedule('move', delay, () => play({ move, by: 'timer', seat: null }));
      timedMoves.add(timed);
      return () => {
        timedMoves.delete(timed);
        clock.cancel(timer);
      };
    },
  };

  const watcher = createWatcher((member) => {
    attachHost(member.system, host);
    member.on('*', (cue: EventObject) => cues.push(cue));
  });

  function startPause(end: () => void, delay: number): Timer {
    const timer = clock.schedule('pause', delay, () => {
      const place = [...pauses].indexOf(timer);
      pauses.delete(timer);
      happen({ kind: 'pause', place }, end);
    });
    pauses.add(timer);
    return timer;
  }

  const actor = createActor(game.machine, {
    ...actorOptions,
    inspect: watcher.inspect,
    clock: {
      setTimeout: startPause,
      clearTimeout(timer: Timer) {
        pauses.delete(timer);
        clock.cancel(timer);
      },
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

  function addEntry(cause: Cause): void {
    const timing = {
      time: clock.now(),
      moveCount: moves.length,
      lastMoveAt: moves.at(-1)?.at ?? 0,
      pause: spanOf(clock.next('pause')),
      deadline: spanOf(clock.next('move')),
      timedMoves: [...timedMoves].map((timed) => timed.move),
      isAssisted,
    };
    const entry = log.add(cause, timing, {
      actors: snapshotOf(actor),
      deliveries: watcher.collect(),
    });
    snapshot = entry.snapshot;
    if (pauses.size === 0) {
      log.offerCheckpoint(() => actor.getPersistedSnapshot());
    }
    const emitted = cues;
    cues = [];
    listener?.onEntry(entry, emitted);
  }

  /** Every change to the game goes through here. A move that breaks a machine is not recorded. */
  function happen(cause: Cause, act: () => void, move?: RecordedMove<Types['move']>): boolean {
    act();
    const current = actor.getSnapshot();
    if (current.status === 'error') {
      fault(current.error);
      return false;
    }
    if (move) {
      moves.push(move);
      isAssisted ||= move.by === 'inspector' || move.by === 'host';
    }
    addEntry(cause);
    return true;
  }

  function play(sent: SentMove): Verdict<Types> {
    const { by } = sent;
    let admission = admit(game, actor, snapshot, sent);
    // A replay ends every pause before a move. The desk can act in any pause, so it does the same.
    while (admission.accepted && isDeskMove(admission.move) && pauses.size > 0) {
      [...pauses].slice(0, 1).forEach(clock.fire);
      admission = admit(game, actor, snapshot, sent);
    }
    if (!admission.accepted) {
      addEntry({ kind: 'refusal', by, move: sent.move, refusal: admission.refusal });
      return admission;
    }
    const { move, seat, event, receiver } = admission;
    const recorded = { at: clock.now(), by, seat, move };
    const survived = happen(
      { kind: 'move', by, move: event },
      () => receiver.send(event),
      recorded,
    );
    return survived ? { accepted: true } : refuse({ code: 'broken' });
  }

  happen({ kind: 'start' }, () => actor.start());

  return {
    clock,
    log: log.entries,
    moves,
    play,
    snapshot: () => snapshot,
    record: () => ({
      ...newRecord(game, seed, setup),
      moves: [...moves],
      playTime: clock.now(),
      ...(isAssisted && { isAssisted }),
    }),
    noteHelp() {
      isAssisted = true;
    },
    listen(next) {
      listener = next;
    },
    hold() {
      clock.hold();
      botTurns.interrupt();
    },
    stop() {
      clock.hold();
      actor.stop();
    },
  };
}
