/* Moves for the seats that have been given to a bot, and for those whose turn timer has ended. */
import { BOT_TIME_LIMIT, seedFromText } from '../../kit';
import type {
  BotRequest,
  BotRunner,
  GameTypes,
  Match,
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
}

export interface StandIns {
  /** The game has changed. `mover` is the seat that has just moved, if one has. */
  follow(view: View, mover?: { seat?: number | null; by: string }): void;
  /** Null stops every timer and thought. */
  setCover(cover: Cover | null): void;
  /** By seat, the play time at which its turn timer ends. */
  deadlines(): (number | null)[];
}

const FIRST_MOVE: StandIn<GameTypes> = { choose: ({ moves }) => moves[0] };

export function createStandIns({ rules, match, ticker, bots, pace }: Options): StandIns {
  const standIn = rules.createStandIn?.(seedFromText(rules.game.id)) ?? FIRST_MOVE;
  /** For each person's seat that the game waits for, the play time since which it has. */
  const askedAt = new Map<number, number>();
  /** Their time ran out, so a bot plays on until their turn ends or they move. */
  const overdue = new Set<number>();
  const plans = new Map<number, () => void>();
  let cover: Cover | null = null;
  let seatCount = 0;

  const viewOf = (seat: number): View => rules.game.viewFor(match.snapshot(), seat);

  function cancel(seat: number): void {
    plans.get(seat)?.();
    plans.delete(seat);
  }

  async function play(seat: number): Promise<void> {
    const view = viewOf(seat);
    const thinking = new AbortController();
    const cancelLimit = ticker.after(BOT_TIME_LIMIT, () => finish(view.moves[0]));
    plans.set(seat, () => {
      thinking.abort();
      cancelLimit();
    });
    function finish(move: unknown): void {
      if (thinking.signal.aborted) {
        return;
      }
      cancel(seat);
      const isMade = move !== undefined && match.send(move, 'standIn', seat).accepted;
      if (!isMade && match.snapshot().moveCount > view.moveCount) {
        plan();
      } else if (!isMade && move !== undefined) {
        match.send(viewOf(seat).moves[0], 'standIn', seat);
      }
    }
    const think = async (request: BotRequest): Promise<unknown> =>
      bots.choose(request, thinking.signal);
    await Promise.resolve()
      .then(() => standIn.choose(view, think))
      .then(finish, () => finish(view.moves[0]));
  }

  /** Nobody has to race, so a race has no timer. */
  function deadlineOf(seat: number): number | null {
    const [since, seconds] = [askedAt.get(seat), cover?.turnSeconds];
    const isTimed = since !== undefined && seconds && !cover?.stoodIn.includes(seat);
    return isTimed && !viewOf(seat).moves.some((move) => rules.isRace?.(move))
      ? since + 1000 * seconds
      : null;
  }

  function plan(): void {
    for (const seat of [...askedAt.keys()].filter((each) => cover && !plans.has(each))) {
      const isCovered = cover?.stoodIn.includes(seat) || overdue.has(seat);
      const deadline = isCovered ? match.now() + THINKING_TIME * pace : deadlineOf(seat);
      if (deadline !== null) {
        const takeOver = (): void => {
          overdue.add(seat);
          void play(seat);
        };
        plans.set(seat, ticker.after(deadline - match.now(), takeOver));
      }
    }
  }

  return {
    follow(view, mover) {
      seatCount = view.seats.length;
      standIn.watch?.(view);
      for (const [seat, { bot }] of view.seats.entries()) {
        const isAsked = !bot && view.toMove.includes(seat);
        if (!isAsked || mover?.seat === seat) {
          cancel(seat);
          askedAt.delete(seat);
        }
        if ((!isAsked && view.turn !== seat) || (mover?.seat === seat && mover.by === 'player')) {
          overdue.delete(seat);
        }
        if (isAsked && !askedAt.has(seat)) {
          askedAt.set(seat, match.now());
        }
      }
      plan();
    },
    setCover(next) {
      if (JSON.stringify(next) !== JSON.stringify(cover)) {
        // A new timer, or a seat that comes back from a bot, starts with its whole time.
        if (next && cover) {
          askedAt.forEach((_, seat) => askedAt.set(seat, match.now()));
        }
        cover = next;
        overdue.clear();
        [...plans.keys()].forEach(cancel);
        plan();
      }
    },
    deadlines: () => Array.from({ length: seatCount }, (_, seat) => deadlineOf(seat)),
  };
}
