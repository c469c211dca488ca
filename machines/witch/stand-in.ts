import { createRandom } from '../kit';
import type { Move } from './moves';
import type { Tile } from './rules/setup';
import type { Table } from './rules/table';

/**
 * Plays in a person's place, for simulations. It remembers the tiles that it has seen turned, and
 * knows no character: it tries each name in turn.
 */
export function createStandIn(seed: number): (table: Table, moves: readonly Move[]) => Move {
  // Neither the deal's draws nor the bombs'.
  const random = createRandom((seed ^ 0x5bd1_e995) >>> 0);
  const seen = new Map<number, Tile | undefined>();
  const tried = new Set<string>();
  let lastTurned: number | undefined;

  function chooseSquare(open: readonly number[], first: number | undefined): number {
    const twinOf = (square: number): number | undefined =>
      open.find(
        (other) => other !== square && seen.has(other) && seen.get(other) === seen.get(square),
      );
    const known =
      first === undefined ? open.find((square) => twinOf(square) !== undefined) : twinOf(first);
    const unseen = open.filter((square) => !seen.has(square));
    return known ?? random.pick(unseen.length > 0 ? unseen : open);
  }

  return ({ tiles, turned }, moves) => {
    if (lastTurned !== undefined) {
      seen.set(lastTurned, tiles[lastTurned]);
    }
    const open = moves.flatMap((move) => (move.type === 'FLIP' ? move.square : []));
    if (open.length > 0) {
      lastTurned = chooseSquare(open, turned[0]);
      return { type: 'FLIP', square: lastTurned };
    }
    const keyOf = (move: Move): string => JSON.stringify([seen.get(lastTurned ?? -1), move]);
    const untried = moves.filter((move) => !tried.has(keyOf(move)));
    // A pair that a bomb has covered again has had its right name tried already.
    const guess = random.pick(untried.length > 0 ? untried : moves);
    tried.add(keyOf(guess));
    return guess;
  };
}
