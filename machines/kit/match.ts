import { createActor } from 'xstate';
import type { ActorRefFrom } from 'xstate';
import type { Game, GameTypes, RecordedMove, Sender } from './game';
import { matchMachine } from './match.machine';
import type { Snapshot } from './snapshot';
import type { MatchRecord } from './record';
import { refuse } from './refusal';
import type { Verdict } from './refusal';
import { replay } from './replay';
import type { LogEntry } from './log';
import type { Run, Environment } from './run';

export type MatchMode = 'live' | 'paused' | 'rewound' | 'broken';

export interface MatchOptions extends Environment {
  /** What to call the record in an error. */
  readonly file?: string;
  /** Starts the match's own chart. A page passes `useActorRef`, to tie it to its own life. */
  readonly startFlow?: (machine: typeof matchMachine) => ActorRefFrom<typeof matchMachine>;
}

export interface MatchListener<Types extends GameTypes> {
  /** Anything that the match shows or reports may have changed. */
  onChange?(): void;
  /** The record's moves or set-up changed. */
  onRecord?(): void;
  /** The record is about to give way to another, or to a branch from its past. */
  onLeave?(): void;
  /** Another record has taken the place of the one that was being played. */
  onOpen?(): void;
  /** Something happened in live play; never in a replay. */
  onEntry?(entry: LogEntry<Types['context']>): void;
  onCue?(cue: Types['cue']): void;
}

export interface Match<Types extends GameTypes = GameTypes> {
  readonly game: Game<Types>;
  mode(): MatchMode;
  /** The present, or the log entry that was rewound to. */
  snapshot(): Snapshot<Types['context']>;
  /** The play time of what is shown. */
  now(): number;
  log(): readonly LogEntry<Types['context']>[];
  /** The place in the log of what is shown. */
  shownEntry(): number;
  record(): MatchRecord<Types>;
  /** What a machine threw, once the match is broken. */
  fault(): unknown;
  /** Without a seat, the move goes to the first seat that may make it. */
  send(move: unknown, by?: Sender, seat?: number | null): Verdict<Types>;
  /** Ends the pause that is showing something, if there is one. */
  skipPause(): void;
  canUndo(): boolean;
  undo(): void;
  /** The host's undo, which also takes back what bots and timers did after a person's last move. */
  canTakeBack(): boolean;
  takeBack(): void;
  /** What the host has taken back can be put back until a person makes another move. */
  canRedo(): boolean;
  redo(): void;
  /** Says that a player has had help, so that the game sets no best score. */
  noteHelp(): void;
  /** Goes on with another record. A bad one throws a `ContentError` and changes nothing. */
  open(record: MatchRecord<Types>, file?: string): void;
  pause(): void;
  resume(): void;
  /** Stops the clock for a time, whether or not the match is also paused. */
  hold(isHeld: boolean): void;
  /** Whether a timer or a bot is waiting for the clock. */
  canStep(): boolean;
  /** While paused, lets one timer or bot move through. */
  step(): void;
  rewindTo(entry: number): void;
  returnToPresent(): void;
  /** Drops all that came after the shown entry, and goes on from there. */
  playOn(): void;
  subscribe(listener: MatchListener<Types>): () => void;
  stop(): void;
}

/** Runs a record, new or saved, as a match. Throws a `ContentError` if it does not replay. */
export function createMatch<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
  { startFlow = (machine) => createActor(machine).start(), ...environment }: MatchOptions = {},
): Match<Types> {
  const listeners = new Set<MatchListener<Types>>();
  let run = listenTo(replay(game, record, environment));
  let opened = run;
  let isClockRunning = false;
  let fault: unknown;
  /** The game as it was before each of the host's undos, the latest last. */
  let undone: MatchRecord<Types>[] = [];
  // XState takes an actor that starts inside another's action for a mistake. So the flow's actions
  // only say what to do with the game, and that is done once the flow has finished its step.
  const tasks: (() => void)[] = [];

  function tell(call: (listener: MatchListener<Types>) => void): void {
    [...listeners].forEach(call);
  }

  function listenTo(next: Run<Types>): Run<Types> {
    next.listen({
      onEntry(entry, cues) {
        if (entry.cause.kind === 'move') {
          // A toss-up's timer moves at once, which must not cost the host the redo.
          undone = ['timer', 'bot'].includes(entry.cause.by) ? undone : [];
          tell((listener) => listener.onRecord?.());
        }
        tell((listener) => listener.onChange?.());
        cues.forEach((cue) => tell((listener) => listener.onCue?.(cue)));
        tell((listener) => listener.onEntry?.(entry));
      },
      onFault(error) {
        fault = error;
        flow.send({ type: 'FAULT' });
      },
    });
    return next;
  }

  function switchTo(next: Run<Types>): void {
    run.stop();
    run = listenTo(next);
    if (isClockRunning) {
      run.clock.run();
    }
    tell((listener) => listener.onRecord?.());
  }

  function goOnFrom(
    moves: readonly RecordedMove<Types['move']>[],
    playTime: number,
    finalPauses: number,
  ): void {
    const other = { ...run.record(), moves, playTime };
    tasks.push(() => switchTo(replay(game, other, { ...environment, finalPauses })));
  }

  const lastByPerson = (): number =>
    run.moves.findLastIndex(({ by }) => by === 'player' || by === 'host');
  const isPresent = (): boolean => flow.getSnapshot().matches('present');
  const canTakeBack = (): boolean =>
    isPresent() && game.desk?.undoes === true && lastByPerson() >= 0;

  const flow = startFlow(
    matchMachine.provide({
      actions: {
        runClock() {
          isClockRunning = true;
          run.clock.run();
        },
        holdClock() {
          isClockRunning = false;
          run.hold();
        },
        fireNextTimer() {
          const timer = run.clock.next();
          if (timer) {
            run.clock.jumpTo(timer.dueAt);
            tasks.push(() => run.clock.fire(timer));
          }
        },
        endPause() {
          const pause = run.clock.next('pause');
          if (pause) {
            tasks.push(() => run.clock.fire(pause));
          }
        },
        takeBackMove({ event }) {
          const isHosts = event.type === 'UNDO' && event.isHosts;
          if (isHosts && canTakeBack()) {
            run.noteHelp();
            undone.push(run.record());
            // The clock goes back too, so that a deadline has the time that it had then.
            const place = lastByPerson();
            goOnFrom(run.moves.slice(0, place), run.moves[place]?.at ?? 0, Infinity);
          } else if (!isHosts && canUndo()) {
            undone = [];
            goOnFrom(run.moves.slice(0, -1), run.clock.now(), Infinity);
          }
        },
        putBackMove() {
          const before = undone.pop();
          if (before) {
            goOnFrom(before.moves, before.playTime, Infinity);
          }
        },
        replayToShownEntry() {
          const { moveCount, time } = snapshot();
          const pausesSinceMove = run.log
            .slice(0, shownEntry() + 1)
            .filter((past) => past.cause.kind === 'pause' && past.progress.moveCount === moveCount);
          tell((listener) => listener.onLeave?.());
          run.noteHelp();
          undone = [];
          goOnFrom(run.moves.slice(0, moveCount), time, pausesSinceMove.length);
        },
        switchToOpenedRecord() {
          tell((listener) => listener.onLeave?.());
          undone = [];
          switchTo(opened);
          tasks.push(() => tell((listener) => listener.onOpen?.()));
        },
      },
    }),
  );
  flow.subscribe(() => {
    tasks.splice(0).forEach((task) => task());
    tell((listener) => listener.onChange?.());
  });

  function mode(): MatchMode {
    const { value } = flow.getSnapshot();
    if (typeof value === 'string') {
      return value;
    }
    return value.present === 'live' ? 'live' : 'paused';
  }

  function shownEntry(): number {
    return flow.getSnapshot().context.shownEntry ?? run.log.length - 1;
  }

  function snapshot(): Snapshot<Types['context']> {
    return run.log[shownEntry()]?.snapshot ?? run.snapshot();
  }

  function canUndo(): boolean {
    const last = run.moves.at(-1);
    return isPresent() && last !== undefined && (game.canUndo?.(run.snapshot(), last) ?? false);
  }

  return {
    game,
    mode,
    snapshot,
    shownEntry,
    canUndo,
    now: () => (mode() === 'rewound' ? snapshot().time : run.clock.now()),
    log: () => run.log,
    record: () => run.record(),
    fault: () => fault,
    send(move, by = 'player', seat) {
      if (mode() === 'rewound') {
        return refuse({ code: 'readOnly' });
      }
      return mode() === 'broken' ? refuse({ code: 'broken' }) : run.play({ move, by, seat });
    },
    skipPause: () => flow.send({ type: 'SKIP_PAUSE' }),
    undo: () => flow.send({ type: 'UNDO' }),
    canTakeBack,
    takeBack: () => flow.send({ type: 'UNDO', isHosts: true }),
    canRedo: () => isPresent() && undone.length > 0,
    redo: () => flow.send({ type: 'REDO' }),
    noteHelp() {
      if (!run.record().isAssisted && !game.isFinished(run.snapshot())) {
        run.noteHelp();
        tell((listener) => listener.onRecord?.());
      }
    },
    open(next, file) {
      opened = replay(game, next, { ...environment, file });
      flow.send({ type: 'OPEN' });
    },
    pause: () => flow.send({ type: 'PAUSE' }),
    resume: () => flow.send({ type: 'RESUME' }),
    hold: (isHeld) => flow.send({ type: 'HOLD', isHeld }),
    canStep: () => run.clock.next() !== undefined,
    step: () => flow.send({ type: 'STEP' }),
    rewindTo(entry) {
      const isPast = entry < run.log.length - 1;
      flow.send(isPast ? { type: 'REWIND', entry: Math.max(0, entry) } : { type: 'RETURN' });
    },
    returnToPresent: () => flow.send({ type: 'RETURN' }),
    playOn: () => flow.send({ type: 'PLAY_ON' }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    stop() {
      listeners.clear();
      flow.send({ type: 'PAUSE' });
      run.stop();
    },
  };
}

/** Whether replacing a match would lose a game that somebody may want to go on with. */
export function isInProgress(match: Match | undefined): boolean {
  // The last entry is the present, even while the inspector shows the past.
  const present = match?.log().at(-1)?.snapshot;
  return present !== undefined && present.moveCount > 0 && !match?.game.isFinished(present);
}
