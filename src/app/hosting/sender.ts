import { fromPromise } from 'xstate';
import { READ_ONLY, refusalOf, refusalText } from '../../../machines/kit';
import type { Game, GameTypes } from '../../../machines/kit';
import { sendingMachine } from '../../../machines/shell';
import { onChange, ownerKey } from './changes';
import { useFlow } from './flows';
import type { PlayProps } from './screen';

export interface MoveSender<Types extends GameTypes> {
  /** Why a move would be refused. */
  readonly whyNot: (move: Types['move']) => string | undefined;
  /** Sends moves in order, up to one that is refused. */
  readonly send: (...moves: Types['move'][]) => void;
}

export interface SenderOptions<Types extends GameTypes> {
  /** Is told why a move was refused, in words. */
  readonly explain: (reason: string) => void;
  /** For a move that another person at this screen makes openly, such as a buzz. */
  readonly seatOf?: (move: Types['move']) => number | undefined;
  /** For a move that is made hard on the heels of another, such as a second tile. It waits its turn. */
  readonly mayFollow?: (move: Types['move']) => boolean;
}

export function whyReadOnly(screen: { readonly controls?: unknown }): string | undefined {
  return screen.controls ? undefined : READ_ONLY;
}

export function whyNoNewGame(screen: {
  readonly controls?: { whyNoNewGame?(): string | undefined };
}): string | undefined {
  return whyReadOnly(screen) ?? screen.controls?.whyNoNewGame?.();
}

/** Runs the chart that takes a screen's moves to its game. */
export function useSender<Types extends GameTypes>(
  game: Game<Types>,
  screen: PlayProps<Types>,
  { explain, seatOf, mayFollow = () => false }: SenderOptions<Types>,
): MoveSender<Types> {
  async function sendInOrder(
    moves: readonly Types['move'][],
    signal: AbortSignal,
  ): Promise<string | undefined> {
    // The chart that led here is still in its step, and the game's charts must not run inside that.
    await Promise.resolve();
    for (const move of moves) {
      if (signal.aborted || !screen.controls) {
        return whyReadOnly(screen);
      }
      const verdict = await screen.controls.send(move, seatOf?.(move));
      if (!verdict.accepted) {
        return refusalText(game, verdict.refusal);
      }
    }
    return undefined;
  }

  const { send } = useFlow(
    sendingMachine.provide({
      actors: { sendMoves: fromPromise(({ input, signal }) => sendInOrder(input, signal)) },
      guards: { mayFollow: ({ event }) => event.type === 'SEND' && event.moves.every(mayFollow) },
      actions: { explain: (_, reason) => reason && explain(reason) },
    }),
  );
  onChange(
    () => ownerKey(screen),
    () => send({ type: 'OWNER_CHANGED' }),
  );

  function whyNot(move: Types['move']): string | undefined {
    const view = screen.source.view();
    const seat = seatOf?.(move);
    const refusal = refusalOf(game, seat === undefined ? view : { ...view, seat }, move);
    return whyReadOnly(screen) ?? (refusal && refusalText(game, refusal));
  }

  return { whyNot, send: (...moves) => send({ type: 'SEND', moves }) };
}
