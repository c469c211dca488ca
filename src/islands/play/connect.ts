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

/** The seat whose hand is shown, or for an onlooker the one whose turn it is. */
export function viewerIn({ seat, turn }: PlayView): number {
  return seat ?? turn;
}

/** The question, if it is for the seat whose hand is shown. */
export function askedOf({ seat, toMove, question }: PlayView): Question | null {
  return seat !== null && toMove.includes(seat) ? question : null;
}

/** The other seats that hold the game up. One who has made an offer is waiting for them too. */
export function othersAwaited({ seat, toMove, turn, offer }: PlayView): number[] {
  const isWaiting = (each: number): boolean => each === turn && offer !== null && toMove.length > 1;
  return toMove.filter((each) => each !== seat && !isWaiting(each));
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
  const isOpening = !log.some(({ type }) => type === 'turnBegan');
  const last = log.findLast(({ type }) => type !== 'received' && type !== 'bankShort');
  const total = last?.type === 'rolled' ? last.total : undefined;
  return {
    ...scene,
    ruleMarks: scene.ruleMarks.filter(({ kind }) => kind !== 'opening' || isOpening),
    lifting: last?.type === 'discovered' ? [last.hex] : [],
    glowing: scene.tiles.flatMap((tile, hex) =>
      tile && tile.number === total && hex !== scene.robber ? [hex] : [],
    ),
  };
}
