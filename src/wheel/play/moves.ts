import type { Accessor } from 'solid-js';
import { wheelGame } from '../../../machines/wheel';
import type { WheelMove, WheelTypes } from '../../../machines/wheel';
import { onChange } from '../../app/hosting/changes';
import { useNotice } from '../../app/hosting/notice';
import type { PlayProps } from '../../app/hosting/screen';
import { useSender } from '../../app/hosting/sender';

export interface Moves {
  /** Why a move cannot be made now, in words. */
  whyNot(move: WheelMove): string | undefined;
  make(move: WheelMove): void;
  /** Why the last move that was tried was not made. */
  readonly refusal: Accessor<string | undefined>;
}

/** Everyone at this screen has a buzzer, so a buzz is made for its owner and not for the view's seat. */
const seatOf = (move: WheelMove): number | undefined =>
  move.type === 'BUZZ' ? move.seat : undefined;

export function useMoves(screen: PlayProps<WheelTypes>): Moves {
  const notice = useNotice();
  const { whyNot, send } = useSender(wheelGame, screen, { explain: notice.show, seatOf });
  onChange(screen.source.view, notice.clear);

  function make(move: WheelMove): void {
    const reason = whyNot(move);
    if (reason === undefined) {
      send(move);
    } else {
      notice.show(reason);
    }
  }

  return { whyNot, make, refusal: notice.text };
}
