/* What the screen works out from a seat's view. */
import type { DueDialog, PlayView, Question } from '../../../machines/islands';
import { sceneOf } from '../board/scene';
import type { Scene } from '../board/scene';

const ASKED_IN_A_DIALOG: readonly Question[] = [
  'pick',
  'discard',
  'victim',
  'reply',
  'counterReply',
];

/** The seat that has to answer, or else the one whose turn it is. */
export function moverIn({ toMove, turn }: PlayView): number {
  return toMove[0] ?? turn;
}

/** The question, if it is for the seat whose hand is shown. */
export function askedOf(view: PlayView): Question | null {
  return view.seat === moverIn(view) ? view.question : null;
}

export function dueDialog(view: PlayView, coveredFor: number | null): DueDialog {
  const asked = askedOf(view);
  if (coveredFor !== null) {
    return 'cover';
  }
  if (asked && ASKED_IN_A_DIALOG.includes(asked)) {
    return 'question';
  }
  return view.phase === 'won' ? 'results' : null;
}

/** The last roll glows, and the last fog drifts off, until something else is done. */
export function sceneInPlay({ position, log }: PlayView): Scene {
  const scene = sceneOf(position.board);
  const last = log.findLast(({ type }) => type !== 'received' && type !== 'bankShort');
  const total = last?.type === 'rolled' ? last.total : undefined;
  return {
    ...scene,
    lifting: last?.type === 'discovered' ? [last.hex] : [],
    glowing: scene.tiles.flatMap((tile, hex) =>
      tile && tile.number === total && hex !== scene.robber ? [hex] : [],
    ),
  };
}
