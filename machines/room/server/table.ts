/* One match in a room. It adds what a network needs: late moves, races and stand-ins. */
import type { EventObject } from 'xstate';
import { createMatch, refusalOf } from '../../kit';
import type {
  BotRunner,
  MatchRecord,
  RecordedMove,
  RoomRules,
  Snapshot,
  Ticker,
  View,
} from '../../kit';
import type { MoveRequest, Refused } from '../protocol';
import { createStandIns } from './stand-ins';
import type { Cover } from './stand-ins';

/** Presses that arrive within this many milliseconds of the first are ranked by when they were made. */
export const RACE_WINDOW = 150;

export interface TableOptions {
  readonly rules: RoomRules;
  readonly ticker: Ticker;
  readonly bots: BotRunner;
  readonly pace: number;
  /** `id` is that of the request, if a device made the move. */
  onMove(move: RecordedMove, id: string | undefined): void;
  onChange(cues: readonly EventObject[]): void;
  onFault(error: unknown): void;
  onWarning(message: string): void;
}

interface Press extends MoveRequest {
  readonly id: string | undefined;
  answer(refusal?: Refused): void;
}

/** The game at one moment, secrets and all. */
export interface TableState {
  readonly snapshot: Snapshot;
  readonly deadlines: readonly (number | null)[];
  readonly now: number;
}

export interface Table {
  state(): TableState;
  publicView(): View;
  isFinished(): boolean;
  record(): MatchRecord;
  play(press: Press): void;
  skipPause(): void;
  /** The game runs while it has a cover, and waits while it has none. */
  setCover(cover: Cover | null): void;
  stop(): void;
}

export function createTable(record: MatchRecord, options: TableOptions): Table {
  const { rules, ticker, bots, pace } = options;
  const { game } = rules;
  const match = createMatch(game, record, {
    ticker,
    bots,
    tempo: () => ({ factor: pace, reducedMotion: false }),
    onBotFailure: options.onWarning,
    forgetsPast: true,
  });
  match.hold(true);
  const standIns = createStandIns({ ...options, match });
  /** For each seat that is to move, the count of moves since which it has had the same question. */
  const askedSince = new Map<number, number>();
  let publicView = game.viewFor(match.snapshot(), null);
  let cover: Cover | null = null;
  let racers: Press[] = [];
  let cues: EventObject[] = [];
  let requestId: string | undefined;

  function follow(last?: RecordedMove): void {
    publicView = game.viewFor(match.snapshot(), null);
    const { toMove, moveCount } = publicView;
    [...askedSince.keys()]
      .filter((seat) => !toMove.includes(seat) || seat === last?.seat)
      .forEach((seat) => askedSince.delete(seat));
    toMove.forEach((seat) => askedSince.set(seat, askedSince.get(seat) ?? moveCount));
    standIns.follow(publicView, last);
  }
  follow();

  match.subscribe({
    onCue: (cue) => cues.push(cue),
    onEntry({ cause }) {
      const last = cause.kind === 'move' ? match.record().moves.at(-1) : undefined;
      if (last) {
        options.onMove(last, requestId);
      }
      if (cause.kind !== 'refusal') {
        const heard = cues;
        cues = [];
        follow(last);
        options.onChange(heard);
      }
    },
    onChange: () => match.mode() === 'broken' && options.onFault(match.fault()),
  });

  /** A move is for the question that its device saw. A teammate may have answered that already. */
  function isLate({ seat, seen }: Press): boolean {
    const since = askedSince.get(seat ?? -1) ?? publicView.moveCount;
    return seen < since;
  }

  function send({ id, move, seat }: Press): Refused | undefined {
    requestId = id;
    const verdict = match.send(move, 'player', seat);
    requestId = undefined;
    return verdict.accepted ? undefined : { code: 'game', refusal: verdict.refusal };
  }

  function runOrWait(): void {
    const runs = cover !== null && racers.length === 0;
    match.hold(!runs);
    standIns.setCover(runs ? cover : null);
  }

  function endRace(): void {
    const [winner, ...others] = racers.sort((one, other) => one.pressedAt - other.pressedAt);
    racers = [];
    winner?.answer(send(winner));
    others.forEach((press) => press.answer({ code: 'beaten' }));
    runOrWait();
  }

  function isInRace({ move, seat }: Press): boolean {
    const parsed = game.moveSchema.safeParse(move).data;
    return (
      parsed !== undefined &&
      rules.isRace?.(parsed) === true &&
      !refusalOf(game, game.viewFor(match.snapshot(), seat), parsed)
    );
  }

  let cancelRace: (() => void) | undefined;

  return {
    state: () => ({
      snapshot: match.snapshot(),
      deadlines: standIns.deadlines(),
      now: match.now(),
    }),
    publicView: () => publicView,
    isFinished: () => game.isFinished(match.snapshot()),
    record: match.record,
    play(press) {
      if (isLate(press)) {
        press.answer({ code: 'overtaken' });
      } else if (!isInRace(press)) {
        press.answer(send(press));
      } else if (racers.push(press) === 1) {
        runOrWait();
        cancelRace = ticker.after(RACE_WINDOW, endRace);
      }
    },
    skipPause: match.skipPause,
    setCover(next) {
      cover = next;
      runOrWait();
    },
    stop() {
      cancelRace?.();
      racers.splice(0).forEach((press) => press.answer({ code: 'overtaken' }));
      standIns.setCover(null);
      match.stop();
    },
  };
}
