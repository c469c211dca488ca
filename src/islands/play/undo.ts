import type { GameEvent } from '../../../machines/islands';
import type { Notice } from '../../app/hosting/notice';
import type { ModeProps } from './mode-props';
import { whyReadOnly } from '../../app/hosting/sender';

export interface Undo {
  readonly whyNoUndo: () => string | undefined;
  readonly undo: () => void;
}

const NOTHING_TO_UNDO = {
  play: 'Only a move of your own that revealed nothing can be taken back.',
  table: 'There is no move to take back.',
};

const isCardByCard = (event: GameEvent): boolean =>
  event.type === 'discarded' || (event.type === 'received' && event.why === 'pick');

/** A discard or a pick is recorded card by card, though to its player it is one action. */
function movesInLastAction(log: readonly GameEvent[]): number {
  const last = log.at(-1);
  const before = log.findLastIndex(
    (event) => !isCardByCard(event) || event.type !== last?.type || event.seat !== last.seat,
  );
  return Math.max(1, log.length - 1 - before);
}

export function createUndo(screen: ModeProps, notice: Notice): Undo {
  function whyNoUndo(): string | undefined {
    if (screen.source.isInRoom) {
      return 'In a room, a move cannot be taken back.';
    }
    return screen.controls?.canUndo()
      ? undefined
      : (whyReadOnly(screen) ?? NOTHING_TO_UNDO[screen.view.mode]);
  }

  async function undo(): Promise<void> {
    const { view, controls } = screen;
    const undone = await controls?.undo(view.mode === 'play' ? movesInLastAction(view.log) : 1);
    notice.show(
      undone ? 'The last move is taken back.' : (whyReadOnly(screen) ?? NOTHING_TO_UNDO[view.mode]),
    );
  }

  return { whyNoUndo, undo: () => void undo() };
}
