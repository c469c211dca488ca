import { createRandom } from '../../kit';
import type { Move } from '../rules/moves';
import type { WitchView } from '../view';

export interface StandIn {
  /** It must see every view, as a tile that turns back shows only during a pause. */
  watch(view: WitchView): void;
  choose(view: WitchView): Move;
}

/**
 * Plays in a person's place, for simulations. It remembers the tiles that it has seen turned, and
 * knows no character: it tries each name in turn, and finds unlike twins only by luck.
 */
export function createStandIn(seed: number): StandIn {
  // Neither the deal's draws nor the bombs'.
  const random = createRandom((seed ^ 0x5bd1_e995) >>> 0);
  const pairSeenOn = new Map<number, number>();
  const tried = new Set<string>();

  function chooseSquare(open: readonly number[], first: number | undefined): number {
    const twinOf = (square: number): number | undefined =>
      open.find(
        (other) =>
          other !== square &&
          pairSeenOn.has(other) &&
          pairSeenOn.get(other) === pairSeenOn.get(square),
      );
    const known =
      first === undefined ? open.find((square) => twinOf(square) !== undefined) : twinOf(first);
    const unseen = open.filter((square) => !pairSeenOn.has(square));
    return known ?? random.pick(unseen.length > 0 ? unseen : open);
  }

  function chooseName(names: readonly Move[], square: number): Move {
    const keyOf = (move: Move): string => JSON.stringify([pairSeenOn.get(square), move]);
    const untried = names.filter((move) => !tried.has(keyOf(move)));
    // A pair that a bomb has covered again has had its right name tried already.
    const guess = random.pick(untried.length > 0 ? untried : names);
    tried.add(keyOf(guess));
    return guess;
  }

  return {
    watch({ turned, squares }) {
      for (const square of turned) {
        const face = squares[square]?.face;
        if (face?.kind === 'picture' && face.pair !== null) {
          pairSeenOn.set(square, face.pair);
        }
      }
    },
    choose({ phase, moves, turned: [first] }) {
      if (phase === 'identify.asking' && first !== undefined) {
        return chooseName(moves, first);
      }
      const open = moves.flatMap((move) => (move.type === 'FLIP' ? move.square : []));
      return { type: 'FLIP', square: chooseSquare(open, first) };
    },
  };
}
