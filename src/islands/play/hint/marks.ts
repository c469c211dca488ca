/* Where a hint points: at places on the board, or at a button. */
import { siteOf } from '../../../../machines/islands';
import type { Advice, Development, PlayMove, Resource } from '../../../../machines/islands';
import type { Mark } from '../../board/scene';
import { CARD_MOVES } from '../cost-cards';

/** One move, but for a discard, which a person makes all at once. */
export function movesOf(hint: Advice | null): PlayMove[] {
  if (hint?.move.type === 'DISCARD') {
    return [hint.move, ...hint.later.filter(({ type }) => type === 'DISCARD')];
  }
  return hint ? [hint.move] : [];
}

export function marksOf([move]: readonly PlayMove[]): Mark[] {
  switch (move?.type) {
    case 'BUILD':
      return [{ place: { site: siteOf(move.kind), id: move.at }, text: 'Hint' }];
    case 'PLACE_HARBOUR':
      return [{ place: { site: 'edge', id: move.at }, text: 'Hint' }];
    case 'MOVE_SHIP':
      return [
        { place: { site: 'edge', id: move.from }, text: 'From' },
        { place: { site: 'edge', id: move.to }, text: 'To' },
      ];
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE':
      return [{ place: { site: 'hex', id: move.hex }, text: 'Hint' }];
    default:
      return [];
  }
}

export function isAdvised(
  moves: readonly PlayMove[] | undefined,
  ...types: PlayMove['type'][]
): boolean {
  return moves?.some(({ type }) => types.includes(type)) ?? false;
}

export function isCardAdvised(moves: readonly PlayMove[], card: Development): boolean {
  return card !== 'point' && isAdvised(moves, CARD_MOVES[card].type);
}

export function isResourceAdvised(
  moves: readonly PlayMove[] | undefined,
  resource: Resource,
): boolean {
  return moves?.some((move) => 'resource' in move && move.resource === resource) ?? false;
}
