import { createActor } from 'xstate';
import type { ActorRefFrom } from 'xstate';
import type { Game, GameTypes, Sender } from './game';
import { refuse } from './gate';
import type { Verdict } from './gate';
import { matchMachine } from './match.machine';
import type { Picture } from './picture';
import type { MatchRecord } from './record';
import { replay } from './replay';
import type { Moment, Run, Surroundings } from './run';

export type MatchMode = 'live' | 'paused' | 'rewound' | 'broken';

export interface MatchOptions extends Surroundings {
  /** What to call the record in an error. */
  readonly file?: string;
  /** Starts the match's own chart. A view passes `useActorRef`, to tie it to its own life. */
  readonly startFlow?: (machine: typeof matchMachine) => ActorRefFrom<typeof matchMachine>;
}

export interface MatchListener<Types extends GameTypes> {
  /** Anything that the match shows or reports may have changed. */
  onChange?(): void;
  /** The record's moves or set-up changed. */
  onRecord?(): void;
  /** Something happened in live play; never in a replay. */
  onMoment?(moment: Moment<Types['context']>): void;
  onCue?(cue: Types['cue']): void;
}

export interface Match<Types extends GameTypes = GameTypes> {
  readonly game: Game<Types>;
  mode(): MatchMode;
  /** What the screen should show: the present, or the moment that was rewound to. */
  picture(): Picture<Types['context']>;
  /** The play time of what is shown. */
  now(): number;
  log(): readonly Moment<Types['context']>[];
  /** The place in the log of what is shown. */
  shownMoment(): number;
  record(): MatchRecord<Types>;
  /** What a machine threw, once the match is broken. */
  fault(): unknown;
  send(move: unknown, sender?: Sender): Verdict;
  /** Ends the pause that is showing something, if there is one. */
  skipPause(): void;
  canUndo(): boolean;
  undo(): void;
  /** Goes on with another record. A bad one throws a `ContentError` and changes nothing. */
  open(record: MatchRecord<Types>, file?: string): void;
  pause(): void;
  resume(): void;
  /** Whether a timer or a bot is waiting for the clock. */
  canStep(): boolean;
  /** While paused, lets one timer or bot move through. */
  step(): void;
  rewindTo(moment: number): void;
  returnToPresent(): void;
  /** Drops all that came after the shown moment, and goes on from there. */
  playOn(): void;
  subscribe(listener: MatchListener<Types>): () => void;
  stop(): void;
}

/** Runs a record, new or saved, as a match. Throws a `ContentError` if it does not replay. */
export function createMatch<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
  { startFlow = (machine) => createActor(machine).start(), ...surroundings }: MatchOptions = {},
): Match<Types> {
  const listeners = new Set<MatchListener<Types>>();
  let run = listenTo(replay(game, record, surroundings));
  let opened = run;
  let isClockRunning = false;
  let fault: unknown;
  // XState takes an actor that starts inside another's action for a mistake. So the flow's actions
  // only say what to do with the game, and that is done once the flow has finished its step.
  const errands: (() => void)[] = [];

  function tell(call: (listener: MatchListener<Types>) => void): void {
    [...listeners].forEach(call);
  }

  function listenTo(next: Run<Types>): Run<Types> {
    next.listen({
      onMoment(moment, cues) {
        if (moment.cause.kind === 'move') {
          tell((listener) => listener.onRecord?.());
        }
        tell((listener) => listener.onChange?.());
        cues.forEach((cue) => tell((listener) => listener.onCue?.(cue)));
        tell((listener) => listener.onMoment?.(moment));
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

  function goBack(moveCount: number, playTime: number, finalPauses: number): void {
    const shorter = { ...run.record(), moves: run.moves.slice(0, moveCount), playTime };
    errands.push(() => switchTo(replay(game, shorter, { ...surroundings, finalPauses })));
  }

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
            errands.push(() => run.clock.fire(timer));
          }
        },
        endPause() {
          const pause = run.clock.next('pause');
          if (pause) {
            errands.push(() => run.clock.fire(pause));
          }
        },
        takeBackMove() {
          if (canUndo()) {
            goBack(run.moves.length - 1, run.clock.now(), Infinity);
          }
        },
        replayToShownMoment() {
          const { moveCount, time } = picture();
          const pausesSinceMove = run.log
            .slice(0, shownMoment() + 1)
            .filter((past) => past.cause.kind === 'pause' && past.picture.moveCount === moveCount);
          goBack(moveCount, time, pausesSinceMove.length);
        },
        switchToOpenedRecord: () => switchTo(opened),
      },
    }),
  );
  flow.subscribe(() => {
    errands.splice(0).forEach((errand) => errand());
    tell((listener) => listener.onChange?.());
  });

  function mode(): MatchMode {
    const { value } = flow.getSnapshot();
    if (typeof value === 'string') {
      return value;
    }
    return value.present === 'paused' ? 'paused' : 'live';
  }

  function shownMoment(): number {
    return flow.getSnapshot().context.shownMoment ?? run.log.length - 1;
  }

  function picture(): Picture<Types['context']> {
    return run.log[shownMoment()]?.picture ?? run.picture();
  }

  function canUndo(): boolean {
    const last = run.moves.at(-1);
    const isPresent = flow.getSnapshot().matches('present');
    return isPresent && last !== undefined && (game.canUndo?.(run.picture(), last) ?? false);
  }

  return {
    game,
    mode,
    picture,
    shownMoment,
    canUndo,
    now: () => (mode() === 'rewound' ? picture().time : run.clock.now()),
    log: () => run.log,
    record: () => run.record(),
    fault: () => fault,
    send(move, sender = 'player') {
      if (mode() === 'rewound') {
        return refuse('This is an earlier moment. Return to the present, or play on from here.');
      }
      return mode() === 'broken' ? refuse('The game has stopped.') : run.play(move, sender);
    },
    skipPause: () => flow.send({ type: 'SKIP_PAUSE' }),
    undo: () => flow.send({ type: 'UNDO' }),
    open(next, file) {
      opened = replay(game, next, { ...surroundings, file });
      flow.send({ type: 'OPEN' });
    },
    pause: () => flow.send({ type: 'PAUSE' }),
    resume: () => flow.send({ type: 'RESUME' }),
    canStep: () => run.clock.next() !== undefined,
    step: () => flow.send({ type: 'STEP' }),
    rewindTo(moment) {
      const isPast = moment < run.log.length - 1;
      flow.send(isPast ? { type: 'REWIND', moment: Math.max(0, moment) } : { type: 'RETURN' });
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
