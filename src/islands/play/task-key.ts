import { cardsText, playerAt } from '../../../machines/islands';
import type { PlayView, Question } from '../../../machines/islands';
import { ownerKey, positionKey } from '../../app/hosting/changes';
import { askedOf, viewerIn } from './connect';
import type { ModeProps } from './mode-props';

const ASKED_WHILE_OTHERS_MOVE: readonly Question[] = ['pick', 'discard', 'reply', 'counterReply'];

/** Changes as `positionKey` does, but not for a move that another seat makes alongside the viewer. */
export function taskKey(screen: ModeProps<PlayView>): string {
  const { view, controls } = screen;
  const asked = askedOf(view);
  if (!asked || !controls || !ASKED_WHILE_OTHERS_MOVE.includes(asked)) {
    return positionKey(screen);
  }
  const { hand } = playerAt(view.position, viewerIn(view));
  const moment = `${view.pointsByTurn.length} ${view.position.turn.offersMade}`;
  return `${ownerKey(screen)} ${moment} ${asked} ${cardsText(hand)}`;
}
