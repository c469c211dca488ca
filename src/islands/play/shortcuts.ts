import { isKeyForPlay } from '../../ui/focus';
import type { Controls } from './controls';
import type { Ware } from './wares';

/** A digit takes a cost card, in the order shown. */
export function takeShortcut(
  event: KeyboardEvent,
  controls: Controls,
  wares: readonly Ware[],
): void {
  const ware = wares[Number(event.key) - 1];
  const letters: Partial<Record<string, () => void>> = {
    r: () => controls.send({ type: 'ROLL' }),
    e: () => controls.send({ type: 'END_TURN' }),
    t: controls.trade,
    u: controls.undo,
    escape: controls.escape,
  };
  const shortcut = ware ? () => controls.choose(ware) : letters[event.key.toLowerCase()];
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
