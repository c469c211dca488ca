import { isKeyForPlay } from '../../ui/input/focus';
import type { Actions } from './actions';
import type { CostCard } from './cost-cards';

/** A digit takes a cost card, in the order shown. */
export function takeShortcut(
  event: KeyboardEvent,
  actions: Actions,
  costCards: readonly CostCard[],
): void {
  const card = costCards[Number(event.key) - 1];
  const letters: Partial<Record<string, () => void>> = {
    r: () => actions.send({ type: 'ROLL' }),
    e: () => actions.send({ type: 'END_TURN' }),
    t: actions.trade,
    u: actions.undo,
    escape: actions.escape,
  };
  const shortcut = card ? () => actions.chooseCostCard(card) : letters[event.key.toLowerCase()];
  if (shortcut && !event.repeat && isKeyForPlay(event)) {
    event.preventDefault();
    shortcut();
  }
}

/** Unlike the others, this key also works in a dialog. */
export function takeHintKey(event: KeyboardEvent, ask: () => void): void {
  if (event.key.toLowerCase() === 'h' && !event.repeat && isKeyForPlay(event)) {
    event.preventDefault();
    ask();
  }
}
