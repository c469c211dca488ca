import { fromPromise } from 'xstate';
import { islandsGame, sendingMachine } from '../../../machines/islands';
import type { IslandsMove } from '../../../machines/islands';
import { READ_ONLY, refusalOf, refusalText } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { tryMove } from '../../app/hosting/screen';
import type { Notice } from '../feedback/notice';
import { onChange, ownerKey } from './changes';
import type { ModeProps } from './changes';

export interface Sender {
  /** Why a move would be refused. */
  readonly whyNot: (move: IslandsMove) => string | undefined;
  /** Sends moves in order, up to one that is refused. The notice then says why. */
  readonly send: (...moves: IslandsMove[]) => void;
}

export function whyReadOnly({ controls }: ModeProps): string | undefined {
  return controls ? undefined : READ_ONLY;
}

export function createSender(screen: ModeProps, notice: Notice): Sender {
  async function sendInOrder(
    moves: readonly IslandsMove[],
    signal: AbortSignal,
  ): Promise<string | undefined> {
    // The chart that led here is still in its step, and the game's charts must not run inside that.
    await Promise.resolve();
    for (const move of moves) {
      const reason = signal.aborted ? undefined : await tryMove(islandsGame, screen.controls, move);
      if (reason !== undefined) {
        return reason;
      }
    }
    return undefined;
  }

  const { send } = useFlow(
    sendingMachine.provide({
      actors: { sendMoves: fromPromise(({ input, signal }) => sendInOrder(input, signal)) },
      actions: { explain: (_, reason) => reason && notice.show(reason) },
    }),
  );
  onChange(
    () => ownerKey(screen),
    () => send({ type: 'OWNER_CHANGED' }),
  );

  function whyNot(move: IslandsMove): string | undefined {
    const refusal = refusalOf(islandsGame, screen.view, move);
    return whyReadOnly(screen) ?? (refusal && refusalText(islandsGame, refusal));
  }

  return { whyNot, send: (...moves) => send({ type: 'SEND', moves }) };
}
