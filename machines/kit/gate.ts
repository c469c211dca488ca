import { isMachineSnapshot } from 'xstate';
import type { AnyActorRef, EventObject } from 'xstate';
import type { Game, GameTypes, Sender } from './game';
import { childActors } from './picture';
import type { Picture } from './picture';
import { describeIssues } from './reading';

export interface Refusal {
  readonly accepted: false;
  readonly reason: string;
}

export type Verdict = { readonly accepted: true } | Refusal;

interface Admission<Move> {
  readonly accepted: true;
  readonly move: Move;
  readonly receiver: AnyActorRef;
}

export function refuse(reason: string): Refusal {
  return { accepted: false, reason };
}

/** The innermost actor whose chart takes the move, so that parents need not forward moves. */
function findReceiver(actor: AnyActorRef, move: EventObject): AnyActorRef | undefined {
  for (const child of childActors(actor)) {
    const receiver = findReceiver(child, move);
    if (receiver) {
      return receiver;
    }
  }
  const snapshot: unknown = actor.getSnapshot();
  const takesMove =
    isMachineSnapshot(snapshot) && snapshot.status === 'active' && snapshot.can(move);
  return takesMove ? actor : undefined;
}

/** The one door for moves: first their form, then the rules, and last the chart. */
export function admit<Types extends GameTypes>(
  game: Game<Types>,
  root: AnyActorRef,
  picture: Picture<Types['context']>,
  candidate: unknown,
  sender: Sender,
): Admission<Types['move']> | Refusal {
  const parsed = game.moveSchema.safeParse(candidate);
  if (!parsed.success) {
    return refuse(`That is not a move in this game (${describeIssues(parsed.error).join('; ')}).`);
  }
  const move = parsed.data;
  const reason = game.whyRefused(picture, move, sender);
  if (reason !== undefined) {
    return refuse(reason);
  }
  const receiver = findReceiver(root, move);
  return receiver
    ? { accepted: true, move, receiver }
    : refuse(`${move.type} is not possible now.`);
}
