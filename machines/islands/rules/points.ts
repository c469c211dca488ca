import { buildingPoints } from './board/board';
import type { Board } from './board/board';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { rulePoints } from './special/special-rules';
import type { Colour } from './vocabulary';

export const AWARD_POINTS = 2;
export const SHORTEST_ROUTE = 5;
export const SMALLEST_ARMY = 3;
/** Both awards, and every point card. */
export const POINTS_BESIDE_BUILDINGS = 9;
/** Those, five settlements and four cities. */
export const MOST_POINTS = 22;

/** Who holds an award: the holder while level at the top, else a sole leader, else nobody. */
export function holderOf(
  sizes: readonly number[],
  holder: number | null,
  least: number,
): number | null {
  const best = sizes.reduce((most, size) => Math.max(most, size), 0);
  if (best < least) {
    return null;
  }
  if (holder !== null && sizes[holder] === best) {
    return holder;
  }
  return sizes.indexOf(best) === sizes.lastIndexOf(best) ? sizes.indexOf(best) : null;
}

/** From buildings, and from the scenario's special rules. */
export function boardPoints(board: Board, colour: Colour): number {
  return buildingPoints(board, colour) + rulePoints(board, colour);
}

export function publicPoints(position: Position, seat: number): number {
  const awards = Number(position.routeHolder === seat) + Number(position.armyHolder === seat);
  return boardPoints(position.board, colourOf(seat)) + AWARD_POINTS * awards;
}

export function pointCards(position: Position, seat: number): number {
  let count = 0;
  for (const card of playerAt(position, seat).developments) {
    count += card === 'point' ? 1 : 0;
  }
  return count;
}

export function totalPoints(position: Position, seat: number): number {
  return publicPoints(position, seat) + pointCards(position, seat);
}

/** Only the player whose turn it is can win. */
export function hasWon(position: Position): boolean {
  return totalPoints(position, position.seat) >= position.house.targetScore;
}
