import { isMachineSnapshot } from 'xstate';
import type { AnyActorRef, EventObject } from 'xstate';
import { isDeskMove } from './desk';
import type { DeskMove } from './desk';
import type { Game, GameTypes, Sender } from './game';
import { describeIssues } from './reading';
import { refusalOf, refuse } from './refusal';
import type { Refusal, Refused } from './refusal';
import { childActors } from './snapshot';
import type { Snapshot } from './snapshot';

/** A move as it arrives. Without a seat, it goes to the first seat that may make it. */
export interface SentMove {
  readonly move: unknown;
  readonly by: Sender;
  readonly seat?: number | null;
}

interface Admission<Move> {
  readonly accepted: true;
  readonly move: Move;
  readonly seat: number | null;
  readonly event: EventObject;
  readonly receiver: AnyActorRef;
}

/** The innermost actor whose chart takes the move, so that parents need not forward moves. */
export function findReceiver(actor: AnyActorRef, move: EventObject): AnyActorRef | undefined {
  for (const child of childActors(actor)) {
    const receiver = findReceiver(child, move);
    if (receiver) {
      return receiver;
    }
  }
  const current: unknown = actor.getSnapshot();
  const takesMove = isMachineSnapshot(current) && current.status === 'active' && current.can(move);
  return takesMove ? actor : undefined;
}

function isTimed({ timedMoves }: Snapshot, move: EventObject): boolean {
  return timedMoves.some((timed) => JSON.stringify(timed) === JSON.stringify(move));
}

function whyNotFromDesk<Types extends GameTypes>(
  game: Game<Types>,
  snapshot: Snapshot<Types['context']>,
  move: DeskMove,
): Refusal<Types> | undefined {
  const facts = game.desk?.factsOf(snapshot);
  if ('seat' in move && facts && move.seat >= facts.scores.length) {
    return { code: 'noSuchSeat', seat: move.seat };
  }
  const isOpen =
    facts?.open.includes(move.type) &&
    (move.type !== 'GIVE_TURN' || facts.mayTakeTurn.includes(move.seat));
  return isOpen ? undefined : { code: 'notNow', type: move.type };
}

function whyNot<Types extends GameTypes>(
  game: Game<Types>,
  snapshot: Snapshot<Types['context']>,
  table: Types['view'],
  move: Types['move'],
  by: Sender,
  seat: number | null,
): Refusal<Types> | undefined {
  // Only the host makes the desk's moves, and the host makes no other.
  if (isDeskMove(move) || by === 'host') {
    const isHosts = isDeskMove(move) && (by === 'host' || by === 'inspector');
    return isHosts ? whyNotFromDesk(game, snapshot, move) : { code: 'notYourSeat' };
  }
  if (seat === null && (by === 'timer' || by === 'inspector') && isTimed(snapshot, move)) {
    return undefined;
  }
  if (by === 'timer') {
    return { code: 'notNow', type: move.type };
  }
  const occupant = seat === null ? undefined : table.seats[seat];
  if (seat !== null && !occupant) {
    return { code: 'noSuchSeat', seat };
  }
  if (by === 'player' && occupant?.bot) {
    return { code: 'botsSeat', name: occupant.name };
  }
  if (by === 'bot' && !occupant?.bot) {
    return { code: 'notYourSeat' };
  }
  return refusalOf(game, seat === null ? table : game.viewFor(snapshot, seat), move);
}

function seatFor<Types extends GameTypes>(
  game: Game<Types>,
  snapshot: Snapshot<Types['context']>,
  table: Types['view'],
  move: Types['move'],
  by: Sender,
): number | null {
  if (by === 'timer' || isDeskMove(move) || (by === 'inspector' && isTimed(snapshot, move))) {
    return null;
  }
  const { toMove, seats } = table;
  const own = toMove.filter((seat) => by !== 'player' || !seats[seat]?.bot);
  const able =
    own.length > 1 ? own.find((seat) => !whyNot(game, snapshot, table, move, by, seat)) : null;
  return able ?? own[0] ?? null;
}

/** The one door for moves: first their form, then their seat, then the rules, and last the chart. */
export function admit<Types extends GameTypes>(
  game: Game<Types>,
  root: AnyActorRef,
  snapshot: Snapshot<Types['context']>,
  sent: SentMove,
): Admission<Types['move']> | Refused<Types> {
  const parsed = game.moveSchema.safeParse(sent.move);
  if (!parsed.success) {
    return refuse({ code: 'malformed', issues: describeIssues(parsed.error) });
  }
  const move = parsed.data;
  const table = game.viewFor(snapshot, null);
  const { by, seat = seatFor(game, snapshot, table, move, by) } = sent;
  const refusal = whyNot(game, snapshot, table, move, by, seat);
  if (refusal) {
    return refuse(refusal);
  }
  const event = game.eventFor?.(move, seat) ?? move;
  const receiver = findReceiver(root, event);
  return receiver
    ? { accepted: true, move, seat, event, receiver }
    : refuse({ code: 'notNow', type: move.type });
}

/** The moves of all seats and timers together. It is for tools, since it can tell what a hand holds. */
export function allLegalMoves<Types extends GameTypes>(
  game: Game<Types>,
  snapshot: Snapshot<Types['context']>,
): Types['move'][] {
  const open = game.viewFor(snapshot, null);
  const views =
    open.toMove.length > 0 ? open.toMove.map((seat) => game.viewFor(snapshot, seat)) : [open];
  const moves = [...views.flatMap((view) => view.moves), ...snapshot.timedMoves];
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}
