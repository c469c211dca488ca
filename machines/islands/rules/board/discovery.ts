import { changeBoard, takesToken } from './board';
import type { Board, Tile } from './board';
import type { Resource } from '../vocabulary';

/** What lifts fog in a game with turns. A scenario names one. */
export const REVEAL_RULES = ['road-or-ship'] as const;

/** What the finder of a hex is paid. A scenario names one. */
export const REWARDS = ['one-card', 'none'] as const;
export type Reward = (typeof REWARDS)[number];

export function fogHexes(board: Board): number[] {
  return board.tiles.flatMap((tile, hex) => (tile === null ? [hex] : []));
}

/** Turns a fog hex into the top terrain of the stack, with the top token if it takes one. */
export function reveal(board: Board, hex: number): Board {
  const [terrain, ...fogTerrains] = board.fogTerrains;
  if (terrain === undefined) {
    throw new RangeError('The fog stack is empty.');
  }
  const number = takesToken(terrain) ? (board.fogTokens[0] ?? null) : null;
  return changeBoard(board, {
    tiles: board.tiles.with(hex, { terrain, number }),
    fogTerrains,
    fogTokens: number === null ? board.fogTokens : board.fogTokens.slice(1),
  });
}

/** The card that finding a tile earns. Gold stands for a card of the finder's choice. */
export function rewardFor({ terrain }: Tile, reward: Reward): Resource | 'gold' | null {
  return reward === 'none' || terrain === 'sea' || terrain === 'desert' ? null : terrain;
}
