/* One match in a room. It adds what a network needs: late moves, races and stand-ins. */
import type { EventObject } from 'xstate';
import { createMatch, MAX_MOVES, refusalOf } from '../../kit';
import type {
  BotRunner,
  MatchRecord,
  RecordedMove,
  RoomRules,
  Sender,
  Snapshot,
  Ticker,
  View,
} from '../../kit';
import type { DeskRequest, Refused } from '../protocol';
import { createRace } from './race';
import type { Press } from './race';
import { createStandIns } from './stand-ins';
import type { Cover } from './stand-ins';

export interface TableOptions {
  readonly rules: RoomRules;
  readonly ticker: Ticker;
  readonly bots: BotRunner;
  readonly pace: number;
  /** `id` is that of the request, if a device made the move. */
  onMove(move: RecordedMove, id: string | undefined): void;
  onUndo(movesKept: number, id: string): void;
  onChange(cues: readonly EventObject[]): void;
  onFault(error: unknown): void;
  onWarning(message: string): void;
}

/** The game at one moment, secrets and all. */
export interface TableState {
  readonly snapshot: Snapshot;
  readonly deadlines: readonly (number | null)[];
  readonly now: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface Table {
  state(): TableState;
  publicView(): View;
  isFinished(): boolean;
  record(): MatchRecord;
  play(press: Press): void;
  /** Does what the host's desk asks. */
  act(request: DeskRequest, id: string): Refused | undefined;
  skipPause(): void;
  setCover(cover: Cover): void;
  /** Whether the game's clock may run. At first it may not. */
  setRunning(isRunning: boolean): void;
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
  // The devices of a restored game may have seen its last pauses end, and have moves on their way.
  while (record.moves.length > 0 && match.snapshot().pause && match.mode() !== 'broken') {
    match.skipPause();
  }
  const race = createRace({ ticker, send, onChange: runOrWait });
  const standIns = createStandIns({ ...options, match });
  /** For each seat that is to move, the count of moves since which it has had the same question. */
  const askedSince = new Map<number, number>();
  let publicView = game.viewFor(match.snapshot(), null);
  let mayRun = false;
  const cues: EventObject[] = [];
  let requestId: string | undefined;

  /** No longer record can be opened. Bots that never end their game stop here too. */
  const isWornOut = (): boolean => publicView.moveCount >= MAX_MOVES;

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

  /** A bot's move comes by a promise, where nothing else would catch an error. */
  function report(last?: RecordedMove): void {
    try {
      follow(last);
      options.onChange(cues.splice(0));
      if (isWornOut()) {
        runOrWait();
      }
    } catch (error) {
      options.onFault(error);
    }
  }

  match.subscribe({
    onCue: (cue) => cues.push(cue),
    onEntry({ cause }) {
      const last = cause.kind === 'move' ? match.record().moves.at(-1) : undefined;
      if (last) {
        options.onMove(last, requestId);
      }
      if (cause.kind !== 'refusal') {
        report(last);
      }
    },
    onChange: () => match.mode() === 'broken' && options.onFault(match.fault()),
  });

  /** A move is for the question that its device saw. A teammate may have answered that already. */
  function isLate({ seat, seen }: Press): boolean {
    const since = askedSince.get(seat ?? -1) ?? publicView.moveCount;
    // A count that is too high is from before an undo.
    return seen < since || seen > publicView.moveCount;
  }

  function send(
    { id, move, seat }: Pick<Press, 'id' | 'move' | 'seat'>,
    by: Sender = 'player',
  ): Refused | undefined {
    requestId = id;
    const verdict = match.send(move, by, seat);
    requestId = undefined;
    return verdict.accepted ? undefined : { code: 'game', refusal: verdict.refusal };
  }

  /** The move that opens a room's game is nobody's, and stays. */
  const canUndo = (): boolean =>
    match.canTakeBack() &&
    (!rules.firstMove ||
      match.record().moves.findLastIndex(({ by }) => by === 'player' || by === 'host') > 0);

  function undoOrRedo(type: 'UNDO' | 'REDO', id: string): Refused | undefined {
    if (!(type === 'UNDO' ? canUndo() : match.canRedo())) {
      return { code: 'notNow' };
    }
    const before = match.record().moves;
    (type === 'UNDO' ? match.takeBack : match.redo)();
    const { moves } = match.record();
    // A redo drops what timers and bots have done since the undo.
    const parting = before.findIndex(
      (move, place) => JSON.stringify(move) !== JSON.stringify(moves[place]),
    );
    const kept = parting < 0 ? before.length : parting;
    options.onUndo(kept, id);
    moves.slice(kept).forEach((move) => options.onMove(move, undefined));
    askedSince.clear();
    standIns.startOver();
    report();
    return undefined;
  }

  function act({ act: move, seen }: DeskRequest, id: string): Refused | undefined {
    const { type } = move;
    // A verdict is on the answer that the host heard, and on no later one.
    if (type === 'JUDGE' && seen !== publicView.moveCount) {
      return { code: 'overtaken' };
    }
    race.callOff();
    runOrWait();
    return type === 'UNDO' || type === 'REDO'
      ? undoOrRedo(type, id)
      : send({ id, move, seat: null }, 'host');
  }

  function runOrWait(): void {
    const runs = mayRun && !race.isOpen() && !isWornOut();
    match.hold(!runs);
    standIns.setRunning(runs);
  }

  function isInRace({ move, seat }: Press): boolean {
    const parsed = game.moveSchema.safeParse(move).data;
    return (
      parsed !== undefined &&
      rules.isRace?.(parsed) === true &&
      !refusalOf(game, game.viewFor(match.snapshot(), seat), parsed)
    );
  }

  return {
    state: () => ({
      snapshot: match.snapshot(),
      deadlines: standIns.deadlines(),
      now: match.now(),
      canUndo: canUndo(),
      canRedo: match.canRedo(),
    }),
    publicView: () => publicView,
    isFinished: () => game.isFinished(match.snapshot()),
    record: match.record,
    play(press) {
      if (isWornOut() || isLate(press)) {
        press.answer({ code: isWornOut() ? 'wornOut' : 'overtaken' });
      } else if (isInRace(press)) {
        race.enter(press);
      } else {
        press.answer(send(press));
      }
    },
    act,
    skipPause: match.skipPause,
    setCover: standIns.setCover,
    setRunning(isRunning) {
      mayRun = isRunning;
      runOrWait();
    },
    stop() {
      race.callOff();
      standIns.setRunning(false);
      match.stop();
    },
  };
}
