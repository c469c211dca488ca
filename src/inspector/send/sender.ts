import { allLegalMoves, refusalText } from '../../../machines/kit';
import type { Match, Snapshot } from '../../../machines/kit';

/** What the Send panel may list and do. */
export interface InspectorSender {
  readonly moves: readonly unknown[];
  /** Whether other seats have moves that are left out, since those would tell their hands. */
  readonly hasCoveredMoves: boolean;
  /** If the move is refused, it gives the reason. */
  send(move: unknown): string | undefined;
}

/**
 * The inspector moves for whoever is to move. While hands are hidden, it moves only for the seat
 * whose hand is on the screen: even the difference between a yes and a no would tell a card.
 */
export function senderFor(
  match: Match,
  snapshot: Snapshot,
  screenSeat: number | null,
  areSecretsShown: boolean,
): InspectorSender {
  const { game } = match;
  const view = game.viewFor(snapshot, screenSeat);
  const isConfined = view.hasHiddenHands && !areSecretsShown;
  return {
    moves: isConfined ? view.moves : allLegalMoves(game, snapshot),
    hasCoveredMoves: isConfined && view.toMove.some((seat) => seat !== screenSeat),
    send(move) {
      const verdict = match.send(move, 'inspector', isConfined ? screenSeat : undefined);
      return verdict.accepted ? undefined : refusalText(game, verdict.refusal);
    },
  };
}
