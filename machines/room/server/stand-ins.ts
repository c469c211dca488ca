/* Moves for the seats that have been given to a bot, and for those whose turn timer has ended. */
import { BOT_TIME_LIMIT, messageOf, seedFromText } from '../../kit';
import type {
  BotRequest,
  BotRunner,
  GameTypes,
  Match,
  RecordedMove,
  RoomRules,
  StandIn,
  Ticker,
  View,
} from '../../kit';

/** How long a stand-in seems to think, in milliseconds at normal pace. */
const THINKING_TIME = 900;

export interface Cover {
  readonly stoodIn: readonly number[];
  readonly turnSeconds: number | null;
}

interface Options {
  readonly rules: RoomRules;
  readonly match: Match;
  readonly ticker: Ticker;
  readonly bots: BotRunner;
  readonly pace: number;
  onWarning(message: string): void;
}

export interface StandIns {
  /** The game has changed, by this move if there is one. */
  follow(view: View, last?: RecordedMove): void;
  /** The game has jumped, by an undo or a redo. Every seat's time begins again at the next `follow`. */
  startOver(): void;
  setCover(cover: Cover): void;
  /** While the game's clock is held, no timer runs and no stand-in thinks. */
  setRunning(isRunning: boolean): void;
  /** By seat, the play time at which its turn timer ends. */
  deadlines(): (number | null)[];
}

const FIRST_MOVE: StandIn<GameTypes> = { choose: ({ moves }) => moves[0] };

export function createStandIns({ rules, match, ticker, bots, pace, onWarning }: Options): StandIns {
  const standIn = rules.createStandIn?.(seedFromText(rules.game.id)) ?? FIRST_MOVE;
  /** For each person's seat that the game waits for, the play time since which it has. */
  const askedAt = new Map<number, number>();
  /** Their time ran out, so a bot plays on until their turn ends or they move. */
  const overdue = new Set<number>();
  /** By seat, what cancels its timer or its thinking. */
  const plans = new Map<number, () => void>();
  let cover: Cover = { stoodIn: [], turnSeconds: null };
  let isRunning = false;
  let seatCount = 0;

  const viewOf = (seat: number): View => rules.game.viewFor(match.snapshot(), seat);

  function cancel(seat: number): void {
    plans.get(seat)?.();
    plans.delete(seat);
  }

  /** If the choice is refused, the first legal move that is not takes its place. */
  function play(seat: number, view: View, choice: unknown): void {
    const send = (move: unknown): boolean => match.send(move, 'standIn', seat).accepted;
    if (!cover.stoodIn.includes(seat)) {
      overdue.add(seat);
    }
    if (send(choice)) {
      return;
    }
    if (match.snapshot().moveCount > view.moveCount) {
      // Another seat moved while it thought, so it thinks again.
      plan();
    } else if (!viewOf(seat).moves.some(send)) {
      onWarning(`The stand-in of seat ${seat} has no legal move.`);
    }
  }

  function think(seat: number): void {
    const view = viewOf(seat);
    const thinking = new AbortController();
    const ask = async (request: BotRequest): Promise<unknown> =>
      bots.choose(request, thinking.signal);

    function finish(choice: unknown): void {
      if (!thinking.signal.aborted) {
        cancel(seat);
        if (choice !== undefined) {
          play(seat, view, choice);
        }
      }
    }
    function giveUp(cause: unknown): void {
      if (!thinking.signal.aborted) {
        onWarning(`The stand-in of seat ${seat} was replaced for one move: ${messageOf(cause)}`);
        finish(view.moves[0]);
      }
    }

    const cancelLimit = ticker.after(BOT_TIME_LIMIT, () => giveUp('it took too long'));
    plans.set(seat, () => {
      thinking.abort();
      cancelLimit();
    });
    void Promise.resolve()
      .then(() => standIn.choose(view, ask))
      .then(finish, giveUp);
  }

  /** Nobody has to race, so a race has no timer. */
  function deadlineOf(seat: number): number | null {
    const [since, seconds] = [askedAt.get(seat), cover.turnSeconds];
    const isTimed = since !== undefined && seconds && !cover.stoodIn.includes(seat);
    return isTimed && !viewOf(seat).moves.some((move) => rules.isRace?.(move))
      ? since + 1000 * seconds
      : null;
  }

  function isTimeUp(seat: number): boolean {
    const waited = match.now() - (askedAt.get(seat) ?? Infinity);
    return overdue.has(seat) || waited >= 1000 * (cover.turnSeconds ?? Infinity);
  }

  function plan(): void {
    for (const seat of [...askedAt.keys()].filter((each) => isRunning && !plans.has(each))) {
      const isCovered = cover.stoodIn.includes(seat) || overdue.has(seat);
      const deadline = isCovered ? match.now() + THINKING_TIME * pace : deadlineOf(seat);
      if (deadline !== null) {
        const delay = Math.max(0, deadline - match.now());
        plans.set(
          seat,
          ticker.after(delay, () => think(seat)),
        );
      }
    }
  }

  return {
    follow(view, last) {
      seatCount = view.seats.length;
      standIn.watch?.(view);
      for (const [seat, { bot }] of view.seats.entries()) {
        const isAsked = !bot && view.toMove.includes(seat);
        const hasMoved = last?.seat === seat;
        // The seat whose turn it is loses no time by waiting for the others' answers.
        const hasWaited = view.turn === seat && typeof last?.seat === 'number';
        if (!isAsked || hasMoved || hasWaited) {
          cancel(seat);
          askedAt.delete(seat);
        }
        if ((!isAsked && view.turn !== seat) || (hasMoved && last.by === 'player')) {
          overdue.delete(seat);
        }
        if (isAsked && !askedAt.has(seat)) {
          askedAt.set(seat, match.now());
        }
      }
      plan();
    },
    startOver() {
      [...plans.keys()].forEach(cancel);
      askedAt.clear();
      overdue.clear();
    },
    setCover(next) {
      // Only a new timer starts anybody's time again. A player could stall by anything else.
      const isNewTimer = next.turnSeconds !== cover.turnSeconds;
      if (isNewTimer) {
        overdue.clear();
        askedAt.forEach((_, seat) => askedAt.set(seat, match.now()));
      }
      for (const seat of plans.keys()) {
        const changesHands = next.stoodIn.includes(seat) !== cover.stoodIn.includes(seat);
        if (isNewTimer || (changesHands && !isTimeUp(seat))) {
          cancel(seat);
        }
      }
      cover = next;
      plan();
    },
    setRunning(next) {
      if (next !== isRunning) {
        isRunning = next;
        [...plans.keys()].forEach(cancel);
        plan();
      }
    },
    deadlines: () => Array.from({ length: seatCount }, (_, seat) => deadlineOf(seat)),
  };
}
