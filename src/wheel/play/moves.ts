import { createEffect, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { READ_ONLY, refusalOf, refusalText } from '../../../machines/kit';
import { moveMachine, wheelGame, whyNotBuzz } from '../../../machines/wheel';
import type { WheelMove, WheelTypes, WheelView } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { tryMove } from '../../app/hosting/screen';
import type { MoveControls } from '../../app/hosting/screen';
import { announce } from '../../app/messages/announce';

export interface Moves {
  /** Why a move cannot be made now, in words. */
  whyNot(move: WheelMove): string | undefined;
  make(move: WheelMove): void;
  /** Why the last move that was tried was not made. */
  readonly refusal: Accessor<string | undefined>;
}

/** Everyone at this screen has a buzzer, so a buzz is made for its owner and not for the view's seat. */
function whyNotIn(view: WheelView, move: WheelMove): string | undefined {
  const own = move.type === 'BUZZ' ? { ...view, seat: move.seat } : view;
  const refusal =
    (move.type === 'BUZZ' && whyNotBuzz(own, move.seat)) || refusalOf(wheelGame, own, move);
  return refusal && refusalText(wheelGame, refusal);
}

/** Runs the chart that takes the screen's moves to the game. */
export function useMoves(
  view: Accessor<WheelView>,
  controls: Accessor<MoveControls<WheelTypes> | undefined>,
): Moves {
  const whyNot: Moves['whyNot'] = (move) => (controls() ? whyNotIn(view(), move) : READ_ONLY);

  async function sendMove(move: WheelMove): Promise<string | undefined> {
    const seat = move.type === 'BUZZ' ? move.seat : undefined;
    return whyNot(move) ?? tryMove(wheelGame, controls(), move, seat);
  }

  const { snapshot, send } = useFlow(
    moveMachine.provide({ actors: { sendMove: fromPromise(({ input }) => sendMove(input)) } }),
  );
  const refusal = createMemo(() => snapshot().context.reason ?? undefined);
  createEffect(on(refusal, (reason) => reason && announce(reason)));
  createEffect(on(view, () => send({ type: 'GAME_CHANGED' }), { defer: true }));

  return { whyNot, refusal, make: (move) => send({ type: 'MOVE', move }) };
}
