import type { BotTurn } from '../../kit';
import { askedName } from '../rules/attempt';
import type { Move } from '../rules/moves';
import { isPicture } from '../rules/setup';
import type { Memory } from '../rules/setup';
import { coveredSquares, isTicked, turnedPair } from '../rules/table';
import type { Table } from '../rules/table';

/** How many covered tiles a bot can keep in mind. It forgets the oldest first. */
export const TILES_REMEMBERED: Record<Memory, number> = { short: 2, good: 6, perfect: Infinity };

const PAUSE = 1000;

/** A bot knows the subject, as a person may: what belongs together, and what it is called. It knows no tile that was never turned. */
export interface BotView {
  readonly memory: Memory;
  readonly remembered: readonly { readonly square: number; readonly pair: number }[];
  /** The pair of the tile that it has just turned. */
  readonly held: number | null;
  /** The name of the pair that lies face up, waiting for it. */
  readonly name: number | null;
}

/** Names while twins lie turned, and otherwise tiles. */
export function movesOn(table: Table, isAsking: boolean): Move[] {
  return isAsking
    ? [...table.setup.names.keys()]
        .filter((name) => !isTicked(table, name))
        .map((name) => ({ type: 'NAME', name }))
    : coveredSquares(table).map((square) => ({ type: 'FLIP', square }));
}

/** Null if a person is to move. */
export function botTurnFor(table: Table): BotTurn<BotView, Move> | null {
  const { seat, setup, seen, tiles, turned } = table;
  const memory = setup.bots?.[seat];
  const isAsking = turnedPair(table) !== undefined;
  const moves = movesOn(table, isAsking);
  const [fallback] = moves;
  if (!memory || !fallback) {
    return null;
  }
  const covered = coveredSquares(table);
  const remembered = seen
    .flatMap((square) => {
      const pair = tiles[square];
      return covered.includes(square) && isPicture(pair) ? [{ square, pair }] : [];
    })
    .slice(-TILES_REMEMBERED[memory]);
  const held = turned.map((square) => tiles[square]).find(isPicture) ?? null;
  const view = { memory, remembered, held, name: isAsking ? askedName(table) : null };
  return { seat, bot: memory, view, moves, fallback, pause: PAUSE };
}
